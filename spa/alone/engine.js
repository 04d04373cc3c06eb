import { backupOf, partsOf } from "./backup-file.js";
import { Records } from "./records.js";
import { Store } from "./store.js";

/** @typedef {"undownloaded" | "elsewhere" | "full" | "unreadable" | "broken"} Failure */

/** By an error's name. Any other error means that this browser cannot run the engine.
 * @type {Record<string, Failure>} */
const FAILURES = {
  NetworkError: "undownloaded",
  Superseded: "elsewhere",
  QuotaExceededError: "full",
  StorageError: "unreadable",
};
const NEVER = new Promise(() => {});

/** The page's side of the worker, which answers in place of a server. It sends "change" when one of its public
 * fields has, and "written" with the answer to each write. */
export class Engine extends EventTarget {
  /** From 0 to 1 while something loads.
   * @type {number | undefined} */
  progress = 0;
  /** Why nothing more will be answered.
   * @type {Failure | undefined} */
  failure;
  /** The browser's own words for that. */
  cause = "";
  /** Whether the browser has promised not to erase the games. Unknown at first.
   * @type {boolean | undefined} */
  lasting;

  store = new Store(crypto.getRandomValues(new Uint32Array(3)).join());
  records = new Records(this.store);
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, (reply: {result?: any, failure?: Error}) => void>} */
  #waiting = new Map();
  #jobs = 0;
  /** @type {Promise<unknown>} */
  started = NEVER;
  /** @type {Promise<Record<string, unknown>> | undefined} */
  #readyAnswers;

  /** Resolves once the page's records can be read. Python goes on loading. */
  async open() {
    try {
      this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data }) => this.#hear(data);
      this.#worker.onerror = ({ message }) =>
        this.#fail({ name: message ? "Error" : "NetworkError", message });
      await this.store.takeOver();
      Object.assign(this.records, (await this.store.read({ records: true })).records);
      const tabs = new BroadcastChannel("tableside");
      tabs.postMessage("opened");
      // Of two tabs that open at once, only the store knows which came last.
      tabs.onmessage = () => this.store.write(() => {}, "relaxed").catch((error) => this.#fail(error));
      this.started = this.run("start", this.store.tab).catch((error) => this.#fail(error));
    } catch (error) {
      this.#fail(/** @type {Error} */ (error));
    }
  }

  async askForLastingStorage() {
    this.#set({ lasting: Boolean(await navigator.storage?.persisted?.()) });
    if (!this.lasting) this.#set({ lasting: Boolean(await navigator.storage?.persist?.()) });
  }

  /** As `fetch`, but it waits for as long as the engine takes to load.
   * @param {string} path
   * @param {{method: string, headers: Record<string, string>, body?: string | Blob}} request
   * @throws {Error} Named "NetworkError" for a part that cannot be fetched. Any other means that the store refused. */
  async fetch(path, { method, headers, body }) {
    const ready = method === "GET" && (await this.#ready(headers["Accept-Language"]))[path];
    if (ready) return new Response(JSON.stringify(ready));
    await this.started;
    try {
      // A move is worth nothing without its game's token, so that is stored first.
      if (method !== "GET") await this.records.saved();
      const bytes = body && (await new Blob([body]).arrayBuffer());
      const reply = await this.run("answer", { method, path, headers, body: bytes });
      const response = new Response(reply.bytes.length ? reply.bytes : null, reply);
      if (method !== "GET" && response.ok)
        this.dispatchEvent(new CustomEvent("written", { detail: reply.bytes }));
      return response;
    } catch (thrown) {
      const error = /** @type {Error} */ (thrown);
      // Firefox and Safari may report a full or failing disk as an UnknownError.
      if (["NetworkError", "QuotaExceededError", "UnknownError"].includes(error.name)) throw error;
      return this.#fail(error);
    }
  }

  async backup() {
    await this.records.saved().catch(() => {}); // A backup matters most when the store is full.
    return backupOf(this.store);
  }

  /** Asks only once the file has been seen to be a phone's backup.
   * @param {ArrayBuffer} file
   * @param {() => Promise<boolean>} mayReplace
   * @returns {Promise<boolean>} Whether it was restored. */
  async restore(file, mayReplace) {
    partsOf(file);
    if (!(await mayReplace())) return false;
    await this.run("restore", file);
    return true;
  }

  /** @param {string} job One of those in worker.js.
   * @param {unknown} [given]
   * @returns {Promise<any>} */
  run(job, given) {
    return new Promise((resolve, reject) => {
      const id = ++this.#jobs;
      this.#waiting.set(id, ({ result, failure }) => (failure ? reject(failure) : resolve(result)));
      this.#worker?.postMessage({ id, job, given });
    });
  }

  /** Answers that never change were written with the site, so the form for names need not wait for Python.
   * @param {string} language */
  #ready(language) {
    return (this.#readyAnswers ??= fetch(new URL(`../engine/answers-${language}.json`, import.meta.url))
      .then((response) => response.json())
      .catch(() => ({})));
  }

  /** @param {{id?: number, progress?: number}} message */
  #hear({ id = 0, progress, ...reply }) {
    if (progress !== this.progress) this.#set({ progress });
    this.#waiting.get(id)?.(reply);
    this.#waiting.delete(id);
  }

  /** @param {{name: string, message: string}} error
   * @returns {Promise<any>} It never settles, since the page gives way to a message. */
  #fail({ name, message = "" }) {
    const failure = FAILURES[name] ?? "broken";
    if (failure === "elsewhere") this.#worker?.terminate();
    if (!this.failure) this.#set({ failure, cause: message.trim().split("\n").pop() });
    return NEVER;
  }

  /** @param {Partial<Engine>} changes */
  #set(changes) {
    Object.assign(this, changes);
    this.dispatchEvent(new Event("change"));
  }
}
