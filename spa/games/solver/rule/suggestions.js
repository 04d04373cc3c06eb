import { Choice } from "../../../components/fields.js";
import { Sheet } from "../../../components/sheet.js";
import { Loaded } from "../../../components/states.js";
import { call } from "../../../lib/api.js";
import { useFetched } from "../../../lib/fetched.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useTable } from "../../../session/table.js";
import { useState } from "../../../vendor/hooks.js";

/** @type {{value: Api.Difficulty, label: string}[]} */
export const DIFFICULTIES = [
  { value: "easy", label: say("Easy") },
  { value: "medium", label: say("Medium") },
  { value: "hard", label: say("Hard") },
];

/** @param {{deck: string | null, onPick?: (rule: string, formula: import("./rule-draft.js").Formula | null) => void}} props */
export function Suggestions({ deck, onPick }) {
  const [difficulty, setDifficulty] = useState(DIFFICULTIES[0].value);
  const [batch, setBatch] = useState(0);
  async function load() {
    if (deck) return (await call("GET /rules/suggestions", { query: { deck, difficulty } })).items;
    const { items } = await call("GET /rules/ideas", {});
    return items
      .filter((idea) => idea.difficulty === difficulty)
      .map(({ text }) => ({ reading: text, formula: null }));
  }
  const fetched = useFetched(difficulty, load, batch);
  const { data } = fetched;
  return html`<section class="stack" aria-label=${say("Suggested rules")}>
    <${Choice} quiet label=${say("Difficulty")} options=${DIFFICULTIES} value=${difficulty} onValue=${setDifficulty}
      hint=${!deck && say("Fit these to the cards in your box.")} />
    <${Loaded} from=${fetched} />
    ${data?.length === 0 && html`<p class="hint">${say("This deck has no such rule.")}</p>`}
    <ul class="list">
      ${data?.map(
        ({ reading, formula }) =>
          html`<li><${onPick ? "button" : "p"} class="row" onClick=${onPick && (() => onPick(reading, formula))}>${reading}<//></li>`,
      )}
    </ul>
    ${deck && html`<button type="button" class="button" onClick=${() => setBatch(batch + 1)}>${say("Other ideas")}</button>`}
  </section>`;
}

/** @param {{onClose: () => void}} props */
export function SuggestionsSheet({ onClose }) {
  return html`<${Sheet} full title=${say("Ideas for a rule")} onClose=${onClose}><${Suggestions} deck=${useTable().session.deck} /><//>`;
}
