// What a phone says about a card before it is placed: a label, or taps on the keypad. If another phone places the
// card first, the name follows it there.
import { draft } from "../../../lib/draft.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useStore } from "../../../lib/store.js";
import { useTable } from "../../../session/table.js";
import { useEffect } from "../../../vendor/hooks.js";
import { pickedCard } from "../decks/card-picker.js";

// A label that is still being typed goes to its card in one piece.
const TYPING_PAUSE_MS = 1500;

/** @param {Api.Round} round */
function useNames(round) {
  const { live, session } = useTable();
  /** @param {number} position */
  const keyAt = (position) => `${session.id}/card/${round.id}/${position - 1}`;
  /** @param {number} position */
  const draftsAt = (position) => ({
    label: draft(`${session.id}/label/${round.id}/${position - 1}`, ""),
    picked: draft(keyAt(position), {}),
  });
  /** @param {Api.Play} play */
  function forget({ position }) {
    draftsAt(position).label.set("");
    draftsAt(position).picked.set({});
  }
  /** @param {Api.Play} play
   * @param {{card?: string, label?: string}} name */
  function rename(play, name) {
    const terms = { label: say("The change to card {number}", { number: play.number }) };
    live.write("PATCH ~/rounds/{}/cards/{}", { at: [round.number, play.position], body: name }, terms);
    forget(play);
  }
  /** @param {Api.Play} play */
  const typedFor = (play) => draftsAt(play.position).label.value.trim();
  /** @param {Api.Play} play */
  const isPicked = (play) => Object.keys(draftsAt(play.position).picked.value).length > 0;
  return { keyAt, draftsAt, typedFor, isPicked, forget, rename };
}

/** The name of the next card. While `late` is set, it is that of a card which was placed without it.
 * @param {Api.Round} round
 * @param {Api.Deck} [deck] */
export function useNaming(round, deck) {
  const { keyAt, draftsAt, typedFor, isPicked, forget, rename } = useNames(round);
  const terms = { holds: keyAt(round.cards.length + 1) };
  // The table does not wait: once a card is on its way, taps and letters are for the one after it.
  const onItsWay = useStore(useTable().live.outbox.entries).some(({ holds }) => holds === terms.holds);
  const late = round.cards.find((play) => (!play.label && typedFor(play)) || (!play.card && isPicked(play)));
  const drafts = draftsAt(late?.position ?? round.cards.length + (onItsWay ? 2 : 1));
  const [label, picked] = [useStore(drafts.label), useStore(drafts.picked)];
  const { card, trouble } = deck ? pickedCard(deck, picked, round.cards) : {};
  const name = card ? { card } : label.trim() ? { label: label.trim() } : undefined;

  useEffect(() => {
    if (!late || !name) return;
    const timer = setTimeout(() => rename(late, name), card ? 0 : TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [late?.position, card, label]);
  useEffect(() => {
    for (const play of round.cards) {
      if ((play.card && isPicked(play)) || play.label === typedFor(play)) forget(play);
    }
  }, [round.cards]);

  return { drafts, label, picked, card, trouble, name, terms, late, drop: () => late && forget(late) };
}

/** Asks about a label whose card another phone has labelled differently.
 * @param {{round: Api.Round}} props */
export function SecondLabel({ round }) {
  const { draftsAt, typedFor, forget, rename } = useNames(round);
  const play = round.cards.find((each) => each.label && typedFor(each) && typedFor(each) !== each.label);
  const label = useStore(draftsAt(play?.position ?? 1).label).trim();
  if (!play) return null;
  return html`<div class="late-text stack tight">
    <p>${say("Card {number} is labelled “{label}”. You typed “{text}”.", { number: play.number, label: String(play.label), text: label })}</p>
    <div class="chips even">
      <button type="button" class="chip" onClick=${() => forget(play)}>${say("Drop it")}</button>
      <button type="button" class="chip" onClick=${() => rename(play, { label })}>${say("Use it")}</button>
    </div>
  </div>`;
}
