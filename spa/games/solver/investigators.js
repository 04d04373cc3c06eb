import { IconButton } from "../../components/icon.js";
import { html } from "../../lib/html.js";
import { count, playerName } from "../../lib/words.js";

/** @type {Record<Api.Feedback, {face: string, meaning: string}>} */
export const FEEDBACK = {
  none: { face: "0", meaning: "No match" },
  one: { face: "1", meaning: "One part" },
  two_plus: { face: "2+", meaning: "More parts" },
  solver: { face: "Solver!", meaning: "Solved" },
};

/** @param {{session: Api.Session, round: Api.Round}} props */
export function Hands({ session, round }) {
  return html`<ul class="hands" aria-label="Investigators">
    ${round.investigators.map(
      ({ player, hand, swapped, active }) => html`<li key=${player} aria-current=${player === round.turn}>
        <b class="clamp">${playerName(session, player)}</b>
        <small>${active ? count(hand, "card") : "Has left"}${active && swapped && ", swapped"}</small>
      </li>`,
    )}
  </ul>`;
}

/** @param {{session: Api.Session, guess: Api.Guess, children?: Children}} props */
export function GuessLine({
  session,
  guess: { player, after_card: card, after_number: after = card, text, feedback },
  children,
}) {
  return html`<div class="row">
    <span class="feedback ${feedback}">${feedback ? FEEDBACK[feedback].face : "?"}</span>
    <span class="row-text">
      <b class="written" dir="auto">${text || "Said aloud"}</b>
      <small>${playerName(session, player)}, after card ${after}${!feedback && ", waiting for the Master"}</small>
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
        ${onGuess && html`<${IconButton} icon="pen" label="Change guess ${index + 1}" onClick=${() => onGuess(guess)} />`}
      <//>
    </li>`,
  );
  return html`<section class="stack tight" aria-label="Guesses"><h2>Guesses</h2><ul class="list">${lines.reverse()}</ul></section>`;
}
