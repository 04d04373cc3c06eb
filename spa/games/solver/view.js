import { Row } from "../../components/rows.js";
import { Standings, Winners } from "../../components/standings.js";
import { Callout } from "../../components/states.js";
import { engine } from "../../lib/engine.js";
import { html } from "../../lib/html.js";
import { say, sayCount } from "../../lib/language.js";
import { useDeck } from "../../lib/reference.js";
import { MenuMove } from "../../session/menu-sheet.js";
import { useTable } from "../../session/table.js";
import { useLayoutEffect } from "../../vendor/hooks.js";
import { useDeckFromMaker } from "./decks/deck-wish.js";
import { ChallengeResult, ReadingAndPar } from "./challenges/after-the-round.js";
import { ChallengeSheet } from "./challenges/enter.js";
import { correctors } from "./play/corrections.js";
import { HowToPractise } from "./play/hand.js";
import { useHighlight } from "./ideas/highlight.js";
import { Guesses, Hands } from "./play/investigators.js";
import { Hints } from "./play/hints.js";
import { LatestAnswer } from "./play/latest.js";
import { NextRound, usePromptAfterResult } from "./play/next-round.js";
import { Outcome } from "./play/outcome.js";
import { PassRow } from "./play/pass.js";
import { PointsButton } from "./play/points-sheet.js";
import { isPractice } from "./practice.js";
import { RecapButton } from "./recap/recap.js";
import { PastRounds } from "./recap/replay.js";
import { RulePeek } from "./rule/rule-peek.js";
import { SuggestionsSheet } from "./rule/suggestions.js";
import { QuietTools, Tools } from "./play/tools.js";
import { Tracks } from "./play/tracks.js";
import { TurnMoves } from "./play/turn.js";
import { UnfinishedRounds } from "./play/unfinished.js";

/** @param {Api.Session} session */
const totalsTitle = ({ scores }) => (scores.unit === "wins" ? say("Wins") : say("Points"));

/** How far down the screen the cards can be seen. The Master's peek button may be pinned over them.
 * @param {HTMLElement} main */
const floorOf = (main) =>
  main.getBoundingClientRect().bottom - (main.querySelector(".pinned")?.clientHeight ?? 0) - 6;

/** Keeps the newest card in view as cards land, and as the dock grows and shrinks.
 * @param {Api.Round} round */
function useNewestInView({ cards, outcome }) {
  useLayoutEffect(() => {
    const main = document.querySelector("main");
    if (outcome || !main) return;
    const observer = new ResizeObserver(() => {
      const overhang = (main.querySelector(".line")?.getBoundingClientRect().bottom ?? 0) - floorOf(main);
      if (overhang > 0) main.scrollTop += overhang;
      main.querySelector(".latest")?.scrollIntoView({ block: "nearest" });
    });
    observer.observe(main);
    return () => observer.disconnect();
  }, [cards.length, Boolean(outcome)]);
}

/** The first panel names the winners: of the match once it is over, and until then of the round.
 * @param {{round: Api.Round}} props */
function Results({ round }) {
  const { session } = useTable();
  const { scores } = session;
  return html`
    ${scores.final && html`<${Winners} scores=${scores}>${sayCount("{count} point in the whole match", "{count} points in the whole match", scores.standings[0].points)}<//>`}
    <${Outcome} session=${session} round=${round}>
      <${ReadingAndPar} round=${round} />
      <div class="buttons"><${RecapButton} round=${round} />${!round.awaits_points && html`<${PointsButton} round=${round} />`}</div>
    <//>
    ${round.challenge ? html`<${ChallengeResult} session=${session} round=${round} />` : html`<${Standings} scores=${scores} title=${totalsTitle(session)} leaders=${!scores.final} />`}`;
}

/** @param {{round: Api.Round}} props */
function RoundBoard({ round }) {
  const table = useTable();
  const { session } = table;
  const deck = useDeck(round.deck).data;
  const { highlight, control } = useHighlight(session, round, deck);
  const { onCard, onGuess } = correctors(table, round);
  useNewestInView(round);
  return html`
    ${round.outcome && html`<${Results} round=${round} /><${NextRound} />`}
    ${!round.outcome && round.rule_seen && html`<${Callout} icon="eye">${say("This round’s rule has been shown to the table.")}<//>`}
    <${Tracks} session=${session} round=${round} deck=${deck} onCard=${onCard} highlight=${highlight}>${control}<//>
    ${!round.outcome && round.dealt && round.number === 1 && round.cards.length <= 2 && html`<${HowToPractise} />`}
    ${!round.outcome && html`<${Hints} round=${round} />`}
    ${!round.outcome && !round.dealt && html`<${Hands} session=${session} round=${round} />`}
    ${!round.outcome && html`<${UnfinishedRounds} /><${QuietTools} round=${round} />`}
    <${Guesses} session=${session} guesses=${round.guesses} onGuess=${onGuess} />
    ${!round.outcome && html`<${RulePeek} key=${round.id} round=${round} />`}`;
}

function Board() {
  const { round } = useTable().session;
  useDeckFromMaker();
  return round ? html`<${RoundBoard} round=${round} />` : html`<${NextRound} />`;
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
  const { round } = table.session;
  const alone = isPractice(table.session);
  return html`
    ${round && html`<${PassRow} round=${round} onClose=${onClose} />`}
    ${!alone && html`<${Row} icon="cards" title=${say("Ideas for a rule")} onClick=${() => table.open(SuggestionsSheet)} />`}
    ${!alone && !engine && table.actions("start_round").some((action) => action.enabled) && table.session.mode !== "competitive" && html`<${Row} icon="crown" title=${say("Enter a challenge")} onClick=${() => table.open(ChallengeSheet)} />`}
    ${rows("concede", "eye")}${!alone && rows("void", "close")}`;
}

/** A game enters a challenge or a puzzle only once, so one that was made for it would be left with nothing.
 * @param {Api.Session} session */
function hasJustEntered({ round }) {
  if (!round?.challenge || round.number > 1 || round.outcome) return false;
  return round.cards.length <= (round.dealt ? 1 : 0) && !round.hints.length;
}

/** @type {import("../../screens/session.js").GameView} */
export const solverView = {
  Board,
  Moves: TurnMoves,
  Latest: LatestAnswer,
  Tools,
  usePrompt: usePromptAfterResult,
  MenuRows,
  isAlone: isPractice,
  isAtItsStart: hasJustEntered,
  Record: PastRounds,
  step: say("Round"),
  totalsTitle,
};
