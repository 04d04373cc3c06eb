// The daily puzzles that this phone has played, by date.
import { recall, remember } from "../../../lib/storage.js";

/** @typedef {{session?: string, result?: {difficulty: string | null, solved: boolean, cards: number}}} Played */

export function puzzleRecord() {
  return recall("puzzles", /** @type {Record<string, Played>} */ ({}));
}

/** @param {string} date
 * @param {Played} changes */
export function keepPuzzle(date, changes) {
  const record = puzzleRecord();
  remember("puzzles", { ...record, [date]: { ...record[date], ...changes } });
}
