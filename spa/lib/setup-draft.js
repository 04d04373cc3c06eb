import { partOf } from "../games/registry.js";
import { draft } from "./draft.js";
import { savedSessions } from "./saved.js";

/** @typedef {{name: string, team?: string, member?: string, typing?: boolean}} Seat The last two are a group's. */

export function blankSetup() {
  const players = /** @type {Seat[]} */ ([]);
  const rules = /** @type {Record<string, unknown>} */ ({});
  // In a group, `after` is the session that the settings came from.
  return { mode: "", players, title: "", deck: "", rules, after: "" };
}

/** A new game's form, which waits while its deck is being made.
 * @param {string} game
 * @param {string} [group] */
export function setupDraft(game, group) {
  return draft(group ? `${group}/setup/${game}` : `setup/${game}`, blankSetup());
}

/** Whether it is a game for one, whose player the page has named.
 * @param {import("./saved.js").Saved} saved */
const isNameless = ({ session, challenge }) =>
  partOf(session.game, "view").isAlone?.(session) || (challenge && session.players.length === 1);

/** The form for this phone's latest players, with the mode, teams, deck and rules that they last had in this game.
 * @param {Api.Game} game */
export function lastSetup(game) {
  const earlier = savedSessions()
    .filter((saved) => !isNameless(saved))
    .map(({ session }) => ({ session, roster: session.players.filter((player) => player.active) }))
    .filter(({ roster }) => roster.length && roster.length <= game.max_players);
  if (!earlier.length) return undefined;
  /** @param {Api.Player[]} roster */
  const who = (roster) => JSON.stringify(roster.map(({ name }) => name).sort());
  const latest = earlier[0].roster;
  const same = earlier.find(({ session, roster }) => session.game === game.id && who(roster) === who(latest));
  if (!same) return { players: latest.map(({ name }) => ({ name })) };
  const { mode, deck, house_rules: rules } = same.session;
  const inTeams = game.modes.find(({ id }) => id === mode)?.teams.length;
  const players = same.roster.map(({ name, team }) => (inTeams && team ? { name, team } : { name }));
  return { players, mode, deck: deck ?? "", rules };
}
