// What is being typed or picked on this phone. A tap hands it to the outbox, which keeps it until the server has it.
import { useLayoutEffect, useMemo } from "../vendor/hooks.js";
import { recall, remember } from "./storage.js";
import { Store, useStore } from "./store.js";

/** @type {Map<string, Store<any>>} */
const drafts = new Map();

/** How many components show each draft.
 * @type {Map<string, number>} */
const viewers = new Map();

/** It outlives redraws, closed sheets and reloads. A session's drafts have keys that start with its id.
 * @template T
 * @param {string} key
 * @param {T} blank
 * @returns {Store<T>} */
export function draft(key, blank) {
  const known = drafts.get(key);
  if (known) return known;
  const store = new Store(recall(`draft:${key}`, blank));
  const isBlank = () => JSON.stringify(store.value) === JSON.stringify(blank);
  store.watch(() => remember(`draft:${key}`, isBlank() ? null : store.value));
  drafts.set(key, store);
  return store;
}

/** @template T
 * @param {string} key
 * @param {T} blank
 * @returns {[T, (value: T) => void]} */
export function useDraft(key, blank) {
  const store = useMemo(() => draft(key, blank), [key]);
  useLayoutEffect(() => {
    const count = (/** @type {number} */ step) => void viewers.set(key, (viewers.get(key) ?? 0) + step);
    count(1);
    return () => count(-1);
  }, [key]);
  return [useStore(store), (value) => store.set(value)];
}

/** @param {string} key */
export const isOnScreen = (key) => Boolean(viewers.get(key));
