import { Icon } from "../../../components/icon.js";
import { Sheet } from "../../../components/sheet.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { usePending } from "../../../session/pending.js";
import { useTable } from "../../../session/table.js";
import { useLayoutEffect } from "../../../vendor/hooks.js";
import { ClueBoard } from "../clues/clue-board.js";
import { cardsOf } from "../clues/clues.js";
import { Display } from "./display.js";
import { teamTitle } from "../team-cover.js";

/** @typedef {import("../../../session/table.js").Table} Table */

/** @param {Table} table
 * @param {import("../team-cover.js").TeamProps} props
 * @param {number} slot
 * @param {string} card */
function openClues(table, props, slot, card) {
  const extra = html`<button class="button quiet" onClick=${() => table.open(SlotSheet, { slot })}>
    ${say("Slot {slot} holds another card", { slot })}</button>`;
  table.open(ClueBoard, { ...props, card, extra });
}

/** A tap on a slot asks for its card's number. Once that is known, it goes to the card's clues.
 * @param {Table} table
 * @param {Api.Chapter} chapter
 * @param {number} slot From 1.
 * @param {string | null} card */
function openSlot(table, chapter, slot, card) {
  const own = chapter.teams.filter((team) => table.holds(team.players));
  if (card && own.length === 1) openClues(table, { chapter, team: own[0] }, slot, card);
  else table.open(SlotSheet, { slot });
}

/** The card in each slot that is taken, with the numbers that wait in this phone's outbox. */
function useSlots() {
  const { chapter } = useTable().session;
  const queued = usePending("PUT ~/displays/{}/slots/{}", [chapter?.number ?? 0]);
  const slots = [...(chapter?.display.slots ?? [])];
  for (const { at, body } of queued) if (Number(at[1]) <= slots.length) slots[Number(at[1]) - 1] = body.card;
  return slots;
}

/** @param {{chapter: Api.Chapter}} props */
export function TableDisplay({ chapter }) {
  const table = useTable();
  const slots = useSlots();
  const open = (/** @type {number} */ slot) => openSlot(table, chapter, slot, slots[slot - 1]);
  return html`<${Display} display=${{ ...chapter.display, slots }} onSlot=${table.plays ? open : undefined} />`;
}

/** @param {{slot: number, onClose: () => void}} props */
function SlotSheet({ slot, onClose }) {
  const table = useTable();
  const { chapter } = table.session;
  const slots = useSlots();
  const taken = chapter && slot <= slots.length;
  useLayoutEffect(() => void (taken || onClose()), [taken]);
  if (!taken) return null;
  const current = slots[slot - 1];

  /** @param {string | null} card */
  const name = (card) => {
    const terms = {
      label: say("Card number for slot {slot}", { slot }),
      entered: { card: say("Card number") },
    };
    if (card !== current)
      table.live.write("PUT ~/displays/{}/slots/{}", { at: [chapter.number, slot], body: { card } }, terms);
    onClose();
  };
  return html`<${Sheet} title=${current ? say("Card {card}, in slot {slot}", { card: current, slot }) : say("Which card is in slot {slot}?", { slot })} onClose=${onClose}>
    <div class="chips even">
      ${
        current &&
        chapter.teams
          .filter((team) => table.holds(team.players))
          .map(
            (
              team,
            ) => html`<button class="chip" onClick=${() => openClues(table, { chapter, team }, slot, current)}>
              <${Icon} name="cards" />${teamTitle({ chapter, team }, "clues")}</button>`,
          )
      }
    </div>
    <div class="card-grid" role="group" aria-label=${say("The card’s number")}>
      ${cardsOf(chapter).map(
        (card) => html`<button aria-label=${say("Card {card}", { card })} aria-pressed=${card === current}
          disabled=${card !== current && slots.includes(card)} onClick=${() => name(card)}>${card}</button>`,
      )}
    </div>
    ${current && html`<button class="button quiet" onClick=${() => name(null)}>${say("Forget the number")}</button>`}
  <//>`;
}
