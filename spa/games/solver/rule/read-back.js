import { call } from "../../../lib/api.js";
import { useFetched } from "../../../lib/fetched.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useSettled } from "../play/settled.js";

/** How the referee understands a typed text, once the typing pauses.
 * @param {string | null} deck
 * @param {string} text */
export function useReading(deck, text) {
  const rule = useSettled(text);
  const wanted = deck && rule === text && rule.trim();
  const load = () => call("POST /rules/readings", { body: { deck: String(deck), rule } });
  return useFetched(wanted ? `${deck}/${rule}` : null, load);
}

/** @param {{reading: string}} props */
export function ReadAs({ reading }) {
  return html`<b>${say("Read as:")}</b> <span class="written">${reading}</span>`;
}
