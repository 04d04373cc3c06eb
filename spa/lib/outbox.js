// One session's unsent writes. They are stored before they are sent, go out in order, and are retried with the
// same Idempotency-Key, so each counts once whatever happens to the Wi-Fi or the page.
import { say } from "./language.js";
import { asProblem, exchange, randomKey, readJson } from "./api.js";
import { draft, giveBack } from "./draft.js";
import { clearProblems, notify } from "./notices.js";
import { recall, remember } from "./storage.js";
import { Store } from "./store.js";

/** @typedef {import("./api.js").Problem} Problem */
/** @typedef {object} Terms
 * @property {number} seen The revision that was on screen.
 * @property {boolean} [checked] Refuse the write if another move has landed since.
 * @property {boolean} [blocking] What comes next depends on it, so the move buttons wait.
 * @property {boolean} [secret] Its body must not be quoted in a notice, which outlasts the cover.
 * @property {string} [label] What the write does, for saying that it is not saved. Never a secret.
 * @property {string} [draft] The key of the text draft that the write uses up, and gets back if it is refused.
 * @property {string[]} [expected] Codes of refusals that the caller explains itself. */
/** @typedef {import("./api.js").Call & Terms & {key: string, typed?: string}} Entry */
/** @template T
 * @typedef {{value: T, problem?: undefined} | {value?: undefined, problem: Problem}} Outcome */

const RETRY_MS = [300, 1000, 2000, 3000];
const SLOW_MS = 3000;

/** @param {Entry} entry
 * @param {Problem} problem */
function explain(entry, problem) {
  if (problem.code === "stale_revision") return say("Someone else moved first, so that tap was not counted.");
  return entry.secret && problem.status === 422
    ? say("Not saved, because the app can’t read it.")
    : problem.message;
}

export class Outbox {
  /** Whether the oldest write has failed or is overdue. */
  struggling = new Store(false);
  /** @type {Map<string, (outcome: Outcome<any>) => void>} */
  #waiting = new Map();
  #draining = false;
  #wake = () => {};
  #access;
  #onSaved;

  /** @param {import("./api.js").Access} access
   * @param {(answer: any) => Promise<void>} onSaved Brings the screen up to date with a write's answer. */
  constructor(access, onSaved) {
    this.#access = access;
    this.#onSaved = onSaved;
    this.entries = new Store(this.#stored());
  }

  /** @param {import("./api.js").Call} request
   * @param {Terms} terms
   * @returns {Promise<Outcome<any>>} */
  add(request, terms) {
    const box = terms.draft ? draft(terms.draft, "") : undefined;
    const entry = { ...request, ...terms, key: randomKey(), typed: box?.value };
    clearProblems();
    this.#change((entries) => [...entries, entry]);
    box?.set("");
    return new Promise((resolve) => {
      this.#waiting.set(entry.key, resolve);
      this.drain();
    });
  }

  /** Sends what is waiting, without sitting out a pause between retries. */
  async drain() {
    if (this.#draining) return this.#wake();
    this.#draining = true;
    try {
      while (this.entries.value.length) await this.#deliver(this.entries.value[0]);
    } finally {
      this.#draining = false;
    }
  }

  #stored() {
    return recall(`outbox:${this.#access.id}`, /** @type {Entry[]} */ ([]));
  }

  /** Another tab may have entries in storage too, so the change is made to each list on its own.
   * @param {(entries: Entry[]) => Entry[]} change */
  #change(change) {
    const stored = change(this.#stored());
    remember(`outbox:${this.#access.id}`, stored.length ? stored : null);
    this.entries.set(change(this.entries.value));
  }

  /** @param {Entry} entry */
  async #deliver(entry) {
    const overdue = setTimeout(() => this.struggling.set(true), SLOW_MS);
    const outcome = await this.#send(entry);
    clearTimeout(overdue);
    this.struggling.set(false);
    const { value, problem } = outcome;
    if (!problem) await this.#onSaved(value);
    else if (!(this.#waiting.has(entry.key) && entry.expected?.includes(problem.code))) {
      notify(explain(entry, problem), "problem");
    }
    if (problem && entry.draft && entry.typed) giveBack(entry.draft, entry.typed);
    // Writes queued behind this one must not be refused as stale on its account.
    const onlyOurs = value?.revision && (entry.checked || value.revision === entry.seen + 1);
    this.#change((entries) =>
      entries
        .filter((other) => other.key !== entry.key)
        .map((other) => (onlyOurs && other.seen === entry.seen ? { ...other, seen: value.revision } : other)),
    );
    this.#waiting.get(entry.key)?.(outcome);
    this.#waiting.delete(entry.key);
  }

  /** @param {Entry} entry
   * @returns {Promise<Outcome<any>>} */
  async #send(entry) {
    const headers = {
      "Idempotency-Key": entry.key,
      ...(entry.checked && { "Based-On-Revision": `${entry.seen}` }),
    };
    for (let tries = 0; ; tries++) {
      try {
        return { value: await exchange(entry, { token: this.#access.token, headers }, readJson) };
      } catch (error) {
        const problem = asProblem(error);
        if (!problem.passing) return { problem };
        // A full disk is worth reading about; a lost connection is not.
        if (problem.status) notify(problem.message);
      }
      this.struggling.set(true);
      await new Promise((resolve) => {
        this.#wake = () => resolve(null);
        setTimeout(resolve, RETRY_MS[Math.min(tries, RETRY_MS.length - 1)]);
      });
    }
  }
}
