// Results of "Just score" that have been kept, and that the server does not have yet.
import { recall, remember, storedKeys } from "../../../lib/storage.js";
import { Store } from "../../../lib/store.js";

/** @typedef {{id: string, team: Api.TeamId, question: number, verdict: Api.Verdict}} Mark */
/** @typedef {object} Unsent
 * @property {string} key Its Idempotency-Key.
 * @property {number} keptAt
 * @property {number} teams
 * @property {number} chapter
 * @property {string} into The id of its case. Until that is made, the key that will make it.
 * @property {boolean} newCase Whether the case is yet to be made.
 * @property {Mark[]} marks
 * @property {string} [refusal] Why the server will not take it. It then waits for the player. */

// Each has a key of its own in storage, so that two tabs cannot overwrite each other's.
const PREFIX = "unsent-result:";

/** The oldest first. */
export function storedResults() {
  return storedKeys(PREFIX)
    .flatMap((key) => recall(key, /** @type {Unsent | null} */ (null)) ?? [])
    .sort((a, b) => a.keptAt - b.keptAt);
}

export const unsent = new Store(storedResults());

addEventListener("storage", ({ key }) => key?.includes(PREFIX) && unsent.set(storedResults()));

/** @param {string} key
 * @param {Unsent | null} result Null removes it. */
export function storeResult(key, result) {
  remember(PREFIX + key, result);
  unsent.set(storedResults());
}
