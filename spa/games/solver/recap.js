import { Icon } from "../../components/icon.js";
import { Sheet } from "../../components/sheet.js";
import { Callout, Waiting } from "../../components/states.js";
import { useFetched } from "../../lib/fetched.js";
import { html } from "../../lib/html.js";
import { count, joinNames } from "../../lib/words.js";
import { useTable } from "../../session/table.js";
import { CardFace } from "./card-face.js";
import { GuessLine } from "./investigators.js";
import { Tracks } from "./tracks.js";

const [WIDTH, PLOT, TOP, BOTTOM] = [320, 90, 18, 20];

/** Counts fall from tens of thousands to one, so bars are drawn by the number of digits.
 * @param {{counts: readonly number[]}} props */
function CandidatesChart({ counts }) {
  const slot = WIDTH / Math.max(counts.length, 8);
  const last = counts.length - 1;
  const height = (/** @type {number} */ value) =>
    (PLOT * Math.log1p(value)) / Math.log1p(Math.max(1, ...counts));
  const spoken = counts.map((value, cards) => `${value} after ${count(cards, "card")}`).join(", ");
  return html`<figure class="chart">
    <figcaption>Candidate rules left after each card</figcaption>
    <svg viewBox="0 0 ${WIDTH} ${TOP + PLOT + BOTTOM}" role="img" aria-label=${spoken}>
      ${counts.map((value, cards) => {
        const [x, y] = [cards * slot, TOP + PLOT - height(value)];
        return html`<rect x=${x + 1} y=${y} width=${slot - 2} height=${height(value)} rx="2" />
          ${cards === 0 && html`<text x=${x + 1} y=${y - 5}>${value.toLocaleString()}</text>`}
          ${cards === last && last > 0 && html`<text x=${x + slot - 1} y=${y - 5} text-anchor="end">${value.toLocaleString()}</text>`}
          ${
            cards % Math.ceil(counts.length / 13) === 0 &&
            html`<text x=${x + slot / 2} y=${TOP + PLOT + 15} text-anchor="middle">${cards}</text>`
          }`;
      })}
    </svg>
    <p class="hint">Out of the rules that the app can think of, on a logarithmic scale.</p>
  </figure>`;
}

/** @param {{example: NonNullable<Api.Recap["guesses"][number]["counterexample"]>}} props */
function Counterexample({ example: { main_track: before, card, rule_accepts: accepts } }) {
  const { deck } = useTable();
  return html`<div class="stack tight">
    <div class="felt example">
      ${before.map((id) => html`<${CardFace} deck=${deck} id=${id} />`)}
      ${before.length > 0 && html`<${Icon} name="next" />`}
      <span class="latest"><${CardFace} deck=${deck} id=${card} /></span>
    </div>
    <p>
      ${before.length ? "After this main track" : "As the first card"}${", the rule "}
      <b>${accepts ? "accepts" : "refuses"}</b> the marked card, and the guess ${accepts ? "refuses" : "accepts"} it.
    </p>
  </div>`;
}

/** @param {{round: Api.Round, onClose: () => void}} props */
function RecapSheet({ round, onClose }) {
  const { live, session, deck } = useTable();
  const load = () => live.read("GET ~/rounds/{}/recap", { at: [round.number] });
  const { data: recap, problem } = useFetched(round.id, load);
  const title = `Recap of round ${round.number}`;
  if (!recap)
    return html`<${Sheet} full title=${title} onClose=${onClose}><${Waiting} problem=${problem} /><//>`;
  const { misplaced } = recap;
  return html`<${Sheet} full title=${title} onClose=${onClose}>
    <p class="secret-rule"><small>The rule</small><span class="written" dir="auto">${recap.rule}</span></p>
    ${recap.reading && recap.reading !== recap.rule && html`<p class="hint">Read as: ${recap.reading}</p>`}
    ${recap.note && html`<${Callout}>${recap.note}<//>`}
    ${
      misplaced.length > 0
        ? html`<${Callout} tone="warning">Placed against the rule: card ${joinNames(misplaced.map((position) => String(round.cards[position - 1].number)))}.<//>
          <${Tracks} session=${session} round=${round} deck=${deck} flagged=${{ positions: misplaced, word: "misplaced" }} />`
        : !recap.note && html`<${Callout} icon="check">No named card was placed against the rule.<//>`
    }
    ${recap.candidates.length > 0 && html`<${CandidatesChart} counts=${recap.candidates} />`}
    ${recap.guesses.length > 0 && html`<h3>The guesses</h3>`}
    ${recap.guesses.map(({ id, note, counterexample }) => {
      const guess = round.guesses.find((each) => each.id === id);
      return (
        guess &&
        html`<section class="panel stack tight explained">
        <${GuessLine} session=${session} guess=${guess} />
        ${counterexample && html`<${Counterexample} example=${counterexample} />`}
        ${note && html`<p class="hint">${note}</p>`}
      </section>`
      );
    })}
  <//>`;
}

/** @param {{round: Api.Round}} props */
export function RecapButton({ round }) {
  const { session, open } = useTable();
  if (!session.deck || !round.outcome?.rule) return null;
  return html`<button class="button" onClick=${() => open(RecapSheet, { round })}><${Icon} name="chart" />See the recap</button>`;
}
