// Stores the writes that the server does not have yet: those that wait to be sent, and those that it refused.
// outbox.js sends them. This part is small, so that the first screen can count them.
import { recall, remember, storedKeys } from "./storage.js";
import { Store } from "./store.js";

/** @typedef {import("./api.js").Call} Call */
/** @typedef {object} Terms How a write is sent, and what becomes of it if it is refused.
 * @property {number} seen The revision that was on screen.
 * @property {boolean} [checked] It takes a turn, so it is refused if another move has landed since.
 * @property {boolean} [blocking] What comes next depends on it, so the move buttons wait.
 * @property {string} [label] What the write does, for saying that it is not saved. Never a secret.
 * @property {boolean} [secret] Its text shows only behind a cover.
 * @property {Record<string, string>} [entered] It is a person's input, which is kept if refused. Gives a label for
 *   each field of its body that can then be edited.
 * @property {Call} [again] What to send after a refusal, if the same request could never succeed.
 * @property {string} [draft] The key of the text draft that it empties. Refused text returns there or is kept.
 * @property {string} [holds] The key of a draft that describes it, and stays in place in case it is refused.
 * @property {string[]} [expected] Codes of refusals that the caller explains itself.
 * @property {string} [box] Names a box that is saved as it is typed in. A later write of that box replaces this one.
 * @property {boolean} [final] It is the box's last write, which nothing replaces.
 * @property {string} [key] Its Idempotency-Key.
 * @property {(Call & {key: string})[]} [steps] Further requests. Each is sent only if the one before it succeeded.
 * @property {Api.Body<"POST /sessions">} [opens] Its session has yet to be made, like this. The queue's id stands in.
 * @property {string} [done] A notice for when it is saved.
 * @property {unknown} [about] What the screen that made it needs in order to draw it. */
/** @typedef {Call & Terms & {key: string, typed?: string, tried?: boolean, refusal?: string}} Entry */
/** @typedef {Entry & {queue: string}} Item */

const PREFIX = "outbox:";

/** @param {string} queue A session's id. */
export const storedQueue = (queue) => recall(PREFIX + queue, /** @type {Entry[]} */ ([]));

/** @returns {Item[]} */
function storedItems() {
  const queues = storedKeys(PREFIX).map((key) => key.slice(PREFIX.length));
  return queues.flatMap((queue) => storedQueue(queue).map((entry) => ({ ...entry, queue })));
}

/** Of every session, and every tab. */
export const unsent = new Store(storedItems());

addEventListener("storage", ({ key }) => key?.includes(PREFIX) && unsent.set(storedItems()));

/** @param {string} queue
 * @param {(entries: Entry[]) => Entry[]} change */
export function changeQueue(queue, change) {
  const entries = change(storedQueue(queue));
  remember(PREFIX + queue, entries.length ? entries : null);
  unsent.set(storedItems());
}

/** @param {Item} item A refused one. */
export function drop({ queue, key }) {
  changeQueue(queue, (entries) => entries.filter((entry) => entry.key !== key));
}
