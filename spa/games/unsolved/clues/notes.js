import { TextBox } from "../../../components/fields.js";
import { Callout, Waiting } from "../../../components/states.js";
import { useFetched } from "../../../lib/fetched.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useStore } from "../../../lib/store.js";
import { useTable } from "../../../session/table.js";
import { useEffect, useMemo, useState } from "../../../vendor/hooks.js";
import { earlierChapters } from "./clues.js";
import { isUnsaved, linesAdded, Notebook } from "./notebook.js";
import { OldNotes } from "../answers/written.js";

const PAUSE_BEFORE_SAVING_MS = 700;
const PREVIEW_LENGTH = 100;

/** @typedef {import("../team-cover.js").TeamProps} TeamProps */

/** The box opens on a line of its own, so that a tap below the text never continues a team-mate's sentence.
 * @param {import("./notebook.js").Notes} latest
 * @returns {import("./notebook.js").Edit} */
function freshEdit(latest) {
  const text = latest.text.replace(/([^\n])$/, "$1\n");
  return { text, base: { text, version: latest.version }, latest };
}

/** Notes that save themselves. While the box has the caret, only typing changes it. Only ever drawn behind a cover.
 * @param {TeamProps} props */
export function BoardNotes({ chapter, team }) {
  const { live, session } = useTable();
  const notebook = useMemo(() => new Notebook(live, chapter, team.id), [chapter.id, team.id]);
  const edit = useStore(notebook.edit);
  const [writing, setWriting] = useState(false);
  const [open, setOpen] = useState(false);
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
  const fromOthers = shown && linesAdded(data?.text ?? "", shown.base.text).join("\n");
  function begin() {
    notebook.edit.set(shown);
    setWriting(true);
  }
  /** @param {import("./notebook.js").Edit} current */
  const pad = (current) => html`
    ${
      !data &&
      problem &&
      html`<${Callout} icon="offline" tone="warning">${say("The saved notes can’t be loaded just now. What you write here will be added to them.")}<//>`
    }
    <${TextBox} quiet label=${say("Notes")} class="notepad" rows="4" placeholder=${say("Anything that is longer than a clue")} value=${current.text}
      onFocus=${begin} onBlur=${() => setWriting(false)}
      onValue=${(/** @type {string} */ text) => notebook.edit.set({ ...(notebook.edit.value ?? current), text })} />
    <p class="hint">${unsaved ? say("Saving…") : current.text && say("Saved")}</p>
    ${
      fromOthers &&
      html`<section aria-label=${say("Also in the notes")}>
        <h3>${say("Also in the notes")}</h3>
        <p class="written" dir="auto">${fromOthers}</p>
      </section>`
    }`;
  return html`<details class="board-notes"
    onToggle=${(/** @type {{currentTarget: HTMLDetailsElement}} */ event) => setOpen(event.currentTarget.open)}>
    <summary><b>${say("Notes")}</b> ${!open && html`<small dir="auto">${shown?.text.trim().slice(0, PREVIEW_LENGTH)}</small>`}</summary>
    ${
      open &&
      html`<div class="stack tight">
        ${shown ? pad(shown) : html`<${Waiting} problem=${problem} />`}
        ${earlierChapters(chapter).map((number) => html`<${OldNotes} chapter=${chapter} number=${number} />`)}
      </div>`
    }
  </details>`;
}
