import { Row } from "../../components/rows.js";
import { html } from "../../lib/html.js";
import { say } from "../../lib/language.js";
import { MenuMove } from "../../session/menu-sheet.js";
import { useTable } from "../../session/table.js";
import { Answering, AnsweringMoves } from "./answers/answering.js";
import { BetweenChapters, StartMoves } from "./investigate/between-chapters.js";
import { CaseFile } from "./clues/case-file.js";
import { keepStrandedClues } from "./clues/stranded.js";
import { isFrozenOut } from "./input.js";
import { DeckSheet } from "./investigate/deck-helper.js";
import { Investigation, LeadSheet, RoundMoves } from "./investigate/investigation.js";
import { Marking, MarkingMoves } from "./marking/marking.js";
import { SpokenResult, usePromptAfterResult } from "./marking/result.js";
import { RoundsSheet } from "./investigate/rounds-sheet.js";

const PHASES = {
  investigating: { Board: Investigation, Moves: RoundMoves },
  answering: { Board: Answering, Moves: AnsweringMoves },
  marking: { Board: Marking, Moves: MarkingMoves },
  scored: { Board: BetweenChapters, Moves: StartMoves },
};

/** @param {"Board" | "Moves"} part */
const forPhase = (part) =>
  function Phase() {
    const { chapter } = useTable().session;
    return html`<${PHASES[chapter?.phase ?? "scored"][part]} chapter=${chapter} />`;
  };

/** @param {{onClose: () => void}} props */
function MenuRows({ onClose }) {
  const table = useTable();
  const { chapter } = table.session;
  const played = chapter && !chapter.score_only;
  return html`
    ${table.actions("set_lead").length > 0 && html`<${Row} icon="people" title=${say("Change the lead")} onClick=${() => table.open(LeadSheet)} />`}
    <${Row} icon="cards" title=${say("Sort the cards")} onClick=${() => table.open(DeckSheet, { first: chapter?.number, box: table.session.deck })} />
    ${
      played &&
      html`<${Row} icon="pen" title=${say("Rounds so far")} detail=${say("See or correct what was displayed")}
      onClick=${() => table.open(RoundsSheet, { number: chapter.number })} />`
    }
    ${table.actions("skip_to_answers").map((action) => html`<${MenuMove} action=${action} icon="envelope" onClose=${onClose} />`)}`;
}

/** @type {import("../../screens/session.js").GameView} */
export const unsolvedView = {
  Board: forPhase("Board"),
  Moves: forPhase("Moves"),
  Latest: SpokenResult,
  usePrompt: usePromptAfterResult,
  MenuRows,
  keepStranded: keepStrandedClues,
  isTooLate: isFrozenOut,
  Record: CaseFile,
  step: say("Chapter"),
  totalsTitle: () => say("Case total"),
};
