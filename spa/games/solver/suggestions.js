import { Choice } from "../../components/fields.js";
import { Sheet } from "../../components/sheet.js";
import { Waiting } from "../../components/states.js";
import { call } from "../../lib/api.js";
import { useFetched } from "../../lib/fetched.js";
import { html } from "../../lib/html.js";
import { useTable } from "../../session/table.js";
import { useState } from "../../vendor/hooks.js";

/** @type {{value: Api.Difficulty, label: string}[]} */
export const DIFFICULTIES = [
  { value: "easy", label: "Easy" },
  { value: "medium", label: "Medium" },
  { value: "hard", label: "Hard" },
];

/** @param {{deck: string | null, onPick?: (rule: string) => void}} props */
export function Suggestions({ deck, onPick }) {
  const [difficulty, setDifficulty] = useState(DIFFICULTIES[0].value);
  const [batch, setBatch] = useState(0);
  const load = () => call("GET /rules/suggestions", { query: { deck: deck ?? "shapes", difficulty } });
  const { data, problem } = useFetched(difficulty, load, batch);
  return html`<section class="stack" aria-label="Suggested rules">
    <${Choice} quiet label="Difficulty" options=${DIFFICULTIES} value=${difficulty} onValue=${setDifficulty}
      hint=${!deck && "These are for our own deck of coloured shapes. Adapt them to your cards."} />
    ${!data && html`<${Waiting} problem=${problem} />`}
    ${data?.items.length === 0 && html`<p class="hint">This deck has no such rule.</p>`}
    <ul class="list">
      ${data?.items.map(
        ({ rule }) =>
          html`<li><${onPick ? "button" : "p"} class="row" onClick=${onPick && (() => onPick(rule))}>${rule}<//></li>`,
      )}
    </ul>
    <button type="button" class="button" onClick=${() => setBatch(batch + 1)}>Other ideas</button>
  </section>`;
}

/** @param {{onClose: () => void}} props */
export function SuggestionsSheet({ onClose }) {
  return html`<${Sheet} full title="Ideas for a rule" onClose=${onClose}><${Suggestions} deck=${useTable().session.deck} /><//>`;
}
