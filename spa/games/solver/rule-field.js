import { Choice, TextBox } from "../../components/fields.js";
import { Callout } from "../../components/states.js";
import { call } from "../../lib/api.js";
import { useDraft } from "../../lib/draft.js";
import { useFetched } from "../../lib/fetched.js";
import { html } from "../../lib/html.js";
import { useState } from "../../vendor/hooks.js";
import { Composer } from "./composer.js";
import { useSettled } from "./settled.js";

const TOOLS = [
  { value: "build", label: "Build by tapping" },
  { value: "ideas", label: "Suggest one" },
];

/** The text with the word that stopped the referee marked.
 * @param {{text: string, column: number}} props */
function Pointer({ text, column }) {
  const letters = [...text];
  const [, word, rest] = /^(\S*)([^]*)$/.exec(letters.slice(column - 1).join("")) ?? [];
  return html`<span class="written pointer">${letters.slice(0, column - 1).join("")}<mark>${word || " …"}</mark>${rest}</span>`;
}

/** How the referee understands a text, before anything depends on it.
 * @param {{deck: string, text: string, lenient?: boolean, asMaster: boolean, onMend: (text: string) => void,
 *   onReplace: (text: string) => void}} props */
function ReadBack({ deck, text, lenient, asMaster, onMend, onReplace }) {
  const rule = useSettled(text);
  const { data, problem } = useFetched(rule.trim() || null, () =>
    call("POST /rules/readings", { body: { deck, rule } }),
  );
  if (rule !== text || !(data || problem))
    return html`<p class="hint">${text.trim() ? "Reading…" : "Type it, or build it below."}</p>`;
  if (data) {
    return html`<${Callout} icon="check"><b>Read as:</b> ${data.reading}<//>
      ${asMaster && data.warnings.map((warning) => html`<${Callout} tone="warning">${warning}<//>`)}`;
  }
  if (lenient) return html`<p class="hint">The app can’t read this, which is fine: you are the judge.</p>`;
  // A suggestion is either one word to put in the marked word's place, or a whole rule.
  /** @param {string} suggestion */
  function take(suggestion) {
    const letters = [...rule];
    const start = (problem?.column ?? 1) - 1;
    const mended =
      letters.slice(0, start).join("") +
      letters
        .slice(start)
        .join("")
        .replace(/^[\p{L}\p{N}]*/u, () => suggestion);
    if (suggestion.includes(" ")) onReplace(suggestion);
    else onMend(mended);
  }
  return html`
    <${Callout} tone="warning">${problem?.message}${problem?.column && html`<${Pointer} text=${rule} column=${problem.column} />`}<//>
    <div class="chips">
      ${problem?.suggestions
        .filter((suggestion) => !suggestion.includes("…"))
        .map(
          (suggestion) => html`<button class="chip" onClick=${() => take(suggestion)}>${suggestion}</button>`,
        )}
    </div>`;
}

/** A rule or a guess: typed, built by tapping, or for a Master taken from `ideas`.
 * @param {{label: string, deck: string | null, home: string, value: string, onValue: (text: string) => void,
 *   ideas?: (onPick: (text: string) => void) => Children, lenient?: boolean}} props `home` is the key of the text's
 *   draft. A lenient field accepts text that the referee cannot read. */
export function RuleField({ label, deck, home, value, onValue, ideas, lenient }) {
  const [tool, setTool] = useState("build");
  const [tapped, setTapped] = useDraft(`${home}/tapped`, { text: "", over: "" });
  const typed = tapped.text === value ? tapped.over : value;
  /** @param {string} text */
  function replace(text) {
    setTapped({ text, over: typed });
    onValue(text);
  }
  return html`
    <${TextBox} label=${label} rows="2" autocapitalize="none" value=${value} onValue=${onValue} />
    ${
      deck &&
      html`<div class="stack tight read-back" aria-live="polite">
      <${ReadBack} deck=${deck} text=${value} lenient=${lenient} asMaster=${Boolean(ideas)} onMend=${onValue} onReplace=${replace} />
    </div>`
    }
    ${
      typed !== value &&
      typed.trim() &&
      html`<button type="button" class="chip put-back" onClick=${() => onValue(typed)}>
        <span class="clamp" dir="auto">Put back “${typed}”</span></button>`
    }
    ${!deck && html`<h3>Need an idea?</h3>`}
    ${deck && ideas && html`<${Choice} quiet label="Help with the rule" options=${TOOLS} value=${tool} onValue=${setTool} />`}
    ${tool === "ideas" || !deck ? ideas?.(replace) : html`<${Composer} deck=${deck} onRule=${replace} />`}`;
}
