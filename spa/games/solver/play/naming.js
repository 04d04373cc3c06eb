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

/** @typedef {{position: number, kind: Api.Action["kind"], asked?: boolean}} Sent A card that this phone has placed,
 * until it is down. It is `asked` about if it was refused when the next name had been begun. */
/** @typedef {{kind: "disputed" | "refused" | "undone", position: number, drop: () => void, use?: () => void}} Doubt */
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

  /** Whether it has a name, and this phone has another.
   * @param {Api.Play} play */
  disputes(play) {
    const { name, text } = this.at(play.position);
    return Boolean(name && this.of(play)) && this.of(play) !== text;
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

  /** Gives a placed card its name, if that is whole and new.
   * @param {Api.Play} play */
  give(play) {
    const { position, number } = play;
    const { name, text } = this.at(position);
    const terms = { label: say("The change to card {number}", { number }) };
    if (name && text !== this.of(play))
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

/** The keypad, or the label's box, stays with the name that is being entered, whatever happens to its card. So two
 * names never mix, and where it is unclear which card one is for, there is a `doubt` for the player to settle.
 * @param {Api.Round} round
 * @param {Api.Deck} [deck] */
export function useNaming(round, deck) {
  const table = useTable();
  const names = new Names(table, round, deck);
  const holds = `${table.session.id}/sent-card/${round.id}`;
  const [sent, setSent] = useDraft(holds, /** @type {Sent | null} */ (null));
  const waiting = useStore(table.live.outbox.entries).some((entry) => entry.holds === holds);
  const next = round.cards.length + 1;
  /** @param {number} position */
  const isBegun = (position) => Boolean(names.at(position).text);

  // The table does not wait: once a card is sent, taps and letters are for the one after it.
  const unplaced = sent && sent.position >= next;
  const saving = unplaced && waiting;
  const refused = unplaced && !waiting && (sent.asked || isBegun(sent.position + 1));
  const upcoming = saving || refused ? sent.position + 1 : next;
  const ahead = useMemo(() => names.positions(), [holds, upcoming])
    .filter((position) => position > upcoming && isBegun(position))
    .at(-1);
  const begun = round.cards.filter(({ position }) => isBegun(position));
  const disputed = begun.find((play) => names.disputes(play));
  /** A card that was placed while it was being named here. */
  const late = ahead || waiting || refused || isBegun(upcoming) ? undefined : begun.at(-1);

  const position = ahead ?? late?.position ?? upcoming;
  const current = { ...useDrafts(names, position), ...names.at(position) };
  useDrafts(names, disputed?.position ?? next); // Redraws when a name that is off the keypad is settled.

  useLayoutEffect(() => {
    if (round.deck && !deck) return;
    for (const play of begun) {
      const settled = play.position === sent?.position || names.of(play) === names.at(play.position).text;
      if (settled && !names.disputes(play)) names.give(play);
    }
  }, [round.cards, deck]);
  useEffect(() => {
    if (!late || !current.name || names.disputes(late)) return;
    const timer = setTimeout(() => names.give(late), current.card ? 0 : TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [late?.position, late && names.of(late), current.card, current.label]);
  useLayoutEffect(() => {
    if (sent && !waiting) setSent(refused ? { ...sent, asked: true } : null);
  }, [waiting, refused]);

  /** @param {Api.Action} action */
  function send(action) {
    if (late) names.give(late);
    setSent({ position: next, kind: action.kind });
    table.perform(action, names.at(next).name, { holds });
  }

  /** @returns {Doubt | undefined} */
  function doubt() {
    if (disputed) {
      const drop = () => names.forget(disputed.position);
      return { kind: "disputed", position: disputed.position, drop, use: () => names.give(disputed) };
    }
    if (refused) {
      const again = table.actions(sent.kind).find(({ enabled }) => enabled && sent.position === next);
      const drop = () => (names.forget(sent.position), setSent(null));
      return { kind: "refused", position: sent.position, drop, use: again && (() => send(again)) };
    }
    if (!ahead) return undefined;
    return {
      kind: "undone",
      position: ahead,
      drop: () => names.forget(ahead),
      use: () => names.move(ahead, upcoming),
    };
  }

  return { names, current, next, upcoming, saving, late, doubt: doubt(), send };
}
