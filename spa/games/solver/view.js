import { Row } from "../../components/rows.js";
import { Standings } from "../../components/standings.js";
import { Callout } from "../../components/states.js";
import { html } from "../../lib/html.js";
import { MenuMove } from "../../session/menu-sheet.js";
import { useTable } from "../../session/table.js";
import { useEffect } from "../../vendor/hooks.js";
import { correctors } from "./corrections.js";
import { Guesses, Hands } from "./investigators.js";
import { LatestAnswer } from "./latest.js";
import { NextRound } from "./next-round.js";
import { Outcome } from "./outcome.js";
import { PointsButton } from "./points-sheet.js";
import { RecapButton } from "./recap.js";
import { PastRounds } from "./replay.js";
import { RulePeek } from "./rule-peek.js";
import { SuggestionsSheet } from "./suggestions.js";
import { Tracks } from "./tracks.js";
import { TurnMoves } from "./turn.js";

/** @param {Api.Session} session */
const totalsTitle = ({ scores }) => (scores.unit === "wins" ? "Wins" : "Points");

function Board() {
  const table = useTable();
  const { session, deck } = table;
  const { round } = session;
  // A card that the app has just judged must be seen, wherever its track has got to.
  useEffect(() => {
    if (!round?.outcome) document.querySelector("main .latest")?.scrollIntoView({ block: "nearest" });
  }, [round?.cards.length]);
  if (!round) return html`<${NextRound} />`;
  const { onCard, onGuess } = correctors(table, round);
  return html`
    ${
      round.outcome &&
      html`<${Outcome} session=${session} round=${round}>
        <div class="buttons"><${RecapButton} round=${round} /><${PointsButton} round=${round} /></div>
      <//>
      <${Standings} scores=${session.scores} title=${totalsTitle(session)} />
      <${NextRound} />`
    }
    ${!round.outcome && round.rule_seen && html`<${Callout} icon="eye">This round’s rule has been shown to the table.<//>`}
    <${Tracks} session=${session} round=${round} deck=${deck} onCard=${onCard} />
    ${!round.outcome && html`<${Hands} session=${session} round=${round} />`}
    <${Guesses} session=${session} guesses=${round.guesses} onGuess=${onGuess} />
    ${!round.outcome && html`<${RulePeek} key=${round.id} round=${round} />`}`;
}

/** @param {{onClose: () => void}} props */
function MenuRows({ onClose }) {
  const table = useTable();
  /** @param {Api.Action["kind"]} kind
   * @param {string} icon */
  const rows = (kind, icon) =>
    table
      .actions(kind)
      .map((action) => html`<${MenuMove} action=${action} icon=${icon} onClose=${onClose} />`);
  return html`
    <${Row} icon="cards" title="Ideas for a rule" onClick=${() => table.open(SuggestionsSheet)} />
    ${rows("concede", "eye")}${rows("void", "close")}`;
}

/** @type {import("../../screens/session.js").GameView} */
export const solverView = {
  Board,
  Moves: TurnMoves,
  Latest: LatestAnswer,
  MenuRows,
  Record: PastRounds,
  step: "round",
  totalsTitle,
};
