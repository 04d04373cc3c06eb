import { TextBox } from "../../components/fields.js";
import { Icon } from "../../components/icon.js";
import { Sheet } from "../../components/sheet.js";
import { Waiting } from "../../components/states.js";
import { useFetched } from "../../lib/fetched.js";
import { html } from "../../lib/html.js";
import { useStore } from "../../lib/store.js";
import { Cover } from "../../session/cover.js";
import { LinkStatus } from "../../session/link-status.js";
import { useTable } from "../../session/table.js";
import { useEffect, useMemo } from "../../vendor/hooks.js";
import { Notebook } from "./notebook.js";

const PAUSE_BEFORE_SAVING_MS = 700;

/** @typedef {{chapter: Api.Chapter, team: Api.Team}} TeamProps */

/** Notes that save themselves. Only ever drawn behind a cover.
 * @param {TeamProps} props */
export function NotesPad({ chapter, team }) {
  const { live, session } = useTable();
  const notebook = useMemo(() => new Notebook(live, chapter, team.id), [chapter.id, team.id]);
  const edit = useStore(notebook.edit);
  const { data, problem, amend } = useFetched(
    "notes",
    () => notebook.fetch(),
    edit ? null : session.revision,
  );
  const save = () => void notebook.save((notes) => amend((old) => ({ ...old, ...notes })));
  useEffect(() => {
    const timer = setTimeout(save, PAUSE_BEFORE_SAVING_MS);
    return () => clearTimeout(timer);
  }, [edit?.text]);
  useEffect(() => save, []);

  // With the server out of reach, typing starts from a blank page and is merged in later.
  const base = edit?.base ?? data ?? (problem?.passing ? { text: "", version: 0 } : null);
  if (!base) return html`<${Waiting} problem=${problem} />`;
  return html`
    <${TextBox} quiet label="Notes" class="notepad" rows="9" placeholder="What did you notice?"
      value=${edit?.text ?? base.text} onValue=${(/** @type {string} */ text) => notebook.edit.set({ text, base })} />
    <p class="hint">${edit ? "Saving…" : base.text && "Saved"}</p>`;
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
    <${Sheet} full title=${title} onClose=${props.onClose} footer=${footer}><${NotesPad} ...${props} /><//>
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
