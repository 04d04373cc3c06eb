// The only place where the page names its games. Shared code asks a game's entry, and never which game it is.
import { say } from "../lib/language.js";
import { loadStyles } from "../lib/styles.js";
import { day, isolate, joinNames } from "../lib/words.js";
import { solver } from "./solver/game.js";
import { unsolved } from "./unsolved/game.js";

/** @typedef {object} Parts The code that a game brings, each part loaded with the screen that needs it.
 * @property {import("../screens/session.js").GameView} view
 * @property {import("../screens/watch.js").WatchView} watch
 * @property {import("../screens/setup.js").SetupOptions | undefined} setup */

/** @typedef {object} GameEntry What the first screen needs to know of a game, and the way to the rest.
 * @property {string} id The server's.
 * @property {string} name
 * @property {string} tagline
 * @property {string[]} art The faces of the three cards on its box.
 * @property {string} look The style sheet with its colours and its box.
 * @property {string} styles The style sheet of its screens.
 * @property {string} stepsHeading Heads the column that counts what a player has played.
 * @property {(number: number, inPlay: boolean) => string} stage Says which of these is in play, or comes next.
 * @property {string} [leftOpen] Heads a group's unfinished games, if one takes several evenings.
 * @property {{icon: import("../components/icon.js").IconName, title: string, detail: Children, href: string,
 *   first?: boolean}[]} homeRows A `first` one goes above the page's own.
 * @property {Record<string, () => Promise<import("../app.js").View>>} screens Its own, by the first part of the address.
 * @property {{[Part in keyof Parts]: () => Promise<Parts[Part]>}} parts
 * @property {() => Promise<unknown>} [resume] Sends what an earlier visit left unsent.
 * @property {() => Promise<unknown>} [stockUp] Fetches the data that its screens need to work with no network.
 * @property {(session: Api.Session) => string} scene Changes when the board should start at the top again.
 * @property {(session: Api.Session) => string} [progress] Tells a session from others in a list. No spoilers. */

/** @type {GameEntry[]} */
export const GAMES = [unsolved, solver];

/** @type {Map<string, any>} */
const loaded = new Map();

/** @param {string} id */
export function gameEntry(id) {
  return /** @type {GameEntry} */ (GAMES.find((game) => game.id === id));
}

/** Loads the whole of a part, so that losing the Wi-Fi later breaks nothing.
 * @param {keyof Parts} part
 * @param {string} [id] The game, if it is known. Otherwise every game's part is loaded. */
export function loadParts(part, id) {
  const games = GAMES.filter((game) => !id || game.id === id);
  return Promise.all([
    loadStyles(games.map((game) => game.styles)),
    ...games.map(async (game) => loaded.set(`${game.id}/${part}`, await game.parts[part]())),
  ]);
}

/** @template {keyof Parts} Part
 * @param {string} id
 * @param {Part} part One that has been loaded.
 * @returns {Parts[Part]} */
export function partOf(id, part) {
  return loaded.get(`${id}/${part}`);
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
