import { IconButton } from "../../../components/icon.js";
import { html } from "../../../lib/html.js";
import { say, sayCount, sayIn } from "../../../lib/language.js";
import { playerName } from "../../../lib/words.js";

/** @type {Record<Api.Feedback, {face: string, meaning: string, inSentence: string}>} */
export const FEEDBACK = {
  none: {
    face: "0",
    meaning: say("No match"),
    inSentence: sayIn("what a guess’s feedback means", "no match"),
  },
  one: {
    face: "1",
    meaning: say("One part matches"),
    inSentence: sayIn("what a guess’s feedback means", "one part matches"),
  },
  two_plus: {
    face: "2+",
    meaning: say("Two or more parts match"),
    inSentence: sayIn("what a guess’s feedback means", "two or more parts match"),
  },
  solver: {
    face: say("Solver!"),
    meaning: say("Solved"),
    inSentence: sayIn("what a guess’s feedback means", "solved"),
  },
};

/** @param {Api.Feedback | null} feedback */
export const faceOf = (feedback) => (feedback ? FEEDBACK[feedback].face : "?");

/** @param {number} cards
 * @param {boolean} swapped */
const holding = (cards, swapped) =>
  swapped
    ? sayCount("{count} card, swapped", "{count} cards, swapped", cards)
    : sayCount("{count} card", "{count} cards", cards);

/** @param {{session: Api.Session, round: Api.Round}} props */
export function Hands({ session, round }) {
  return html`<ul class="hands" aria-label=${say("Investigators")}>
    ${round.investigators.map(
      ({ player, hand, swapped, active }) => html`<li key=${player} aria-current=${player === round.turn}>
        <b class="clamp">${playerName(session, player)}</b>
        <small>${active ? holding(hand, swapped) : say("Has left")}</small>
      </li>`,
    )}
  </ul>`;
}

/** @param {{session: Api.Session, guess: Api.Guess, children?: Children}} props */
export function GuessLine({
  session,
  guess: { player, after_number: number, text, feedback, waiting },
  children,
}) {
  const when = { name: playerName(session, player), number };
  const unanswered = waiting
    ? say("{name}, after card {number}, waiting for the Master", when)
    : say("{name}, after card {number}, not answered", when);
  return html`<div class="row">
    <span class="feedback ${feedback}">${faceOf(feedback)}</span>
    <span class="row-text">
      <b class="written" dir="auto">${text || say("Said aloud")}</b>
      <small>${feedback ? say("{name}, after card {number}", when) : unanswered}</small>
    </span>
    ${children}
  </div>`;
}

/** The latest first.
 * @param {{session: Api.Session, guesses: readonly Api.Guess[], onGuess?: ((guess: Api.Guess) => void) | false}} props */
export function Guesses({ session, guesses, onGuess }) {
  if (!guesses.length) return null;
  const lines = guesses.map(
    (guess, index) => html`<li key=${guess.id}>
      <${GuessLine} session=${session} guess=${guess}>
        ${onGuess && html`<${IconButton} icon="pen" label=${say("Change guess {number}", { number: index + 1 })} onClick=${() => onGuess(guess)} />`}
      <//>
    </li>`,
  );
  return html`<section class="stack tight" aria-label=${say("Guesses")}><h2>${say("Guesses")}</h2><ul class="list">${lines.reverse()}</ul></section>`;
}
