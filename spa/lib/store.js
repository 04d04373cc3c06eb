import { useLayoutEffect, useReducer } from "../vendor/hooks.js";

/** A value that components can watch.
 * @template T */
export class Store {
  /** @type {Set<() => void>} */
  #watchers = new Set();

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    if (value === this.value) return;
    this.value = value;
    for (const watcher of [...this.#watchers]) watcher();
  }

  /** @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }
}

/** @template T
 * @param {Store<T>} store */
export function useStore(store) {
  const [, redraw] = useReducer((count) => count + 1, 0);
  const { value } = store;
  useLayoutEffect(() => {
    if (store.value !== value) redraw(null);
    return store.watch(() => redraw(null));
  }, [store]);
  return value;
}
