import { Choice, TextBox } from "../../components/fields.js";
import { Callout } from "../../components/states.js";
import { call } from "../../lib/api.js";
import { useFetched } from "../../lib/fetched.js";
import { html } from "../../lib/html.js";
import { useEffect, useState } from "../../vendor/hooks.js";
import { Composer } from "./composer.js";

const PAUSE_BEFORE_READING_MS = 350;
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
 * @param {{deck: string, text: string, lenient?: boolean, asMaster: boolean, onValue: (text: string) => void}} props */
function ReadBack({ deck, text, lenient, asMaster, onValue }) {
  const [rule, setRule] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setRule(text), PAUSE_BEFORE_READING_MS);
    return () => clearTimeout(timer);
  }, [text]);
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
    onValue(suggestion.includes(" ") ? suggestion : mended);
  }
  return html`
    <${Callout} tone="warning">${problem?.message}${problem?.column && html`<${Pointer} text=${rule} column=${problem.column} />`}<//>
    <div class="chips">
      ${problem?.suggestions.map((suggestion) => html`<button class="chip" onClick=${() => take(suggestion)}>${suggestion}</button>`)}
    </div>`;
}

/** A rule or a guess: typed, built by tapping, or for a Master taken from `ideas`.
 * @param {{label: string, deck: string, value: string, onValue: (text: string) => void, ideas?: Children,
 *   lenient?: boolean}} props A lenient field accepts text that the referee cannot read. */
export function RuleField({ label, deck, value, onValue, ideas, lenient }) {
  const [tool, setTool] = useState("build");
  return html`
    <${TextBox} label=${label} rows="2" autocapitalize="none" value=${value} onValue=${onValue} />
    <div class="stack tight read-back" aria-live="polite">
      <${ReadBack} deck=${deck} text=${value} lenient=${lenient} asMaster=${Boolean(ideas)} onValue=${onValue} />
    </div>
    ${ideas && html`<${Choice} quiet label="Help with the rule" options=${TOOLS} value=${tool} onValue=${setTool} />`}
    ${tool === "ideas" ? ideas : html`<${Composer} deck=${deck} onRule=${onValue} />`}`;
}
