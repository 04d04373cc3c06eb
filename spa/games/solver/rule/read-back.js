import { Callout } from "../../../components/states.js";
import { call } from "../../../lib/api.js";
import { useFetched } from "../../../lib/fetched.js";
import { html } from "../../../lib/html.js";
import { language, say } from "../../../lib/language.js";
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
  return html`<b>${say("Read as:")}</b> ${reading}`;
}

/** Why a text was not read, with the word marked, and whole texts that may have been meant.
 * Those are English, so they would not help in another language.
 * @param {{text: string, problem: import("../../../lib/api.js").Problem, onReplace: (text: string) => void}} props */
export function NotRead({ text, problem: { message, column, suggestions, code }, onReplace }) {
  if (language !== "en" && code === "rule_not_understood")
    return html`<${Callout} tone="warning">${say("The app can’t read this. Typed rules are English only, but you can build any rule by tapping.")}<//>`;
  const letters = [...text];
  const start = (column ?? 1) - 1;
  const [, word, rest] = /^(\S*)([^]*)$/.exec(letters.slice(start).join("")) ?? [];
  return html`
    <${Callout} tone="warning">
      ${message}
      ${column && html`<span class="written pointer">${letters.slice(0, start).join("")}<mark>${word || " …"}</mark>${rest}</span>`}
    <//>
    <div class="chips">
      ${suggestions.map((meant) => html`<button type="button" class="chip" onClick=${() => onReplace(meant)}>${meant}</button>`)}
    </div>`;
}
