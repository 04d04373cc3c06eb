// A team's lists as this phone knows them: what it last loaded, and its own writes that are not saved yet.
import { useFetched } from "../../lib/fetched.js";
import { recall, remember, storedKeys } from "../../lib/storage.js";
import { Store, useStore } from "../../lib/store.js";
import { unsent } from "../../lib/unsent.js";
import { useLayoutEffect } from "../../vendor/hooks.js";

/** @template T
 * @typedef {T & {pending?: "new" | "changed"}} Queued A new item has no id of its own yet, so it cannot be changed. */
/** @typedef {{key: string, at: string[], body: unknown}[]} Writes */

/** @type {Map<string, Store<any>>} */
const lists = new Map();

const STORED = "loaded:";

/** A queued mark or change can be drawn only over its list. The lists are secret, so they are stored just while
 * their session has writes that wait, and otherwise stay in memory. */
function storeWhileWritesWait() {
  /** @param {string} key */
  const needed = (key) => unsent.value.some(({ queue, refusal }) => !refusal && key.startsWith(`${queue}/`));
  for (const [key, { value }] of lists) if (value && needed(key)) remember(STORED + key, value);
  for (const key of storedKeys(STORED)) if (!needed(key.slice(STORED.length))) remember(key, null);
}
unsent.watch(storeWhileWritesWait);
storeWhileWritesWait();

/** What was last loaded, so that a sheet still opens without the Wi-Fi.
 * @param {string} key It starts with the session's id. */
export function lastLoaded(key) {
  const known = lists.get(key);
  if (known) return known;
  const store = new Store(recall(STORED + key, /** @type {any} */ (undefined)));
  store.watch(storeWhileWritesWait);
  lists.set(key, store);
  return store;
}

/** Like `useFetched`, but it starts from what was last loaded.
 * @template T
 * @param {string} key
 * @param {() => Promise<T>} load
 * @param {unknown} version */
export function useRemembered(key, load, version) {
  const fetched = useFetched(key, load, version);
  /** @type {Store<T | undefined>} */
  const store = lastLoaded(key);
  useLayoutEffect(() => void (fetched.data && store.set(fetched.data)), [fetched.data]);
  const amend = (/** @type {(data: T) => T} */ change) =>
    void (store.value && store.set(change(store.value)));
  return { ...fetched, data: useStore(store), amend };
}

/** A list as it will be once this phone's queued writes are saved, so that a tap shows at once.
 * @template {{id: string}} T
 * @param {T[]} saved
 * @param {{added: T[], changed: Writes, removed: Writes}} writes
 * @returns {Queued<T>[]} */
export function withQueued(saved, { added, changed, removed }) {
  /** @type {(writes: Writes, item: T) => Writes} */
  const aimedAt = (writes, { id }) => writes.filter(({ at }) => at.at(-1) === id);
  const kept = saved
    .filter((item) => !aimedAt(removed, item).length)
    .map((item) => {
      const bodies = aimedAt(changed, item).map(({ body }) => body);
      return bodies.length ? Object.assign({ ...item, pending: "changed" }, ...bodies) : item;
    });
  return [...kept, ...added.map((item) => ({ ...item, pending: "new" }))];
}

/** Puts the reply to a write into the loaded list, which spares a flicker until it is loaded again.
 * @template {{id: string}} T
 * @param {(change: (all: T[]) => T[]) => void} amend
 * @param {Promise<import("../../lib/outbox.js").Outcome<T>>} write
 * @param {boolean} [removes] */
export async function settle(amend, write, removes) {
  const { value } = await write;
  if (!value) return;
  amend((all) => {
    if (removes) return all.filter(({ id }) => id !== value.id);
    const known = all.some(({ id }) => id === value.id);
    return known ? all.map((item) => (item.id === value.id ? value : item)) : [...all, value];
  });
}
