import { say } from "../lib/language.js";
import { html } from "../lib/html.js";
import { route } from "../lib/router.js";
import { Store, useStore } from "../lib/store.js";
import { Sheet } from "./sheet.js";

/** @typedef {{text: string, yes: string, answer: (agreed: boolean) => void}} Question */

const question = new Store(/** @type {Question | null} */ (null));
route.watch(() => question.value?.answer(false));

/** Asks first. Only for what cannot be taken back.
 * @param {string} text
 * @param {string} yes The label of the button that goes ahead.
 * @returns {Promise<boolean>} */
export function agreed(text, yes) {
  return new Promise((resolve) => {
    question.value?.answer(false);
    const answer = (/** @type {boolean} */ choice) => {
      question.set(null);
      resolve(choice);
    };
    question.set({ text, yes, answer });
  });
}

export function Confirmation() {
  const asked = useStore(question);
  if (!asked) return null;
  // Cancel takes the bottom row, where the thumb already is.
  const footer = html`
    <button class="button primary" onClick=${() => asked.answer(true)}>${asked.yes}</button>
    <button class="button" onClick=${() => asked.answer(false)}>${say("Cancel")}</button>`;
  return html`<${Sheet} title=${say("Are you sure?")} onClose=${() => asked.answer(false)} footer=${footer}>
    <p class="lead">${asked.text}</p>
  <//>`;
}
