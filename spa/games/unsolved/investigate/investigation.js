import { Sheet } from "../../../components/sheet.js";
import { html } from "../../../lib/html.js";
import { say, sayIn } from "../../../lib/language.js";
import { field, MoveButton, Reasons } from "../../../session/move-button.js";
import { useTable } from "../../../session/table.js";
import { ClueButtons } from "../clues/clue-board.js";
import { ChapterProgress } from "./display.js";
import { TableDisplay } from "./slot-sheet.js";

/** @param {{onClose: () => void}} props */
export function LeadSheet({ onClose }) {
  const table = useTable();
  const actions = table.actions("set_lead");
  /** @param {Api.Action} action */
  function choose(action) {
    table.perform(action);
    onClose();
  }
  return html`<${Sheet} title=${say("Change the lead")} onClose=${onClose}>
    <div class="name-grid">${actions.map((action) => html`<${MoveButton} action=${action} onTap=${() => choose(action)} />`)}</div>
    <${Reasons} actions=${actions} />
  <//>`;
}

/** @param {{chapter: Api.Chapter}} props */
export function Investigation({ chapter }) {
  const table = useTable();
  return html`<div class="stack">
    <${ChapterProgress} chapter=${chapter}>
      <ol class="five-questions" aria-label=${say("The questions")}>${table.game?.questions.map((question) => html`<li>${question}</li>`)}</ol>
    <//>
    <${TableDisplay} chapter=${chapter} />
    <div class="stack tight"><${ClueButtons} chapter=${chapter} /></div>
  </div>`;
}

const NONE = sayIn("no cards go on display", "None");
// A longer word does not fit, and gives way to 0.
const LETTERS_ON_A_KEY = 4;

export function RoundMoves() {
  const actions = useTable().actions("end_round");
  if (!actions.length) return null;
  return html`
    <p class="hint">${say("How many go on display this round?")}</p>
    <${Reasons} actions=${actions} />
    <div class="keypad ${actions.length > 6 ? "long" : ""}">
      ${actions.map((action) => {
        const shown = field(action, "displayed");
        const word = shown === 0 && NONE.length <= LETTERS_ON_A_KEY;
        return html`<${MoveButton} key=${shown} action=${action} look="primary ${word ? "word" : ""}">${word ? NONE : shown}<//>`;
      })}
    </div>`;
}
