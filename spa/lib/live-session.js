// A session that is open on this phone: it follows the server, and makes its writes through an outbox.
import { asProblem, call, list, prepare } from "./api.js";
import { follow } from "./follow.js";
import { Outbox } from "./outbox.js";
import { markGone, savedSession, updateSaved } from "./saved.js";
import { Store } from "./store.js";
import { unsent } from "./unsent.js";

/** @typedef {Partial<import("./unsent.js").Terms>} Terms */

// About the time it takes to notice a change and hold back a tap that is already on its way.
const NOTICING_MS = 600;

/** What the move buttons would do. A change of seats or notes leaves it as it was.
 * @param {Api.Session} session */
function meaning({ prompt, actions, undo, redo }) {
  return JSON.stringify([prompt, actions.map(({ path, body, label }) => [path, body, label]), undo, redo]);
}

/** One session as this device sees it: the latest state, the link to the server, and the unsent writes. */
export class LiveSession {
  reached = new Store(true);
  gone = new Store(/** @type {import("./api.js").Problem | null} */ (null));
  /** Whether another phone has only just changed what the move buttons mean. */
  justMoved = new Store(false);
  /** Revisions whose announcements are no news to this phone. @type {Set<number>} */
  known = new Set();
  #noticing = 0;

  /** @param {{id: string, token: string, device?: string, deviceName?: string, session?: Api.Session}} access
   *   No device when watching. */
  constructor({ id, token, device, deviceName, session }) {
    this.access = { id, token };
    this.device = device;
    this.deviceName = deviceName;
    this.session = new Store(session);
    // A watch key must not pick up the writes that this browser has queued as a player.
    this.outbox = new Outbox(device ? this.access : { id: "" }, (answer) => this.catchUp(answer));
  }

  /** Follows the server until the returned function is called. */
  connect() {
    this.gone.set(null);
    this.outbox.drain();
    return follow(this.access, {
      expect: () => this.#expect(),
      onGone: (problem) => {
        if (this.device) markGone(this.access.id, problem);
        this.gone.set(problem);
      },
      onLink: (reached) => {
        if (reached && !this.reached.value) this.outbox.drain();
        this.reached.set(reached);
      },
    });
  }

  /** @template {Api.Route} R
   * @param {R} route
   * @param {Api.Options<R>} options */
  read(route, options) {
    return call(route, options, this.access);
  }

  /** @template {Api.ListRoute} R
   * @param {R} route
   * @param {Api.Options<R>} options */
  list(route, options) {
    return list(route, options, this.access);
  }

  /** @template {Api.Route} R
   * @param {R} route
   * @param {Api.Options<R>} options
   * @param {Terms} [terms]
   * @returns {Promise<import("./outbox.js").Outcome<Api.Result<R>>>} */
  write(route, options, terms) {
    return this.submit(prepare(route, options, this.access.id), terms);
  }

  /** @param {import("./api.js").Call} request
   * @param {Terms} [terms] */
  submit(request, terms) {
    return this.outbox.add(request, { seen: this.revision, ...terms });
  }

  get revision() {
    return this.session.value?.revision ?? 0;
  }

  /** An older revision is a late answer, unless nothing else came meanwhile: then a backup was restored. */
  #expect() {
    const before = this.session.value;
    return (/** @type {Api.Session} */ session) => {
      if (session.revision > this.revision || this.session.value === before) this.#accept(session);
    };
  }

  /** @param {Api.Session} session */
  #accept(session) {
    const old = this.session.value;
    if (old && meaning(old) !== meaning(session) && !this.outbox.entries.value.length) {
      clearTimeout(this.#noticing);
      this.justMoved.set(true);
      this.#noticing = setTimeout(() => this.justMoved.set(false), NOTICING_MS);
    }
    this.session.set(session);
    if (this.device) updateSaved(session.id, { session, gone: undefined });
  }

  /** @param {Api.Session | {revision: number} | null} answer */
  async catchUp(answer) {
    if (!answer || answer.revision <= this.revision) return;
    if ("prompt" in answer) this.#accept(answer);
    else await this.read("GET ~", {}).then(this.#expect(), asProblem);
  }
}

/** @type {Map<string, LiveSession>} */
const opened = new Map();

/** The one LiveSession of a session on this device. Its outbox keeps sending after the screen has moved on.
 * @param {string} id */
export function liveSession(id) {
  const saved = savedSession(id);
  if (!saved) return undefined;
  if (!opened.has(saved.token)) opened.set(saved.token, new LiveSession(saved));
  return opened.get(saved.token);
}

/** The queues of sessions that are yet to be made.
 * @type {Map<string, Outbox>} */
const openers = new Map();

/** @param {string} queue */
export function outboxOf(queue) {
  const known = liveSession(queue)?.outbox ?? openers.get(queue);
  if (known) return known;
  const outbox = new Outbox({ id: queue }, (session) => liveSession(session.id)?.catchUp(session));
  openers.set(queue, outbox);
  return outbox;
}

export function resumeOutboxes() {
  for (const queue of new Set(unsent.value.map((item) => item.queue))) outboxOf(queue).drain();
}
