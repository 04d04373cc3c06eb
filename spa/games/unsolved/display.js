import { html } from "../../lib/html.js";
import { count, playerName } from "../../lib/words.js";

/** @param {{chapter: Api.Chapter, children: Children}} props */
export function ChapterProgress({ chapter: { number, round, rounds, lead, cards_left: left }, children }) {
  return html`<section class="panel file stack tight" aria-label="Chapter ${number}">
    <div class="split">
      <h2>Chapter ${number}</h2>
      <p class="hint">${lead ? `${count(left, "card")} left` : "Investigation over"}</p>
    </div>
    ${lead && html`<progress max=${rounds} value=${round - 1} aria-label="Rounds played"></progress>${children}`}
  </section>`;
}

/** @param {{session: Api.Session, chapter: Api.Chapter}} props */
export function RoundFigures({ session, chapter: { round, rounds, lead, deal } }) {
  return html`<dl class="stats">
    <div><dt>Round</dt><dd>${round} <small>of ${rounds}</small></dd></div>
    <div class="wide"><dt>Lead</dt><dd>${playerName(session, lead)}</dd></div>
    <div><dt>Deal</dt><dd>${deal}</dd></div>
  </dl>`;
}

/** Every slot, so that the room left is seen without counting. A card shows its number, once someone has entered it.
 * @param {{display: Api.Chapter["display"], onSlot?: (slot: number) => void}} props Slots count from 1. */
export function Display({ display: { count: used, limit, slots }, onSlot }) {
  const free = limit - used;
  /** @param {unknown} _
   * @param {number} index */
  function slot(_, index) {
    const card = slots[index];
    if (index >= used) return html`<span key="free ${index}" class="slot"></span>`;
    const look = `slot taken ${card ? "" : "unnamed"}`;
    if (!onSlot) return html`<span key=${index} class=${look}>${card}</span>`;
    const label = card ? `Slot ${index + 1}: card ${card}` : `Slot ${index + 1}: enter the card’s number`;
    return html`<button key=${index} class=${look} aria-label=${label} onClick=${() => onSlot(index + 1)}>${card ?? "?"}</button>`;
  }
  return html`<section class="display" aria-label="Display">
    <div class="split">
      <h2>Display</h2>
      <p class="hint">${free ? `${count(free, "slot")} left` : "Full"}</p>
    </div>
    <div class="slots" role=${onSlot ? "group" : "img"} aria-label="${used} of ${limit} slots used">
      ${Array.from({ length: limit }, slot)}
    </div>
  </section>`;
}
