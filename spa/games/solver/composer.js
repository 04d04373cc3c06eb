// Builds a rule from the server's phrases, one gap at a time, so that nobody has to type or learn the grammar.
import { Select } from "../../components/fields.js";
import { Waiting } from "../../components/states.js";
import { html } from "../../lib/html.js";
import { usePhrases } from "../../lib/reference.js";
import { useState } from "../../vendor/hooks.js";

/** @typedef {Api.Listed<"GET /rules/phrases">} Group */
/** @typedef {{accepts: Group["kind"][], ask: string}} Gap */
/** @typedef {{pieces: (string | Gap)[], plain: boolean}} Sentence A plain one holds only tests of the card itself. */

/** @type {Record<"start" | "test" | "condition" | "then" | "otherwise", Gap>} */
const GAPS = {
  start: { accepts: ["card", "pattern"], ask: "The card must be…" },
  test: { accepts: ["card"], ask: "Pick the next test" },
  condition: { accepts: ["earlier", "card"], ask: "If…" },
  then: { accepts: ["card"], ask: "Then the card must be…" },
  otherwise: { accepts: ["card"], ask: "Otherwise it must be…" },
};
/** @type {Sentence} */
const BLANK = { pieces: [GAPS.start], plain: true };
/** @type {Sentence} */
const CONDITIONAL = {
  pieces: ["if ", GAPS.condition, " then ", GAPS.then, ", otherwise ", GAPS.otherwise],
  plain: false,
};

/** @param {Sentence} sentence */
const gapIn = ({ pieces }) => pieces.find((piece) => typeof piece !== "string");

/** @param {Sentence} sentence
 * @param {Group["kind"]} kind
 * @param {string} text
 * @returns {Sentence} */
function fill(sentence, kind, text) {
  const gap = gapIn(sentence);
  const phrase = gap === GAPS.start || kind === "earlier" ? text : `(${text})`;
  return {
    pieces: sentence.pieces.map((piece) => (piece === gap ? phrase : piece)),
    plain: sentence.plain && kind === "card",
  };
}

/** The ways to go on from a finished rule.
 * @param {Sentence} sentence
 * @returns {[string, Sentence][]} */
function extensions({ pieces, plain }) {
  if (pieces[0] === CONDITIONAL.pieces[0]) return [];
  const rule = `(${pieces.join("")})`;
  /** @type {[string, Sentence][]} */
  const all = [
    ["And…", { pieces: [`${rule} and `, GAPS.test], plain }],
    ["Or…", { pieces: [`${rule} or `, GAPS.test], plain }],
    ["The opposite", { pieces: [`not ${rule}`], plain }],
  ];
  return plain ? all : all.slice(0, 1);
}

/** @param {{deck: string, onRule: (text: string) => void}} props */
export function Composer({ deck, onRule }) {
  const { data: groups, problem } = usePhrases(deck);
  const [steps, setSteps] = useState([BLANK]);
  const [title, setTitle] = useState("");
  if (!groups) return html`<${Waiting} problem=${problem} />`;
  const sentence = steps[steps.length - 1];
  const gap = gapIn(sentence);
  const offered = gap?.accepts.flatMap((kind) => groups.filter((group) => group.kind === kind)) ?? [];
  const group = offered.find((each) => each.title === title) ?? offered.at(0);

  /** An unfinished sentence empties the field, so that half a rule is never sent as a whole one.
   * @param {Sentence[]} next */
  function show(next) {
    const latest = next[next.length - 1];
    setSteps(next);
    onRule(gapIn(latest) ? "" : latest.pieces.join(""));
  }
  /** @param {string} label
   * @param {Sentence} next */
  const step = (label, next) =>
    html`<button type="button" class="chip" onClick=${() => show([...steps, next])}>${label}</button>`;

  return html`<section class="panel stack composer" aria-label="Build by tapping">
    ${
      gap &&
      sentence !== BLANK &&
      html`<p class="written">
      ${sentence.pieces.map((piece) => (typeof piece === "string" ? piece : html`<span class="gap ${piece === gap ? "next" : ""}">?</span>`))}
    </p>`
    }
    <h3 aria-live="polite">${gap?.ask ?? (extensions(sentence).length ? "Done. Or go on:" : "Done.")}</h3>
    ${
      group &&
      html`<${Select} quiet label="Kind of test" value=${group.title} onValue=${setTitle}
        options=${offered.map((each) => ({ value: each.title, label: each.title }))} />
      <div class="chips" role="group" aria-label="Phrases">
        ${group.phrases.map(({ label, text }) => step(label, fill(sentence, group.kind, text)))}
      </div>`
    }
    <div class="chips">
      ${sentence === BLANK && step("If… then… otherwise…", CONDITIONAL)}
      ${!gap && extensions(sentence).map(([label, next]) => step(label, next))}
      ${
        steps.length > 1 &&
        html`<button type="button" class="button quiet" onClick=${() => show(steps.slice(0, -1))}>Back</button>
        <button type="button" class="button quiet" onClick=${() => show([BLANK])}>Start again</button>`
      }
    </div>
  </section>`;
}
