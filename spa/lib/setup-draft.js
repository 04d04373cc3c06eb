import { draft } from "./draft.js";

/** @typedef {{name: string, team: Api.TeamId}} Seat */

export function blankSetup() {
  const players = /** @type {Seat[]} */ ([]);
  return { mode: "", players, title: "", deck: "", rules: /** @type {Record<string, unknown>} */ ({}) };
}

/** A new game's form, which waits while its deck is being made.
 * @param {string} game */
export function setupDraft(game) {
  return draft(`setup/${game}`, blankSetup());
}
