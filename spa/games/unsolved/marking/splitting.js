// Splitting an answer while marking: in one tap as the server proposes, or between any two words.
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useState } from "../../../vendor/hooks.js";

/** @typedef {{answer: import("../answers/answers.js").Shown, onSplit: (texts: string[]) => void}} Props */

// Japanese and Chinese have no spaces, so they can be cut after any character.
const WORD = /[\u3040-\u30ff\u3400-\u9fff]|[^\s,/\u3040-\u30ff\u3400-\u9fff]+/g;

/** @param {Props & {words: RegExpMatchArray[], onCancel: () => void}} props */
function Cutter({ answer, words: [first, ...later], onSplit, onCancel }) {
  const [cuts, setCuts] = useState(/** @type {number[]} */ ([]));
  /** @param {number} at */
  const toggle = (at) =>
    setCuts(cuts.includes(at) ? cuts.filter((cut) => cut !== at) : [...cuts, at].sort((a, b) => a - b));
  const texts = [0, ...cuts].map((at, index) =>
    String(answer.text)
      .slice(at, cuts[index])
      .replace(/[\s,/]+$/, ""),
  );
  return html`<div class="stack tight cutter">
    <p class="hint">${say("Tap the word that starts each new part.")}</p>
    <div class="chips" dir="auto">
      <span>${first[0]}</span>
      ${later.map(
        ({ 0: word, index = 0 }) =>
          html`<button class="chip" aria-pressed=${cuts.includes(index)} onClick=${() => toggle(index)}>${word}</button>`,
      )}
    </div>
    <div class="chips">
      ${cuts.length > 0 && html`<${SplitButton} texts=${texts} onSplit=${onSplit} />`}
      <button class="button quiet" onClick=${onCancel}>${say("Cancel")}</button>
    </div>
  </div>`;
}

/** @param {{texts: string[], onSplit: Props["onSplit"]}} props */
function SplitButton({ texts, onSplit }) {
  return html`<button class="chip" onClick=${() => onSplit(texts)}>${say("Split: {parts}", { parts: texts.join(" | ") })}</button>`;
}

/** An answer's text, with the ways to split it.
 * @param {Props} props */
export function Splittable({ answer, onSplit }) {
  const [cutting, setCutting] = useState(false);
  const words = [...String(answer.text).matchAll(WORD)];
  const saved = answer.pending !== "new";
  if (cutting)
    return html`<${Cutter} answer=${answer} words=${words} onSplit=${onSplit} onCancel=${() => setCutting(false)} />`;
  return html`<div class="splittable">
    <p class="written" dir="auto">${answer.text}</p>
    ${saved && words.length > 1 && html`<button class="button quiet" onClick=${() => setCutting(true)}>${say("Cut…")}</button>`}
    </div>
    ${answer.pieces?.length > 0 && html`<${SplitButton} texts=${answer.pieces.map(({ text }) => text)} onSplit=${onSplit} />`}`;
}
