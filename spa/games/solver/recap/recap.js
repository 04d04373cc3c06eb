import { Icon } from "../../../components/icon.js";
import { Sheet } from "../../../components/sheet.js";
import { Callout, Loaded } from "../../../components/states.js";
import { useFetched } from "../../../lib/fetched.js";
import { html } from "../../../lib/html.js";
import { say, sayCount } from "../../../lib/language.js";
import { useDeck } from "../../../lib/reference.js";
import { useTable } from "../../../session/table.js";
import { useCurrentRound } from "../current-round.js";
import { CardFace } from "../decks/card-face.js";
import { GuessLine } from "../play/investigators.js";
import { ReadAs } from "../rule/read-back.js";
import { Tracks } from "../play/tracks.js";
import { cardNumbers } from "../rule/trial.js";

const CARDS_BEFORE = 3;

/** @typedef {Api.Recap["guesses"][number]} Explained */

/** A card after the last few of a main track.
 * @param {{deck?: Api.Deck, before: readonly (string | null)[], card: string | null}} props */
function Example({ deck, before, card }) {
  return html`<div class="felt example">
    ${before.map((id) => html`<${CardFace} deck=${deck} id=${id}><${Icon} name="check" /><//>`)}
    ${before.length > 0 && html`<${Icon} name="next" />`}
    <span class="latest"><${CardFace} deck=${deck} id=${card} /></span>
  </div>`;
}

/** @param {Pick<Explained, "matched">} props */
function Matched({ matched }) {
  if (!matched.length) return null;
  return html`<p><b>${say("Parts that match")}</b></p>
    <ul class="prose">
      ${matched.map(({ guess, rule }) => html`<li>${guess === rule ? guess : say("“{guess}” for “{rule}”", { guess, rule })}</li>`)}
    </ul>`;
}

/** Why a guess was wrong: by a card that lay there if there was one, or else by one that could have.
 * @param {{round: Api.Round, deck?: Api.Deck, explained: Explained}} props */
function Lesson({ round, deck, explained: { refuted_by: position, counterexample, note } }) {
  if (position) {
    const { number, card, track } = round.cards[position - 1];
    const before = round.cards.slice(0, position - 1).filter((play) => play.track === "main");
    return html`<p>
        <b>${say("Card {number} had already ruled it out.", { number })}</b>${" "}
        ${track === "main" ? say("It went to the main track, and this guess refuses it.") : say("It went to the error track, and this guess allows it.")}
      </p>
      <${Example} deck=${deck} before=${before.slice(-CARDS_BEFORE).map((play) => play.card)} card=${card} />`;
  }
  if (!counterexample) return note && html`<p class="hint">${note}</p>`;
  const { main_track: before, card, rule_accepts: accepts } = counterexample;
  return html`<p>
      <b>${say("No card on the table had ruled it out.")}</b>${" "}
      ${accepts ? say("Here the rule allows the marked card, and the guess refuses it.") : say("Here the rule refuses the marked card, and the guess allows it.")}
    </p>
    <${Example} deck=${deck} before=${before} card=${card} />`;
}

/** @param {number} cards */
export const parLine = (cards) => sayCount("Par: {count} card", "Par: {count} cards", cards);

/** @param {{cards: number}} props */
function Par({ cards }) {
  return html`<section class="panel stack tight par">
    <b>${parLine(cards)}</b>
    <p class="hint">
      ${say("Par is ours, not the rulebook’s: the cards that a simple program needs with the same pile. It knows which rules the computer can pick, plays the card that tells it most, and guesses when at most three rules are left.")}
    </p>
  </section>`;
}

/** @param {{round: Api.Round, onClose: () => void}} props */
function RecapSheet({ round: opened, onClose }) {
  const { live, session } = useTable();
  const round = useCurrentRound(opened) ?? opened;
  const deck = useDeck(round.deck).data;
  const fetched = useFetched(
    round.id,
    () => live.read("GET ~/rounds/{}/recap", { at: [round.number] }),
    session.revision,
  );
  /** @param {Api.Recap} recap */
  const body = ({ misplaced, ...recap }) => html`
    <p class="secret-rule"><small>${say("The rule")}</small><span class="written" dir="auto">${recap.rule}</span></p>
    ${recap.reading && recap.reading !== recap.rule && html`<p class="hint"><${ReadAs} reading=${recap.reading} /></p>`}
    ${recap.note && html`<${Callout}>${recap.note}<//>`}
    ${recap.par !== null && html`<${Par} cards=${recap.par} />`}
    ${recap.guesses.map((explained) => {
      const guess = round.guesses.find(({ id }) => id === explained.id);
      return (
        guess &&
        html`<section class="panel stack tight explained">
          <${GuessLine} session=${session} guess=${guess} />
          <${Matched} matched=${explained.matched} />
          <${Lesson} round=${round} deck=${deck} explained=${explained} />
        </section>`
      );
    })}
    ${
      misplaced.length > 0 &&
      html`<${Callout} tone="warning">
          ${sayCount("Placed against the rule: card {numbers}.", "Placed against the rule: cards {numbers}.", misplaced.length, { numbers: cardNumbers(round, misplaced) })}<//>
        <${Tracks} session=${session} round=${round} deck=${deck} misfits=${misplaced} />`
    }
    ${!misplaced.length && !recap.note && html`<p class="hint">${say("No named card was placed against the rule.")}</p>`}`;
  return html`<${Sheet} full title=${say("Recap of round {number}", { number: round.number })} onClose=${onClose}><${Loaded} from=${fetched}>${body}<//><//>`;
}

/** @param {{round: Api.Round}} props */
export function RecapButton({ round }) {
  const { open } = useTable();
  if (!round.deck || !round.outcome?.rule) return null;
  return html`<button class="button" onClick=${() => open(RecapSheet, { round })}><${Icon} name="bulb" />${say("See the recap")}</button>`;
}
