// What every part of a game screen shares: the session, who this device is, and the way to make a move.
import { say } from "../lib/language.js";
import { agreed } from "../components/confirm.js";
import { clearNotices, notify } from "../lib/notices.js";
import { useContext } from "../vendor/hooks.js";
import { createContext } from "../vendor/preact.js";

/** @typedef {import("../lib/live-session.js").LiveSession} LiveSession */
/** @typedef {(view: (props: any) => Children, props?: object) => void} OpenSheet */

export class Table {
  /** @param {LiveSession} live
   * @param {Api.Session} session
   * @param {{game?: Api.Game, deck?: Api.Deck, open: OpenSheet}} extras */
  constructor(live, session, { game, deck, open }) {
    this.live = live;
    this.session = session;
    this.game = game;
    this.deck = deck;
    this.open = open;
    this.seats = session.players.filter((player) => player.device === live.device);
    /** The seats that someone on this phone has said are theirs. The first phone minds the others. */
    this.claims = this.seats.filter((player) => player.claimed);
    this.isHost = session.host === live.device;
    /** Whether this device may read answers and exports. A session with no players is its host's. */
    this.seated = this.seats.length > 0 || (this.isHost && !session.players.length);
    this.plays = this.seated || this.isHost;
    /** What the table calls this device. */
    this.phoneName = this.seats.at(0)?.device_name ?? live.deviceName;
  }

  /** @param {(string | null)[] | null} seats Player ids, of which one is enough. Null stands for anyone at the table. */
  holds(seats) {
    return seats ? this.seats.some((seat) => seats.includes(seat.id)) : this.plays;
  }

  /** Whether this device may be in the hands of someone outside `seats`.
   * @param {(string | null)[]} seats */
  sharedBeyond(seats) {
    const users = this.claims.length ? this.seats : this.session.players.filter(({ active }) => active);
    return users.some(({ id }) => !seats.includes(id));
  }

  /** This phase's moves that this device may make.
   * @param {Api.Action["kind"][]} kinds */
  actions(...kinds) {
    return this.session.actions.filter((action) => kinds.includes(action.kind) && this.holds(action.seats));
  }

  /** Whether a tap on a move button counts now. */
  acceptsTap() {
    const { justMoved, outbox } = this.live;
    if (justMoved.value) notify(say("The game had just moved on. Tap again if you still mean it."));
    if (justMoved.value || outbox.entries.value.some((entry) => entry.blocking)) return false;
    clearNotices();
    return true;
  }

  /** Makes a move, after asking if the server says to.
   * @param {Api.Action} action
   * @param {Api.Extra} [extra]
   * @param {import("../lib/live-session.js").Terms} [terms]
   * @returns {Promise<import("../lib/outbox.js").Outcome<Api.Session> | undefined>} Nothing if it was called off. */
  async perform(action, extra, terms) {
    // The revision that was on screen at the tap, however long the sending takes to begin.
    const seen = this.session.revision;
    const question = this.holds(action.confirm_seats) && action.confirm;
    if (question && !(await agreed(question, action.confirm_label ?? action.label))) return undefined;
    const body = action.body || extra ? { ...action.body, ...extra } : undefined;
    const request = { method: action.method, path: action.path, body };
    return this.overrulable((overrule) =>
      this.live.submit(overrule ? { ...request, body: { ...body, overrule } } : request, {
        seen,
        checked: true,
        blocking: true,
        label: action.label,
        ...terms,
        expected: ["differs_from_referee", ...(terms?.expected ?? [])],
      }),
    );
  }

  /** Sends a write, and sends it again if the referee objects and the Master insists.
   * @template T
   * @param {(overrule: true | undefined) => Promise<import("../lib/outbox.js").Outcome<T>>} send */
  async overrulable(send) {
    const outcome = await send(undefined);
    if (outcome.problem?.code !== "differs_from_referee") return outcome;
    return (await agreed(outcome.problem.message, say("Overrule the referee"))) ? send(true) : undefined;
  }
}

export const TableContext = createContext(/** @type {Table | null} */ (null));

export function useTable() {
  return /** @type {Table} */ (useContext(TableContext));
}
