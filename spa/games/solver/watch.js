import { Icon } from "../../components/icon.js";
import { html } from "../../lib/html.js";
import { say, sayCount } from "../../lib/language.js";
import { GuessLine } from "./play/investigators.js";
import { Tracks } from "./play/tracks.js";
import { LateRule } from "./play/unfinished.js";

const LONG_GUESS = 50; // In characters. A longer one gets a row to itself.
const GUESSES_SHOWN = 3;

/** The prompt says who won, so only the rule is left to show.
 * @param {{session: Api.Session, deck?: Api.Deck}} props */
function Board({ session, deck }) {
  const { round } = session;
  if (!round) return null;
  const rule = round.outcome?.rule;
  const guesses = rule ? [] : round.guesses.slice(-GUESSES_SHOWN).reverse();
  return html`
    <${Tracks} session=${session} round=${round} deck=${deck} />
    ${rule && html`<p class="secret-rule"><small>${say("The rule")}</small><span class="written" dir="auto">${rule}</span></p>`}
    <${LateRule} session=${session} />
    ${round.hints.length > 0 && html`<ol class="watch-hints" aria-label=${say("Hints")}>${round.hints.map(({ text }) => html`<li>${text}</li>`)}</ol>`}
    ${
      guesses.length > 0 &&
      html`<ul class="watch-guesses" aria-label=${say("Latest guesses")}>
        ${guesses.map((guess) => html`<li key=${guess.id} class=${(guess.text?.length ?? 0) > LONG_GUESS ? "long" : ""}><${GuessLine} session=${session} guess=${guess} /></li>`)}
      </ul>`
    }`;
}

/** @param {Api.Round | null} round
 * @param {string} player */
function partIn(round, player) {
  if (!round || round.outcome) return "";
  const hand = round.investigators.find((one) => one.player === player)?.hand;
  if (player === round.master) return say("Master");
  return hand === undefined ? say("Next round") : sayCount("{count} card", "{count} cards", hand);
}

/** One row each, in seat order, so that twelve fit and everyone sees whose turn is coming.
 * @param {{session: Api.Session}} props */
function Side({ session: { players, round, scores } }) {
  const wins = scores.unit === "wins";
  const points = new Map(scores.standings.map((standing) => [standing.id, standing.points]));
  const shown = players.filter(({ id, active }) => active || scores.winners.includes(id));
  return html`<section class="watch-players" aria-label=${say("Players")}>
    <h2>${say("Players")} <small>${wins ? say("Wins") : say("Points, by a house rule")}</small></h2>
    <ol>
      ${shown.map(({ id, name, active }) => {
        const ahead = shown.length > 1 && scores.winners.includes(id);
        const total = points.get(id) ?? 0;
        const spoken = wins
          ? sayCount("{count} win", "{count} wins", total)
          : sayCount("{count} point", "{count} points", total);
        return html`<li key=${id} class=${ahead ? "ahead" : ""} aria-current=${id === round?.turn}>
          <b dir="auto">${name}</b>
          <small>${active ? partIn(round, id) : say("Has left")}</small>
          <span class="points" role="img" aria-label=${spoken}>${ahead && html`<${Icon} name="crown" />`}${total}</span>
        </li>`;
      })}
    </ol>
  </section>`;
}

/** @type {import("../../screens/watch.js").WatchView} */
export const solverWatch = {
  begun: ({ round }) => Boolean(round),
  won: ({ round }) => round?.outcome?.result === "solved",
  deckShown: ({ round }) => round?.deck,
  Board,
  Side,
};
