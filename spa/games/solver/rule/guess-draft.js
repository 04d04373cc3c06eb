// A guess's text belongs to the guess that it was typed for, even if the Master answers that one first, elsewhere.
import { draft, useDraft } from "../../../lib/draft.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { playerName } from "../../../lib/words.js";
import { useTable } from "../../../session/table.js";
import { useEffect } from "../../../vendor/hooks.js";
import { useCurrentRound } from "../current-round.js";

/** @typedef {object} Slot The guess that a player is about to make.
 * @property {{id: string, number: number}} round
 * @property {string} player
 * @property {number} index Where it will come among the round's guesses.
 * @property {number} card The position of the card that it follows.
 * @property {boolean} [finished] The player has handed the text in.
 * @property {string} [sent] The text that went with the guess, which is offered again if the guess is undone.
 * @property {boolean} [idea] It came from the scratchpad, so the guess's own box may hold something else. */

/** @param {Api.Round} round
 * @returns {Slot} */
export function slotIn({ id, number, turn, guesses, cards }) {
  return { round: { id, number }, player: String(turn), index: guesses.length, card: cards.length };
}

/** @param {Api.Session} session
 * @param {Slot} slot */
export const guessKey = (session, { round, player }) => `${session.id}/guess/${round.id}/${player}`;

/** @param {Api.Session} session */
const slotsKey = (session) => `${session.id}/guess-slots`;
/** By player.
 * @type {Record<string, Slot>} */
const NO_SLOTS = {};

/** @param {Api.Session} session
 * @param {Slot} slot */
export function keepSlot(session, slot) {
  const slots = draft(slotsKey(session), NO_SLOTS);
  slots.set({ ...slots.value, [slot.player]: slot });
}

/** The guess that has been recorded in a slot, from any phone.
 * @param {Slot} slot */
export function useMadeGuess({ round, player, index, card }) {
  const guess = useCurrentRound(round)?.guesses[index];
  return guess?.player === player && guess.after_card === card ? guess : undefined;
}

/** The text of this player's last guess from this phone, if that guess has been undone.
 * @param {Slot} next */
export function useUndoneText(next) {
  const [slots] = useDraft(slotsKey(useTable().session), NO_SLOTS);
  const last = slots[next.player] ?? next;
  return useMadeGuess(last) || last.round.id !== next.round.id ? undefined : last.sent;
}

/** @param {{slot: Slot}} props */
function LateText({ slot }) {
  const { live, session } = useTable();
  const key = guessKey(session, slot);
  const [typed, setText] = useDraft(key, "");
  const idea = slot.finished && slot.idea ? slot.sent : undefined;
  const text = idea ?? typed;
  const guess = useMadeGuess(slot);
  const waiting = guess && !guess.text && text.trim() !== "";
  function add() {
    if (!guess) return;
    keepSlot(session, { ...slot, finished: false, sent: text });
    const terms = { draft: idea ? undefined : key, label: say("The text of the guess") };
    live.write("PATCH ~/rounds/{}/guesses/{}", { at: [slot.round.number, guess.id], body: { text } }, terms);
  }
  useEffect(() => {
    if (waiting && slot.finished) add();
    else if (guess?.text && slot.finished) keepSlot(session, { ...slot, finished: false });
  }, [waiting, guess?.text, slot.finished]);
  if (!waiting || slot.finished) return null;
  return html`<div class="late-text stack tight">
    <p><small>${say("{name}’s guess was recorded without this text:", { name: playerName(session, slot.player) })}</small>${" "}
      <b class="clamp" dir="auto">${text}</b></p>
    <div class="chips even">
      <button type="button" class="chip" onClick=${() => setText("")}>${say("Drop it")}</button>
      <button type="button" class="chip" onClick=${add}>${say("Add it to the guess")}</button>
    </div>
  </div>`;
}

/** Adds text that was handed in to its guess, and asks about text that was left half typed. */
export function LateTexts() {
  const [slots] = useDraft(slotsKey(useTable().session), NO_SLOTS);
  return Object.values(slots).map((slot) => html`<${LateText} key=${slot.player} slot=${slot} />`);
}
