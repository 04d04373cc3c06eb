// Typed text is always in one of three places: a draft, the outbox or the server. Only a tap moves it on from a draft,
// by a write that names the draft, and a refusal moves it back.
import { useMemo } from "../vendor/hooks.js";
import { recall, remember } from "./storage.js";
import { Store, useStore } from "./store.js";

/** @type {Map<string, Store<any>>} */
const drafts = new Map();

/** Unsent input. It outlives redraws, closed sheets and reloads. A session's drafts have keys that start with its id.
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
  return [useStore(store), (value) => store.set(value)];
}

/** Returns text that the server refused to its box, ahead of anything typed there since.
 * @param {string} key
 * @param {string} text */
export function giveBack(key, text) {
  const box = draft(key, "");
  box.set([text, box.value].filter(Boolean).join(" "));
}
