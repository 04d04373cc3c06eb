// What this device knows: its sessions and groups, the decks made on it, and the owner's key.
import { language } from "./language.js";
import { recall, remember, storedKeys } from "./storage.js";
import { changeQueue } from "./unsent.js";

/** @typedef {{id: string, token: string, device: string, session: Api.Session, openedAt: number,
 *   announced: number, code?: string, deviceName?: string, language?: string, gone?: "deleted" | "dropped",
 *   followed?: string, openedBy?: string, challenge?: string, stop?: string}} Saved
 * `announced` is the revision up to which news has been shown, and `followed` the rematch that it was taken to.
 * `language` is that of the session's sentences. `openedBy` is the queue of unsent writes that made the session.
 * `challenge` is the code that it last entered from this phone. `stop` is the end or break that a phone alone has
 * dealt with, so that it saves one backup for each. */
/** @typedef {{id: string, name: string, game?: string, cards?: number, attributes?: string[], removed?: boolean}} SavedDeck
 * One with no `cards` has yet to be looked up. A removed deck stays listed, or its game would bring it back. */
/** @typedef {{id: string, key: string, name: string, members: readonly {id: string, name: string}[], decks?: string[],
 *   memberKey?: string, merged?: {id: string, name: string, same_as: string}[], renewing?: string,
 *   unshared?: boolean}} SavedGroup `key` is the organiser's unless it equals `memberKey`.
 * An unshared group was made here, and its link has not been looked at. */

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
export function saveAdmission({ session, token, device, device_name: deviceName }, code) {
  const { id, revision } = session;
  remember(`session:${id}`, {
    id,
    token,
    device,
    deviceName,
    session,
    language,
    code,
    openedAt: Date.now(),
    announced: revision,
  });
}

/** @param {string} id
 * @param {Partial<Saved>} changes */
export function updateSaved(id, changes) {
  const saved = savedSession(id);
  if (saved) remember(`session:${id}`, { ...saved, ...changes, ...(changes.session && { language }) });
}

/** Notes that the server no longer gives this device a session, if that is what a refusal means.
 * @param {string} id
 * @param {{status: number}} refusal */
export function markGone(id, { status }) {
  if (status === 404 || status === 401) updateSaved(id, { gone: status === 404 ? "deleted" : "dropped" });
}

/** @param {string} id */
export function forgetSession(id) {
  for (const key of [`session:${id}`, ...storedKeys(`draft:${id}`)]) remember(key, null);
  changeQueue(id, () => []);
}

/** @param {string | null | undefined} id */
export function savedGroup(id) {
  return recall(`group:${id}`, /** @type {SavedGroup | null} */ (null));
}

export function savedGroups() {
  return storedKeys("group:")
    .flatMap((key) => savedGroup(key.slice("group:".length)) ?? [])
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** @param {string} id
 * @param {Partial<SavedGroup>} changes */
export function saveGroup(id, changes) {
  remember(`group:${id}`, { ...savedGroup(id), ...changes, id });
}

/** @param {string} id */
export function forgetGroup(id) {
  for (const key of [`group:${id}`, ...storedKeys(`draft:${id}`)]) remember(key, null);
}

export function savedDecks() {
  return recall("decks", /** @type {SavedDeck[]} */ ([]));
}

/** @param {SavedDeck} deck */
function keepDeck(deck) {
  remember("decks", [...savedDecks().filter(({ id }) => id !== deck.id), deck]);
}

/** @param {Api.Deck} deck
 * @returns {SavedDeck} */
export function deckSummary({ id, name, game, cards, attributes }) {
  return { id, name, game, cards: cards.length, attributes: attributes.map((attribute) => attribute.name) };
}

/** @param {Api.Deck} deck */
export function saveDeck(deck) {
  keepDeck(deckSummary(deck));
}

/** @param {SavedDeck} deck */
export function removeDeck(deck) {
  keepDeck({ ...deck, removed: true });
}

export function ownerKey() {
  return recall("owner", /** @type {string | undefined} */ (undefined));
}

/** @param {string | null} key */
export function saveOwnerKey(key) {
  remember("owner", key);
}
