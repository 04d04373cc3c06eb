// The decks that this phone offers for a new game: those made on it, and those of its games and groups.
import { call } from "../../../lib/api.js";
import { saveDeck, savedDecks, savedGroups, savedSessions } from "../../../lib/saved.js";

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
    ...savedDecks()
      .filter((deck) => deck.cards || deck.removed)
      .map(({ id }) => id),
  ];
  const wanted = new Set(
    [...savedDecks().map(({ id }) => id), ...played, ...shelved, chosen].filter(
      (id) => id && !known.includes(id),
    ),
  );
  await Promise.allSettled(
    [...wanted].map(async (id) => {
      const deck = await call("GET /decks/{}", { at: [id] });
      // A group's shelf also holds other games' decks.
      if (deck.game === "solver") saveDeck(deck);
    }),
  );
}
