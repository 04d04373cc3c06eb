// Sends one session's writes. They are stored before they are sent, go out in order, and are retried with the same
// Idempotency-Key, so each counts once. Input that the server refuses stays stored until its writer edits or drops it.
import { say } from "./language.js";
import { asProblem, call, exchange, randomKey, readJson } from "./api.js";
import { draft, isOnScreen } from "./draft.js";
import { clearProblems, notify } from "./notices.js";
import { ownerKey, saveAdmission, savedSession, savedSessions, updateSaved } from "./saved.js";
import { Store } from "./store.js";
import { changeQueue, storedQueue } from "./unsent.js";

/** @typedef {import("./api.js").Problem} Problem */
/** @typedef {import("./unsent.js").Terms} Terms */
/** @typedef {import("./unsent.js").Entry} Entry */
/** @template T
 * @typedef {{value: T, problem?: undefined} | {value?: undefined, problem?: Problem}} Outcome
 * A write that a later one replaced has neither. */

const RETRY_MS = [300, 1000, 2000, 3000];
const SLOW_MS = 3000;
const TYPING_MS = 700;

/** @param {Entry} entry
 * @param {Problem} problem */
function explain(entry, problem) {
  if (problem.code === "stale_revision") return say("The game had moved on, so that tap was not counted.");
  if (entry.secret && problem.offers.length) return say("Not saved. Pick the reading that you mean.");
  // The server's message may quote the text, and a notice outlasts the cover.
  return entry.secret && entry.draft && problem.status === 422
    ? say("Not saved, because the app can’t read it.")
    : problem.message;
}

/** @param {Entry} entry */
const isTyping = (entry) => Boolean(entry.box) && !entry.final;

/** Whether typing has gone on from a text that was refused, which then need not be kept as well.
 * @param {Entry} old
 * @param {Entry} entry */
function goesOnFrom(old, entry) {
  const { base } = Object(entry.body);
  return Boolean(old.refusal && base) && base === Object(old.body).text;
}

/** A write that says how a text changed must cover the change of the write that it replaces.
 * @param {Entry} old
 * @param {Entry} entry */
function replacing(old, entry) {
  const { base } = /** @type {{base?: string}} */ (old.body);
  return base === undefined ? entry : { ...entry, body: { .../** @type {object} */ (entry.body), base } };
}

/** The session that a queue was waiting for, made now if need be.
 * @param {string} queue
 * @param {NonNullable<Terms["opens"]>} body */
async function opened(queue, body) {
  const known = savedSessions().find(({ openedBy }) => openedBy === queue);
  if (known) return known;
  const admission = await call("POST /sessions", { body }, { key: queue, token: ownerKey() });
  const { id } = admission.session;
  if (!savedSession(id)) saveAdmission(admission, admission.join_code);
  updateSaved(id, { openedBy: queue });
  return { id, token: admission.token };
}

export class Outbox {
  /** Whether the oldest write has failed or is overdue. */
  struggling = new Store(false);
  /** @type {Map<string, (outcome: Outcome<any>) => void>} */
  #callers = new Map();
  #draining = false;
  #typingSentAt = -Infinity;
  #wake = () => {};
  #access;
  #onSaved;

  /** @param {{id: string, token?: string}} access
   * @param {(answer: any) => Promise<void> | undefined} onSaved Brings the screen up to date with a write's answer. */
  constructor(access, onSaved) {
    this.#access = access;
    this.#onSaved = onSaved;
    /** The writes that wait to be sent. */
    this.entries = new Store(storedQueue(access.id).filter(({ refusal }) => !refusal));
  }

