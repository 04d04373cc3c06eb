import { TextBox } from "../../components/fields.js";
import { Icon } from "../../components/icon.js";
import { Sheet } from "../../components/sheet.js";
import { Callout, Waiting } from "../../components/states.js";
import { useFetched } from "../../lib/fetched.js";
import { html } from "../../lib/html.js";
import { useStore } from "../../lib/store.js";
import { Cover } from "../../session/cover.js";
import { LinkStatus } from "../../session/link-status.js";
import { MixedPhones } from "../../session/mixed-phones.js";
import { useTable } from "../../session/table.js";
import { useEffect, useMemo, useState } from "../../vendor/hooks.js";
import { isUnsaved, linesAdded, Notebook } from "./notebook.js";

const PAUSE_BEFORE_SAVING_MS = 700;

/** @typedef {{chapter: Api.Chapter, team: Api.Team}} TeamProps */

/** The box opens on a line of its own, so that a tap below the text never continues a team-mate's sentence.
 * @param {import("./notebook.js").Notes} latest
 * @returns {import("./notebook.js").Edit} */
function freshEdit(latest) {
  const text = latest.text.replace(/([^\n])$/, "$1\n");
  return { text, base: { text, version: latest.version }, latest };
}

/** Notes that save themselves. While the box has the caret, only typing changes it. Only ever drawn behind a cover.
 * @param {TeamProps} props */
export function NotesPad({ chapter, team }) {
  const { live, session } = useTable();
  const notebook = useMemo(() => new Notebook(live, chapter, team.id), [chapter.id, team.id]);
  const edit = useStore(notebook.edit);
  const [writing, setWriting] = useState(false);
  const unsaved = isUnsaved(edit);
  const { data, problem, amend } = useFetched(
    "notes",
    () => notebook.fetch(),
    unsaved ? null : session.revision,
  );
  const save = () => notebook.save((notes) => amend((old) => ({ ...old, ...notes })));
  const letGo = () => void (isUnsaved(notebook.edit.value) || notebook.edit.set(null));
  useEffect(() => {
    const timer = setTimeout(save, PAUSE_BEFORE_SAVING_MS);
    return () => clearTimeout(timer);
  }, [edit?.text]);
  useEffect(() => () => void save().then(letGo), []);
  useEffect(() => void (!writing && data && letGo()), [writing, unsaved, data]);

  // With the server out of reach, typing starts from a blank page and is merged in later.
  const shown = edit ?? (data || problem?.passing ? freshEdit(data ?? { text: "", version: 0 }) : null);
  if (!shown) return html`<${Waiting} problem=${problem} />`;
  const fromOthers = linesAdded(data?.text ?? "", shown.base.text).join("\n");
  function begin() {
    notebook.edit.set(shown);
    setWriting(true);
  }
  return html`
    ${
      !data &&
      problem &&
      html`<${Callout} icon="offline" tone="warning">The saved notes can’t be loaded just now. What you write here will be added to them.<//>`
    }
    <${TextBox} quiet label="Notes" class="notepad" rows="5" placeholder="What did you notice?" value=${shown.text}
      onFocus=${begin} onBlur=${() => setWriting(false)}
      onValue=${(/** @type {string} */ text) => notebook.edit.set({ ...(notebook.edit.value ?? shown), text })} />
    <p class="hint">${unsaved ? "Saving…" : shown.text && "Saved"}</p>
    ${
      fromOthers &&
      html`<section aria-label="Also in the notes">
        <h3>Also in the notes</h3>
        <p class="written" dir="auto">${fromOthers}</p>
      </section>`
    }`;
}

/** A team's secrets, behind its cover.
 * @param {TeamProps & {title: string, onClose: () => void, children: Children}} props */
export function TeamCover({ chapter, team, title, onClose, children }) {
  const now = useTable().session.chapter;
  const seats = now?.teams.find(({ id }) => id === team.id)?.players ?? [];
  return html`<${Cover} title=${title} seats=${seats} current=${now?.id === chapter.id} onClose=${onClose}>${children}<//>`;
}

/** @param {TeamProps} props
 * @param {string} what */
export function teamTitle({ chapter, team }, what) {
  return chapter.teams.length > 1 ? `${team.name}’s ${what}` : `Our ${what}`;
}

/** @param {TeamProps & {onClose: () => void}} props */
function NotesSheet(props) {
  const { live } = useTable();
  const title = teamTitle(props, "notes");
  const footer = html`<${LinkStatus} live=${live} />
    <button class="button primary" onClick=${props.onClose}><${Icon} name="lock" />Put away</button>`;
  return html`<${TeamCover} ...${props} title=${title}>
    <${Sheet} full title=${title} onClose=${props.onClose} footer=${footer}><${MixedPhones} /><${NotesPad} ...${props} /><//>
  <//>`;
}

/** @param {{chapter: Api.Chapter}} props */
export function NotesButtons({ chapter }) {
  const table = useTable();
  return chapter.teams
    .filter((team) => table.holds(team.players))
    .map(
      (
        team,
      ) => html`<button key=${team.id} class="chip" onClick=${() => table.open(NotesSheet, { chapter, team })}>
        <${Icon} name="pen" />${teamTitle({ chapter, team }, "notes")}</button>`,
    );
}
