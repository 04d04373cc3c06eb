// What this device knows: its sessions, the decks made on it, and the owner's key.
import { recall, remember, storedKeys } from "./storage.js";

/** @typedef {{id: string, token: string, device: string, session: Api.Session, openedAt: number,
 *   announced: number, code?: string}} Saved `announced` is the revision up to which news has been shown. */
/** @typedef {{id: string, name: string}} DeckName */

/** @param {string} id */
export function savedSession(id) {
  return recall(`session:${id}`, /** @type {Saved | null} */ (null));
}

/** The latest first. */
export function savedSessions() {
  return storedKeys("session:")
    .flatMap((key) => savedSession(key.slice("session:".length)) ?? [])
    .sort((a, b) => b.openedAt - a.openedAt);
}

/** @param {Api.Admission} admission
 * @param {string} [code] The join code that leads to this session. */
export function saveAdmission({ session, token, device }, code) {
  const { id, revision } = session;
  remember(`session:${id}`, { id, token, device, session, code, openedAt: Date.now(), announced: revision });
}

/** @param {string} id
 * @param {Partial<Saved>} changes */
export function updateSaved(id, changes) {
  const saved = savedSession(id);
  if (saved) remember(`session:${id}`, { ...saved, ...changes });
}

/** @param {string} id */
export function forgetSession(id) {
  for (const key of [`session:${id}`, `outbox:${id}`, ...storedKeys(`draft:${id}`)]) remember(key, null);
}

export function savedDecks() {
  return recall("decks", /** @type {DeckName[]} */ ([]));
}

/** @param {DeckName} deck */
export function saveDeck({ id, name }) {
  remember("decks", [...savedDecks().filter((deck) => deck.id !== id), { id, name }]);
}

export function ownerKey() {
  return recall("owner", /** @type {string | undefined} */ (undefined));
}

/** @param {string | null} key */
export function saveOwnerKey(key) {
  remember("owner", key);
}