  /** @param {import("./api.js").Call} request
   * @param {Terms} terms
   * @returns {Promise<Outcome<any>>} */
  add(request, terms) {
    const box = terms.draft ? draft(terms.draft, "") : undefined;
    const entry = { key: randomKey(), ...request, ...terms, typed: box?.value };
    const old = storedQueue(this.#access.id).find(
      (other) => isTyping(other) && other.box === entry.box && (!other.tried || goesOnFrom(other, entry)),
    );
    if (!isTyping(entry)) clearProblems();
    this.#change((entries) => [
      ...entries.filter(({ key }) => key !== old?.key && key !== entry.key),
      old ? replacing(old, entry) : entry,
    ]);
    if (old) this.#answer(old, {});
    box?.set("");
    return new Promise((resolve) => {
      this.#callers.set(entry.key, resolve);
      if (!(isTyping(entry) && this.#draining)) this.drain();
    });
  }

  /** Sends what is waiting, without sitting out a pause. */
  async drain() {
    if (this.#draining) return this.#wake();
    this.#draining = true;
    try {
      while (this.entries.value.length) {
        // The first letter goes at once, so that a team-mate who is about to lock is warned.
        const left = this.#typingSentAt + TYPING_MS - performance.now();
        if (left > 0 && this.entries.value.every(isTyping)) await this.#pause(left);
        await this.#deliver(this.entries.value[0]);
      }
    } finally {
      this.#draining = false;
    }
  }

  /** @param {number} milliseconds */
  #pause(milliseconds) {
    return new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, milliseconds);
    });
  }

  /** Another tab may have entries in storage too, so the change is made to each list on its own.
   * @param {(entries: Entry[]) => Entry[]} change */
  #change(change) {
    changeQueue(this.#access.id, change);
    this.entries.set(change(this.entries.value).filter(({ refusal }) => !refusal));
  }

  /** @param {Entry} entry
   * @param {Entry[]} others What takes its place. */
  #swap(entry, ...others) {
    this.#change((entries) => entries.flatMap((each) => (each.key === entry.key ? others : each)));
  }

  /** @param {Entry} entry
   * @param {Outcome<any>} outcome */
  #answer({ key }, outcome) {
    this.#callers.get(key)?.(outcome);
    this.#callers.delete(key);
  }

  /** @param {Entry} entry */
  async #deliver(entry) {
    if (isTyping(entry) && !storedQueue(this.#access.id).some(({ key }) => key === entry.key)) {
      this.#swap(entry); // Another tab has sent or replaced it.
      return this.#answer(entry, {});
    }
    // From now on it may have landed, so nothing replaces it.
    if (isTyping(entry)) {
      this.#swap(entry, { ...entry, tried: true });
      this.#typingSentAt = performance.now();
    }
    const overdue = setTimeout(() => this.struggling.set(true), SLOW_MS);
    const outcome = await this.#sendUntilAnswered(entry);
    clearTimeout(overdue);
    this.struggling.set(false);
    if (outcome.problem) this.#refused(entry, outcome.problem);
    else await this.#saved(entry, outcome.value);
    this.#answer(entry, outcome);
  }

  /** @param {Entry} entry
   * @param {{revision?: number} | null} answer */
  async #saved(entry, answer) {
    await this.#onSaved(answer);
    if (entry.done) notify(entry.done);
    // Writes queued behind this one must not be refused as stale on its account.
    const seen = answer?.revision;
    const onlyOurs = seen && (entry.checked || seen === entry.seen + 1);
    this.#change((entries) =>
      entries
        .filter((other) => other.key !== entry.key)
        .map((other) => (onlyOurs && other.seen === entry.seen ? { ...other, seen } : other)),
    );
  }

  /** @param {Entry} entry
   * @param {Problem} problem */
  #refused(entry, problem) {
    const newer = this.entries.value.find(({ box, key }) => box === entry.box && key !== entry.key);
    if (isTyping(entry) && newer) {
      this.#swap(newer, replacing(entry, newer));
      return this.#swap(entry);
    }
    const refusal = explain(entry, problem);
    const explained = this.#callers.has(entry.key) && entry.expected?.includes(problem.code);
    const box =
      entry.draft && entry.typed && (explained || isOnScreen(entry.draft)) && draft(entry.draft, "");
    const returns = box && !box.value;
    if (returns) box.set(String(entry.typed));
    if (entry.entered || (entry.typed && !returns))
      return this.#swap(entry, { ...entry, tried: true, refusal });
    if (!explained) notify(refusal, "problem");
    this.#swap(entry);
  }

  /** @param {Entry} entry
   * @returns {Promise<Outcome<any>>} */
  async #sendUntilAnswered(entry) {
    for (let tries = 0; ; tries++) {
      try {
        return { value: await this.#send(entry) };
      } catch (error) {
        const problem = asProblem(error);
        // A part that is missing may not come all evening, and would hold up every move behind this one.
        if (!problem.passing || problem.code === "not_downloaded") return { problem };
        // A full disk is worth reading about; a lost connection is not.
        if (problem.status) notify(problem.message);
      }
      this.struggling.set(true);
      await this.#pause(RETRY_MS[Math.min(tries, RETRY_MS.length - 1)]);
    }
  }

  /** @param {Entry} entry */
  async #send(entry) {
    const queue = this.#access.id;
    const { id, token } = entry.opens ? await opened(queue, entry.opens) : this.#access;
    let answer;
    for (const { key, method, path, body } of [entry, ...(entry.steps ?? [])]) {
      const headers = {
        "Idempotency-Key": key,
        ...(entry.checked && { "Based-On-Revision": `${entry.seen}` }),
      };
      answer = await exchange({ method, path: path.replace(queue, id), body }, { token, headers }, readJson);
    }
    return answer;
  }
}
