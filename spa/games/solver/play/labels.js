// With no deck, a card can carry a few words. They are typed once, and tapped after that.
import { TextField } from "../../../components/fields.js";
import { Icon } from "../../../components/icon.js";
import { useDraft } from "../../../lib/draft.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useTable } from "../../../session/table.js";

const MOST_OFFERED = 40;

/** @param {string | null | undefined} label */
export function wordsOf(label) {
  return (label ?? "")
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
}

/** Most cards of a box differ, so their words come first: "red star" and "blue moon" also give "red moon".
 * @param {{label: string, quiet?: boolean, value: string, onValue: (value: string) => void}} props */
export function LabelField({ label, quiet, value, onValue }) {
  const labels = useTable().session.round?.labels ?? [];
  const words = [...new Set(labels.flatMap(wordsOf))].slice(0, MOST_OFFERED);
  const phrases = [...new Set(labels.filter((each) => wordsOf(each).length > 1))].slice(0, MOST_OFFERED);
  const chosen = wordsOf(value);
  /** @param {string} word */
  const toggle = (word) =>
    onValue(
      chosen.includes(word)
        ? chosen.filter((other) => other !== word).join(" ")
        : `${value.trim()} ${word}`.trim(),
    );
  /** @param {string} text
   * @param {boolean} pressed
   * @param {() => void} onClick */
  const chip = (text, pressed, onClick) =>
    html`<button key=${text} type="button" class="chip" dir="auto" aria-pressed=${pressed} onClick=${onClick}>${text}</button>`;
  return html`<div class="stack tight">
    ${
      words.length > 0 &&
      html`<div class="chips sideways" role="group" aria-label=${say("Labels used before")}>
        ${words.map((word) => chip(word, chosen.includes(word), () => toggle(word)))}
        ${!value.trim() && phrases.map((phrase) => chip(phrase, false, () => onValue(phrase)))}
      </div>`
    }
    <${TextField} label=${label} quiet=${quiet} placeholder=${say("Such as red star")} autocapitalize="none" value=${value} onValue=${onValue} />
  </div>`;
}

/** Whether this phone asks for a label with each card. It stays as it was left. */
export function useLabelling() {
  return useDraft(`${useTable().session.id}/labelling`, false);
}

export function LabelSwitch() {
  const [on, set] = useLabelling();
  return html`<button type="button" class="chip" aria-pressed=${on} onClick=${() => set(!on)}>
    <${Icon} name="tag" />${say("Label the cards")}</button>`;
}
