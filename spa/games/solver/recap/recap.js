import { Icon } from "../../../components/icon.js";
import { Sheet } from "../../../components/sheet.js";
import { Callout, Loaded } from "../../../components/states.js";
import { useFetched } from "../../../lib/fetched.js";
import { html } from "../../../lib/html.js";
import { locale, say, sayCount } from "../../../lib/language.js";
import { useDeck } from "../../../lib/reference.js";
import { useTable } from "../../../session/table.js";
import { CardFace } from "../decks/card-face.js";
import { GuessLine } from "../play/investigators.js";
import { ReadAs } from "../rule/read-back.js";
import { Tracks } from "../play/tracks.js";
import { cardNumbers } from "../rule/trial.js";

const CARDS_BEFORE = 3;
const [WIDTH, PLOT, TOP, BOTTOM] = [320, 90, 18, 20];

/** Counts fall from tens of thousands to one, so bars are drawn by the number of digits.
 * @param {{round: Api.Round, counts: readonly number[]}} props */
function CandidatesChart({ round, counts }) {
  const slot = WIDTH / Math.max(counts.length, 8);
  const last = counts.length - 1;
  const height = (/** @type {number} */ value) =>
    (PLOT * Math.log1p(value)) / Math.log1p(Math.max(1, ...counts));
  const spoken = counts
    .map((value, cards) =>
      sayCount("{rules} after {count} card", "{rules} after {count} cards", cards, { rules: value }),
    )
    .join(", ");
  return html`<figure class="chart">
    <figcaption>${say("Candidate rules left after each card")}</figcaption>
    <svg viewBox="0 0 ${WIDTH} ${TOP + PLOT + BOTTOM}" role="img" aria-label=${spoken}>
      ${counts.map((value, cards) => {
        const [x, y] = [cards * slot, TOP + PLOT - height(value)];
        return html`<rect x=${x + 1} y=${y} width=${slot - 2} height=${height(value)} rx="2" />
          ${cards === 0 && html`<text x=${x + 1} y=${y - 5}>${value.toLocaleString(locale())}</text>`}
          ${cards === last && last > 0 && html`<text x=${x + slot - 1} y=${y - 5} text-anchor="end">${value.toLocaleString(locale())}</text>`}
          ${
            cards % Math.ceil(counts.length / 13) === 0 &&
            html`<text x=${x + slot / 2} y=${TOP + PLOT + 15} text-anchor="middle">${round.cards[cards - 1]?.number}</text>`
          }`;
      })}
    </svg>
    <p class="hint">${say("Out of the rules that the app can think of, on a logarithmic scale.")}</p>
  </figure>`;
}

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

/** When the cards had said enough.
 * @param {{round: Api.Round, recap: Api.Recap}} props */
function Settled({ round, recap: { settled_at: position, candidates } }) {
  const left = candidates.at(-1) ?? 0;
  if (position) {
    return html`<${Callout} icon="bulb">${say("From card {number} on, only one of the app’s candidate rules was left.", { number: cardNumbers(round, [position]) })}<//>`;
  }
  return (
    left > 1 &&
    html`<${Callout} icon="bulb">${say("At the end, {number} of the app’s candidate rules still fitted every card.", { number: left.toLocaleString(locale()) })}<//>`
  );
}

/** @param {{round: Api.Round, onClose: () => void}} props */
function RecapSheet({ round, onClose }) {
  const { live, session } = useTable();
  const deck = useDeck(round.deck).data;
  const fetched = useFetched(round.id, () => live.read("GET ~/rounds/{}/recap", { at: [round.number] }));
  /** @param {Api.Recap} recap */
  const body = ({ misplaced, ...recap }) => html`
    <p class="secret-rule"><small>${say("The rule")}</small><span class="written" dir="auto">${recap.rule}</span></p>
    ${recap.reading && recap.reading !== recap.rule && html`<p class="hint"><${ReadAs} reading=${recap.reading} /></p>`}
    ${recap.note && html`<${Callout}>${recap.note}<//>`}
    <${Settled} round=${round} recap=${recap} />
    ${recap.guesses.map((explained) => {
      const guess = round.guesses.find(({ id }) => id === explained.id);
      return (
        guess &&
        html`<section class="panel stack tight explained">
          <${GuessLine} session=${session} guess=${guess} />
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
    ${recap.candidates.length > 0 && html`<${CandidatesChart} round=${round} counts=${recap.candidates} />`}
    ${!misplaced.length && !recap.note && html`<p class="hint">${say("No named card was placed against the rule.")}</p>`}`;
  return html`<${Sheet} full title=${say("Recap of round {number}", { number: round.number })} onClose=${onClose}><${Loaded} from=${fetched}>${body}<//><//>`;
}

/** @param {{round: Api.Round}} props */
export function RecapButton({ round }) {
  const { open } = useTable();
  if (!round.deck || !round.outcome?.rule) return null;
  return html`<button class="button" onClick=${() => open(RecapSheet, { round })}><${Icon} name="chart" />${say("See the recap")}</button>`;
}
