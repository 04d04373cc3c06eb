/** Stands in for localStorage, which a browser writes seconds late. A token that was lost would lose its game.
 * As in localStorage, each record is a property. */
export class Records {
  /** @type {Set<string>} */
  #changed = new Set();
  /** @type {Promise<unknown>} */
  #saving = Promise.resolve();
  #values = /** @type {Record<string, string>} */ (/** @type {unknown} */ (this));
  #store;

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @param {string} key */
  getItem(key) {
    return this.#values[key] ?? null;
  }

  /** @param {string} key
   * @param {string} text */
  setItem(key, text) {
    if (this.#values[key] !== text) this.#note(key);
    this.#values[key] = text;
  }

  /** @param {string} key */
  removeItem(key) {
    if (key in this) this.#note(key);
    delete this.#values[key];
  }

  /** @param {string} key */
  #note(key) {
    this.#changed.add(key);
    this.saved().catch(() => {}); // The next write to the app finds that out, and is refused.
  }

  /** Resolves once every change so far is stored. What failed before is tried again. */
  saved() {
    const save = () => this.#save();
    return (this.#saving = this.#saving.then(save, save));
  }

  async #save() {
    const keys = [...this.#changed];
    if (!keys.length) return;
    this.#changed.clear();
    try {
      await this.#store.write(({ records }) => {
        for (const key of keys) key in this ? records.put(this.#values[key], key) : records.delete(key);
      }, "relaxed");
    } catch (error) {
      for (const key of keys) this.#changed.add(key);
      throw error;
    }
  }
}
