import { html } from "../../../lib/html.js";
import { say, sayCount, sayIn } from "../../../lib/language.js";
import { playerName } from "../../../lib/words.js";

/** @param {{chapter: Api.Chapter, children: Children}} props */
export function ChapterProgress({ chapter: { number, round, rounds, lead, cards_left: left }, children }) {
  return html`<section class="panel file stack tight" aria-label=${say("Chapter {number}", { number })}>
    <div class="split">
      <h2>${say("Chapter {number}", { number })}</h2>
      <p class="hint">${lead ? sayCount("{count} card left", "{count} cards left", left) : say("Investigation over")}</p>
    </div>
    ${lead && html`<progress max=${rounds} value=${round - 1} aria-label=${say("Rounds played")}></progress>${children}`}
  </section>`;
}

/** @param {{session: Api.Session, chapter: Api.Chapter}} props */
export function RoundFigures({ session, chapter: { round, rounds, lead, deal } }) {
  return html`<dl class="stats">
    <div><dt>${say("Round")}</dt><dd>${say("{round} of {rounds}", { round, rounds })}</dd></div>
    <div class="wide"><dt>${sayIn("the player who leads a round", "Lead")}</dt><dd>${playerName(session, lead)}</dd></div>
    <div><dt>${sayIn("how many cards are dealt", "Deal")}</dt><dd>${deal}</dd></div>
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
    const label = card
      ? say("Slot {slot}: card {card}", { slot: index + 1, card })
      : say("Slot {slot}: enter the card’s number", { slot: index + 1 });
    return html`<button key=${index} class=${look} aria-label=${label} onClick=${() => onSlot(index + 1)}>${card ?? "?"}</button>`;
  }
  return html`<section class="display" aria-label=${sayIn("the cards that lie face up", "Display")}>
    <div class="split">
      <h2>${sayIn("the cards that lie face up", "Display")}</h2>
      <p class="hint">${free ? sayCount("{count} slot left", "{count} slots left", free) : say("Full")}</p>
    </div>
    <div class="slots" role=${onSlot ? "group" : "img"} aria-label=${say("{used} of {limit} slots used", { used, limit })}>
      ${Array.from({ length: limit }, slot)}
    </div>
  </section>`;
}
