import { Choice, submitting, TextField } from "../../../components/fields.js";
import { IconButton } from "../../../components/icon.js";
import { Sheet } from "../../../components/sheet.js";
import { Empty, Waiting } from "../../../components/states.js";
import { useFetched } from "../../../lib/fetched.js";
import { html } from "../../../lib/html.js";
import { say, sayCount } from "../../../lib/language.js";
import { listed, playerName } from "../../../lib/words.js";
import { useTable } from "../../../session/table.js";
import { useState } from "../../../vendor/hooks.js";

/** @typedef {Api.Listed<"GET ~/chapters/{}/rounds">} Played */

/** @param {{chapter: number, round: Played, onDone: () => void}} props */
function Correction({ chapter, round, onDone }) {
  const { live } = useTable();
  const [displayed, setDisplayed] = useState(round.displayed);
  const [typed, setTyped] = useState(round.cards.join(" "));
  const options = Array.from({ length: round.dealt + 1 }, (_, value) => ({ value, label: value }));
  async function save() {
    const body = { displayed, cards: typed.split(/[\s,.;]+/).filter(Boolean) };
    const { problem } = await live.write("PATCH ~/chapters/{}/rounds/{}", {
      at: [chapter, round.number],
      body,
    });
    if (!problem) onDone();
  }
  return html`<form class="stack editor" onSubmit=${submitting(save)}>
    <${Choice} label=${say("Cards displayed")} options=${options} value=${displayed} onValue=${setDisplayed} />
    <${TextField} label=${say("Their numbers (optional)")} inputmode="decimal" value=${typed} onValue=${setTyped} />
    <button class="button primary">${say("Save the correction")}</button>
  </form>`;
}

/** @param {{number: number, onClose: () => void}} props */
export function RoundsSheet({ number, onClose }) {
  const { live, session, plays } = useTable();
  const [editing, setEditing] = useState(0);
  const load = () => live.list("GET ~/chapters/{}/rounds", { at: [number] });
  const { data: rounds, problem } = useFetched(`rounds/${number}`, load, session.revision);
  return html`<${Sheet} title=${say("Rounds of chapter {number}", { number })} onClose=${onClose}>
    ${!rounds && html`<${Waiting} problem=${problem} />`}
    ${rounds?.length === 0 && html`<${Empty} icon="cards" title=${say("No round has been played")} />`}
    <ul class="list">
      ${rounds?.map(
        (round) => html`<li key=${round.number}>
          <div class="row">
            <span class="row-text">
              <b>${say("Round {number}: {displayed} of {dealt} displayed", { number: round.number, displayed: round.displayed, dealt: round.dealt })}</b>
              <small>${say("{name} led", { name: playerName(session, round.lead) })}${round.cards.length > 0 && ` · ${sayCount("Card {cards}", "Cards {cards}", round.cards.length, { cards: listed(round.cards.map(String)) })}`}</small>
            </span>
            ${
              plays &&
              html`<${IconButton} icon=${editing === round.number ? "minus" : "pen"} label=${say("Correct round {number}", { number: round.number })}
              onClick=${() => setEditing(editing === round.number ? 0 : round.number)} />`
            }
          </div>
          ${editing === round.number && html`<${Correction} chapter=${number} round=${round} onDone=${() => setEditing(0)} />`}
        </li>`,
      )}
    </ul>
  <//>`;
}
