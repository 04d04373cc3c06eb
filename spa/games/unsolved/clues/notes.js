import { TextBox } from "../../../components/fields.js";
import { Callout, Waiting } from "../../../components/states.js";
import { useFetched } from "../../../lib/fetched.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useStore } from "../../../lib/store.js";
import { unsent } from "../../../lib/unsent.js";
import { usePending } from "../../../session/pending.js";
import { useTable } from "../../../session/table.js";
import { useRef, useState } from "../../../vendor/hooks.js";
import { OldNotes } from "../answers/written.js";
import { TeamInput } from "../input.js";
import { earlierChapters } from "./clues.js";

const PREVIEW_LENGTH = 100;
const LONGEST_NOTES = 10_000;

/** @typedef {import("../team-cover.js").TeamProps} TeamProps */

/** The box opens on a line of its own, so that a tap below the text never continues a team-mate's sentence.
 * @param {string} saved */
const withNewLine = (saved) => saved.replace(/([^\n])$/, "$1\n").slice(0, LONGEST_NOTES);

/** Notes that save themselves. Each change goes to the outbox at once, and the server merges it with team-mates'.
 * While the box has the caret, only typing changes it. Only ever drawn behind a cover.
 * @param {TeamProps} props */
export function BoardNotes({ chapter, team }) {
  const { live, session } = useTable();
  const at = /** @type {[number, string]} */ ([chapter.number, team.id]);
  const pending = usePending("PUT ~/chapters/{}/notes/{}", at);
  const unsaved = pending.length > 0;
  const terms = new TeamInput(session.id, chapter, team.id).notes();
  const refused = useStore(unsent).some(({ box, refusal }) => refusal && box === terms.box);
  const load = () => live.read("GET ~/chapters/{}/notes/{}", { at });
  const { data, problem, amend } = useFetched("notes", load, unsaved ? null : session.revision);
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const [open, setOpen] = useState(false);

  // With the server out of reach, typing starts from a blank page and is merged in later.
  const saved = data || problem?.passing ? withNewLine(data?.text ?? "") : null;
  const shown = typed ?? pending.at(-1)?.body.text ?? saved;
  const inBox = useRef("");
  inBox.current = shown ?? "";
  const own = `${pending.at(0)?.body.base ?? ""}\n${shown}`.split("\n");
  const fromOthers = data?.text
    .split("\n")
    .filter((line) => !own.includes(line))
    .join("\n");

  /** @param {string} text */
  async function type(text) {
    const body = { base: inBox.current, text };
    inBox.current = text;
    setTyped(text);
    const { value } = await live.write("PUT ~/chapters/{}/notes/{}", { at, body }, terms);
    if (value) amend(() => value);
  }
  const pad = html`
    ${
      !data &&
      problem &&
      html`<${Callout} icon="offline" tone="warning">${say("The saved notes can’t be loaded just now. What you write here will be added to them.")}<//>`
    }
    <${TextBox} quiet label=${say("Notes")} class="notepad" rows="4" placeholder=${say("Anything that is longer than a clue")} value=${shown}
      onFocus=${() => setTyped(shown)} onBlur=${() => setTyped(null)} onValue=${type} />
    <p class="hint">${unsaved ? say("Saving…") : refused ? say("Not saved") : shown && say("Saved")}</p>
    ${
      fromOthers &&
      html`<section aria-label=${say("Also in the notes")}>
        <h3>${say("Also in the notes")}</h3>
        <p class="written" dir="auto">${fromOthers}</p>
      </section>`
    }`;
  return html`<details class="board-notes"
    onToggle=${(/** @type {{currentTarget: HTMLDetailsElement}} */ event) => setOpen(event.currentTarget.open)}>
    <summary><b>${say("Notes")}</b> ${!open && html`<small dir="auto">${shown?.trim().slice(0, PREVIEW_LENGTH)}</small>`}</summary>
    ${
      open &&
      html`<div class="stack tight">
        ${shown !== null ? pad : html`<${Waiting} problem=${problem} />`}
        ${earlierChapters(chapter).map((number) => html`<${OldNotes} chapter=${chapter} number=${number} />`)}
      </div>`
    }
  </details>`;
}
