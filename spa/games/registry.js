// The only place where the page names its games. Shared code asks a game's entry, and never which game it is.
import { say } from "../lib/language.js";
import { day, isolate, joinNames } from "../lib/words.js";
import { solver } from "./solver/game.js";
import { unsolved } from "./unsolved/game.js";

/** @typedef {object} Parts What a game's screens.js provides. It comes with the page's second script.
 * @property {import("../screens/session.js").GameView} view
 * @property {import("../screens/watch.js").WatchView} watch
 * @property {import("../screens/setup.js").SetupOptions} [setup]
 * @property {Record<string, import("../app.js").View>} screens Its own, by the first part of the address.
 * @property {(saved: import("../lib/saved.js").Saved[]) => void} [upgrade] Converts what an older page stored for it.
 * @property {() => Promise<unknown>} [stockUp] Fetches the data that its screens need to work with no network. */

/** @typedef {object} GameEntry What the first screen needs to know of a game.
 * @property {string} id The server's.
 * @property {string} name
 * @property {string} tagline
 * @property {string[]} art The faces of the three cards on its box.
 * @property {string} stepsHeading Heads the column that counts what a player has played.
 * @property {(number: number, inPlay: boolean) => string} stage Says which of these is in play, or comes next.
 * @property {string} [leftOpen] Heads a group's unfinished games, if one takes several evenings.
 * @property {{icon: import("../components/icon.js").IconName, title: string, detail: Children, href: string,
 *   first?: boolean, needsServer?: boolean}[]} homeRows A `first` one goes above the page's own.
 * @property {(code: string) => string | undefined} [opens] The address for a code of its own, typed where join codes go.
 * @property {(session: Api.Session) => string} scene Changes when the board should start at the top again.
 * @property {(session: Api.Session) => string} [finished] Names a part that has just ended and is worth a backup.
 * @property {(session: Api.Session) => boolean} [atBreak] Whether a game that has no end has come to a break.
 * @property {(session: Api.Session) => string} [result] How it ended, where the scores do not say.
 * @property {(session: Api.Session) => string} [progress] Tells a session from others in a list. No spoilers. */

/** @type {GameEntry[]} */
export const GAMES = [unsolved, solver];

/** @type {Map<string, Parts>} */
const provided = new Map();

/** @param {string} id */
export function gameEntry(id) {
  return /** @type {GameEntry} */ (GAMES.find((game) => game.id === id));
}

/** A game's screens call this, and are not imported from here, since they import the shared ones that import this.
 * @param {string} id
 * @param {Parts} parts */
export function provideParts(id, parts) {
  provided.set(id, parts);
}

/** @template {keyof Parts} Part
 * @param {string} id
 * @param {Part} part */
export function partOf(id, part) {
  return /** @type {Parts} */ (provided.get(id))[part];
}

/** @param {{title?: string | null, game: string | null}} session */
export function sessionTitle({ title, game }) {
  return title || (game ? gameEntry(game).name : say("A damaged game"));
}

/** Enough to tell a session from every other, for the middle of a sentence.
 * @param {{title?: string | null, game: string | null, created_at: string | null,
 *   players: readonly (string | {name: string})[]}} session */
export function describeSession(session) {
  const names = session.players.map((player) => (typeof player === "string" ? player : player.name));
  const facts = [session.created_at && day(session.created_at), joinNames(names)].filter(Boolean).join(", ");
  const title = isolate(sessionTitle(session));
  return facts ? say("“{title}” ({facts})", { title, facts }) : say("“{title}”", { title });
}
