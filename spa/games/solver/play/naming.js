// What a phone says about a card before it is placed: a label, or taps on the keypad. Each name is kept for one
// position. If another phone places that card first, the name follows it there.
import { draft, useDraft } from "../../../lib/draft.js";
import { say } from "../../../lib/language.js";
import { storedKeys } from "../../../lib/storage.js";
import { useStore } from "../../../lib/store.js";
import { useTable } from "../../../session/table.js";
import { useEffect, useLayoutEffect, useMemo } from "../../../vendor/hooks.js";
import { cardName } from "../decks/card-face.js";
import { pickedCard } from "../decks/card-picker.js";
import { labelOf } from "../decks/symbols.js";

/** @typedef {{position: number, kind: Api.Action["kind"]}} Sent The card that this phone placed last, until it is down. */
/** @typedef {ReturnType<typeof useNaming>} Naming */

// A label that is still being typed goes to its card in one piece.
const TYPING_PAUSE_MS = 1500;

/** This phone's names for the cards of one round. */
class Names {
  /** @param {import("../../../session/table.js").Table} table
   * @param {Api.Round} round
   * @param {Api.Deck} [deck] */
  constructor({ live, session }, round, deck) {
    this.live = live;
    this.round = round;
    this.deck = deck;
    this.keys = { label: `${session.id}/label/${round.id}/`, picked: `${session.id}/card/${round.id}/` };
  }

  /** @param {number} position */
  drafts(position) {
    return {
      label: draft(`${this.keys.label}${position - 1}`, ""),
      picked: draft(`${this.keys.picked}${position - 1}`, /** @type {Record<string, unknown>} */ ({})),
    };
  }

  /** The positions that have a name, or part of one. */
  positions() {
    const keys = Object.values(this.keys).flatMap((key) => storedKeys(`draft:${key}`));
    return keys.map((key) => Number(key.split("/").pop()) + 1).sort((a, b) => a - b);
  }

  /** `text` is all that has been said so far, and `name` is what to send, once that is whole.
   * @param {number} position */
  at(position) {
    const { deck, round } = this;
    const drafts = this.drafts(position);
    const [label, picked] = [drafts.label.value.trim(), drafts.picked.value];
    const { card, trouble } = deck ? pickedCard(deck, picked, round.cards) : {};
    const parts = deck?.attributes.flatMap((each) =>
      each.name in picked ? labelOf(each, picked[each.name]) : [],
    );
    const text = (card ? cardName(deck, card) : parts?.join(" ")) || label;
    return { card, trouble, text, name: card ? { card } : label ? { label } : undefined };
  }

  /** The name that a placed card has.
   * @param {Api.Play} play */
  of(play) {
    return play.card ? cardName(this.deck, play.card) : play.label;
  }

  /** @param {number} position */
  forget(position) {
    this.drafts(position).label.set("");
    this.drafts(position).picked.set({});
  }

  /** @param {number} from
   * @param {number} to */
  move(from, to) {
    this.drafts(to).label.set(this.drafts(from).label.value);
    this.drafts(to).picked.set(this.drafts(from).picked.value);
    this.forget(from);
  }

  /** Gives a placed card its name, if that is whole.
   * @param {Api.Play} play */
  give({ position, number }) {
    const { name } = this.at(position);
    const terms = { label: say("The change to card {number}", { number }) };
    if (name)
      this.live.write("PATCH ~/rounds/{}/cards/{}", { at: [this.round.number, position], body: name }, terms);
    this.forget(position);
  }
}

/** @param {Names} names
 * @param {number} position */
function useDrafts(names, position) {
  const drafts = names.drafts(position);
  return { drafts, label: useStore(drafts.label), picked: useStore(drafts.picked) };
}

/** Which card the keypad or the label's box is for, and the names that need a word from the player.
 * @param {Api.Round} round
 * @param {Api.Deck} [deck] */
export function useNaming(round, deck) {
  const table = useTable();
  const names = new Names(table, round, deck);
  const holds = `${table.session.id}/sent-card/${round.id}`;
  const [sent, setSent] = useDraft(holds, /** @type {Sent | null} */ (null));
  const next = round.cards.length + 1;
  const waiting = useStore(table.live.outbox.entries).some((entry) => entry.holds === holds);

  // The table does not wait: once a card is sent, taps and letters are for the one after it. If it is refused when
  // that one has been begun, going back would mix the two names.
  const saving = waiting && sent?.position === next;
  const refused = !waiting && sent?.position === next && names.at(next + 1).text ? sent : undefined;
  const upcoming = saving || refused ? next + 1 : next;

  const named = round.cards.filter(({ position }) => names.at(position).text);
  /** A card that was placed without the name that is being given here. */
  const late = named.find((play) => !names.of(play) && play.position !== sent?.position);
  const disputed = named.find((play) => names.of(play) && names.of(play) !== names.at(play.position).text);
  /** A name for a later card, which an undo has left behind. */
  const ahead = useMemo(() => names.positions(), [holds, upcoming]).find(
    (position) => position > upcoming && names.at(position).text,
  );
  useDrafts(names, disputed?.position ?? next);
  useDrafts(names, ahead ?? next);

  const position = late?.position ?? upcoming;
  const current = { ...useDrafts(names, position), ...names.at(position) };

  useEffect(() => {
    if (!late || !current.name) return;
    const timer = setTimeout(() => names.give(late), current.card ? 0 : TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [late?.position, current.card, current.label]);
  useLayoutEffect(() => {
    if (round.deck && !deck) return;
    for (const play of named) {
      const { name, text } = names.at(play.position);
      if (!names.of(play) && play.position === sent?.position) names.give(play);
      else if (names.of(play) && (!name || text === names.of(play))) names.forget(play.position);
    }
  }, [round.cards, deck]);
  useLayoutEffect(() => {
    if (sent && !waiting && !refused) setSent(null);
  }, [waiting, refused]);

  /** @param {Api.Action} action */
  function send(action) {
    if (late) names.give(late);
    setSent({ position: next, kind: action.kind });
    table.perform(action, names.at(next).name, { holds });
  }

  function dropRefused() {
    setSent(null);
    names.move(next + 1, next);
  }

  return { names, current, next, upcoming, saving, refused, late, disputed, ahead, send, dropRefused };
}
