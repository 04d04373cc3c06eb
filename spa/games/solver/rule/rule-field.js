import { Choice, TextBox } from "../../../components/fields.js";
import { Callout } from "../../../components/states.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { clearProblems } from "../../../lib/notices.js";
import { useState } from "../../../vendor/hooks.js";
import { Composer } from "./composer.js";
import { Offers } from "./offers.js";
import { ReadAs, useReading } from "./read-back.js";
import { UNBUILT, useBuilt } from "./rule-draft.js";
import { Suggestions } from "./suggestions.js";

const TOOLS = [
  { value: "build", label: say("Type or build it") },
  { value: "ideas", label: say("Suggest one") },
];

/** @typedef {object} Props
 * @property {string} label
 * @property {string | null} deck With none, the text is only text.
 * @property {string} home The key of the text's draft.
 * @property {string} value
 * @property {(text: string) => void} onValue
 * @property {boolean} [suggests] For a Master.
 * @property {Pick<Api.Result<"GET ~/rounds/{}/secret">, "rule" | "reading" | "formula">} [stored] The rule in
 *   force. Its formula stands, so its text is not read again.
 * @property {boolean} [waiting] The text is the rule in force, and `stored` is on its way.
 * @property {boolean} [lenient] A person judges, so the referee need not be able to read it.
 * @property {Api.Round} [tried] The round whose cards the offered readings are tried on, where that is allowed.
 * @property {boolean} [quiet] The label is shown only inside the empty box. */

/** A rule, a guess or an idea: typed, built by tapping, or both in turn. No tap loses what was typed.
 * @param {Props} props */
export function RuleField({
  label,
  deck,
  home,
  value,
  onValue,
  suggests,
  stored,
  waiting,
  lenient,
  tried,
  quiet,
}) {
  const [tool, setTool] = useState("build");
  const [attribute, setAttribute] = useState(/** @type {string | undefined} */ (undefined));
  const [kept, setBuilt] = useBuilt(home);
  const built = kept.text === value && (kept.tree || kept.typed) ? kept : { ...UNBUILT, typed: value };
  const { tree, typed } = built;
  const known =
    stored?.rule === value && stored.formula
      ? { reading: stored.reading ?? value, formula: stored.formula }
      : null;
  const { data, problem } = useReading(deck, tree || known || waiting ? "" : value);
  const read = known ?? data;

  /** @param {string} text */
  function type(text) {
    clearProblems();
    setBuilt(UNBUILT);
    onValue(text);
  }
  /** @param {Omit<import("./rule-draft.js").Built, "typed">} next */
  function tap(next) {
    clearProblems();
    setBuilt({ ...next, typed });
    onValue(next.text);
    setTool("build");
  }
  /** @param {string} text
   * @param {import("./rule-draft.js").Formula | null} formula */
  const take = (text, formula) => tap(formula ? { text, formula, tree: formula } : { text });

  function readBack() {
    if (read) {
      return html`<${Callout} icon="check"
          ><${ReadAs} reading=${read.reading}
        /><//>
        <div class="chips">
          <button
            type="button"
            class="chip"
            onClick=${() => take(read.reading, read.formula)}
          >
            ${say("Change it by tapping")}
          </button>
        </div>`;
    }
    if (!problem) return html`<p class="hint">${say("Reading…")}</p>`;
    const { offers, passing, message } = problem;
    const optional = lenient && !passing;
    const build = () => {
      setAttribute(problem.attribute);
      tap({ text: "" });
    };
    return html`${optional && html`<p class="hint">${say("The app can’t read this, which is fine: a person judges.")}</p>`}
      ${
        offers.length
          ? html`<${Offers}
              offers=${offers}
              tried=${tried}
              onPick=${(/** @type {import("./offers.js").Offer} */ { reading, formula }) => tap({ text: reading, formula })}
            />`
          : !optional && html`<${Callout} tone="warning">${message}<//>`
      }
      <button type="button" class="button quiet" onClick=${build}>
        ${say("Build it by tapping")}
      </button>`;
  }

  const putBack =
    typed !== value &&
    typed.trim() &&
    html`<button
      type="button"
      class="button quiet"
      onClick=${() => type(typed)}
    >
      <span class="clamp" dir="auto"
        >${say("Put back “{text}”", { text: typed })}</span
      >
    </button>`;
  const box = html`<${TextBox}
    label=${label}
    quiet=${quiet}
    autocapitalize="none"
    value=${value}
    onValue=${type}
    placeholder=${deck ? say("Type it, or tap below") : undefined}
  />`;
  if (!deck)
    return html`${box}${putBack}${
      suggests &&
      html`<h3>${say("Need an idea?")}</h3>
        <${Suggestions} deck=${null} onPick=${take} />`
    }`;

  const tools =
    suggests &&
    html`<${Choice}
      quiet
      label=${say("Help with the rule")}
      options=${TOOLS}
      value=${tool}
      onValue=${setTool}
    />`;
  if (tool === "ideas") return html`${tools}<${Suggestions} deck=${deck} onPick=${take} />`;
  return html` ${tools} ${!tree && box}
    ${!tree && value.trim() && html`<div class="stack tight read-back" aria-live="polite">${readBack()}</div>`}
    ${
      (tree || !value.trim()) &&
      html`<${Composer}
        deck=${deck}
        tree=${tree}
        opensAt=${attribute}
        onTree=${(/** @type {unknown} */ next) => tap({ tree: next, text: "" })}
        onOutline=${(/** @type {import("./outline.js").Outline} */ { reading, formula }) => tap({ tree, formula, text: reading ?? "" })}
      />`
    }
    <div class="chips">
      ${tree && html`<button type="button" class="button quiet" onClick=${() => tap({ text: "" })}>${say("Start again")}</button>`}
      ${tree && value && !putBack && html`<button type="button" class="button quiet" onClick=${() => type(value)}>${say("Type instead")}</button>`}
      ${putBack}
    </div>`;
}
