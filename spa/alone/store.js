// What a phone alone keeps in IndexedDB: the blocks of the app's SQLite file, and the page's own records.
// The tab that opened last is the writer. Locks would not do, since a phone freezes a hidden tab with its lock held.

const STORES = ["blocks", "records", "other"];

/** @typedef {{blocks: IDBObjectStore, records: IDBObjectStore, other: IDBObjectStore}} Stores */

/** @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Store {
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;

  /** @param {string} tab Names the tab that this belongs to. */
  constructor(tab) {
    this.tab = tab;
  }

  /** @param {IDBTransactionMode} mode
   * @param {IDBTransactionDurability} [durability] */
  async #begin(mode, durability) {
    const begin = async () => (await this.#connect()).transaction(STORES, mode, { durability });
    // iOS closes a page's connection while it is in the background.
    const transaction = await begin().catch(() => ((this.#connection = undefined), begin()));
    const [blocks, records, other] = STORES.map((name) => transaction.objectStore(name));
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new DOMException("", "Superseded"));
    });
    return { transaction, stores: { blocks, records, other }, done };
  }

  #connect() {
    if (!this.#connection) {
      const opening = indexedDB.open("tableside", 1);
      opening.onupgradeneeded = () => STORES.forEach((name) => opening.result.createObjectStore(name));
      this.#connection = resultOf(opening);
    }
    return this.#connection;
  }

  /** Makes this tab the writer. */
  async takeOver() {
    const { stores, done } = await this.#begin("readwrite");
    stores.other.put(this.tab, "writer");
    await done;
  }

  /** All of the change is stored, or none. It fails as "Superseded" if another tab has become the writer.
   * @param {(stores: Stores) => void} change
   * @param {IDBTransactionDurability} durability "strict" waits for the disk. */
  async write(change, durability) {
    const { transaction, stores, done } = await this.#begin("readwrite", durability);
    const writer = stores.other.get("writer");
    writer.onsuccess = () => writer.result === this.tab || transaction.abort();
    change(stores);
    await done;
  }

  /** @param {{database?: boolean, records?: boolean}} wanted
   * @returns {Promise<{blocks: Uint8Array<ArrayBuffer>[], records: Record<string, string>}>} As of one moment. */
  async read(wanted) {
    const { stores } = await this.#begin("readonly");
    const [blocks, keys, values] = await Promise.all([
      wanted.database ? resultOf(stores.blocks.getAll()) : [],
      wanted.records ? resultOf(stores.records.getAllKeys()) : [],
      wanted.records ? resultOf(stores.records.getAll()) : [],
    ]);
    return { blocks, records: Object.fromEntries(keys.map((key, place) => [key, values[place]])) };
  }

  /** @returns {Promise<ArrayBuffer | undefined>} A backup from just before the last upgrade or restore. */
  async earlier() {
    return resultOf((await this.#begin("readonly")).stores.other.get("earlier"));
  }
}
