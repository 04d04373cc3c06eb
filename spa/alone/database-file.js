const BLOCK = 4096; // SQLite's page.

/** The app's SQLite file. It lives in Emscripten's memory, and only the blocks that change are stored, so the cost of
 * a move does not grow with the file. */
export class DatabaseFile {
  /** @type {Set<number>} */
  #changed = new Set();
  /** @type {any} */
  #node;
  #files;
  #path;
  #store;

  /** @param {any} files Emscripten's file system.
   * @param {string} path
   * @param {import("./store.js").Store} store */
  constructor(files, path, store) {
    this.#files = files;
    this.#path = path;
    this.#store = store;
  }

  /** Makes the file what is stored, and so drops any change that was not. */
  async load() {
    const { blocks } = await this.#store.read({ database: true });
    const bytes = new Uint8Array(blocks.reduce((size, block) => size + block.length, 0));
    blocks.forEach((block, number) => bytes.set(block, number * BLOCK));
    if (this.#files.analyzePath(this.#path).exists) this.#files.unlink(this.#path);
    this.#files.writeFile(this.#path, bytes, { canOwn: true });
    this.#changed.clear();
    this.#node = this.#files.lookupPath(this.#path).node;
    const plain = this.#node.stream_ops;
    this.#node.stream_ops = {
      ...plain,
      write: (/** @type {any[]} */ ...given) => {
        const [, , , length, position] = given;
        for (let at = Math.floor(position / BLOCK); at * BLOCK < position + length; at++)
          this.#changed.add(at);
        return plain.write(...given);
      },
    };
  }

  /** Stores the changes in one transaction, and waits for the disk.
   * @param {(stores: import("./store.js").Stores) => void} [alongside] */
  async save(alongside) {
    const { node } = this.#files.lookupPath(this.#path);
    const bytes = /** @type {Uint8Array} */ (node.contents).subarray(0, node.usedBytes);
    const count = Math.ceil(bytes.length / BLOCK);
    // A restore puts another file in its place.
    const changed = node === this.#node ? [...this.#changed] : [...Array(count).keys()];
    if (!changed.length) return;
    await this.#store.write((stores) => {
      for (const at of changed) stores.blocks.put(bytes.slice(at * BLOCK, (at + 1) * BLOCK), at);
      stores.blocks.delete(IDBKeyRange.lowerBound(count));
      alongside?.(stores);
    }, "strict");
    this.#changed.clear();
  }
}
