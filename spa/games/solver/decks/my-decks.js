// The decks that this phone offers for a new game: those made on it, and those of its games and groups.
import { call } from "../../../lib/api.js";
import { savedGroups, savedSessions } from "../../../lib/saved.js";
import { recall, remember } from "../../../lib/storage.js";

/** @typedef {{id: string, name: string, cards?: number, attributes?: string[], removed?: boolean}} KeptDeck
 * An older page kept only the id and the name. A removed deck stays listed, or its game would bring it back. */

export function keptDecks() {
  return recall("decks", /** @type {KeptDeck[]} */ ([]));
}

/** @param {KeptDeck} deck */
function keep(deck) {
  remember("decks", [...keptDecks().filter(({ id }) => id !== deck.id), deck]);
}

/** @param {Api.Deck} deck
 * @returns {KeptDeck} */
export function summary({ id, name, cards, attributes }) {
  return { id, name, cards: cards.length, attributes: attributes.map((attribute) => attribute.name) };
}

/** @param {Api.Deck} deck */
export function saveDeck(deck) {
  keep(summary(deck));
}

/** @param {KeptDeck} deck */
export function removeDeck({ id, name }) {
  keep({ id, name, removed: true });
}

/** Looks up the decks that this phone knows only by id, such as that of an imported game.
 * @param {string[]} listed The ids that the server lists anyway.
 * @param {string} chosen */
export async function learnDecks(listed, chosen) {
  const played = savedSessions().flatMap(
    ({ session, gone }) => (session.game === "solver" && !gone && session.deck) || [],
  );
  const shelved = savedGroups().flatMap(({ decks }) => decks ?? []);
  const known = [
    ...listed,
    ...keptDecks()
      .filter((deck) => deck.cards || deck.removed)
      .map(({ id }) => id),
  ];
  const wanted = new Set(
    [...keptDecks().map(({ id }) => id), ...played, ...shelved, chosen].filter(
      (id) => id && !known.includes(id),
    ),
  );
  await Promise.allSettled(
    [...wanted].map(async (id) => saveDeck(await call("GET /decks/{}", { at: [id] }))),
  );
}
