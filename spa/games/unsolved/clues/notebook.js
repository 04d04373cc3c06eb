// A team's notes on this device: what is in the box, what the server has, and how the two are brought together.
// Saving never changes the box. A team-mate's lines are merged into what is sent, not into what is being typed.
import { asProblem } from "../../../lib/api.js";
import { draft } from "../../../lib/draft.js";
import { notify } from "../../../lib/notices.js";

/** @typedef {{text: string, version: number}} Notes */
/** @typedef {object} Edit
 * @property {string} text What is in the box.
 * @property {Notes} base What was in the box when all of it was last saved.
 * @property {Notes} [latest] The server's notes, if they have moved on from `base`. */

/** @param {string} text */
const linesOf = (text) => (text.trim() ? text.replace(/\n+$/, "").split("\n") : []);

/** The places in `lines` of those that `others` lacks. A line that is there twice counts twice.
 * @param {string[]} lines
 * @param {string[]} others */
function placesNotIn(lines, others) {
  const unmatched = [...others];
  return [...lines.keys()].filter((place) => {
    const match = unmatched.indexOf(lines[place]);
    if (match >= 0) unmatched.splice(match, 1);
    return match < 0;
  });
}

/** The lines of `text` that `other` lacks.
 * @param {string} text
 * @param {string} other */
export function linesAdded(text, other) {
  const lines = linesOf(text);
  return placesNotIn(lines, linesOf(other)).map((place) => lines[place]);
}

/** Makes the changes from `base` to `mine` in `theirs`, by whole lines, so two people's words never share one.
 * @param {string} base
 * @param {string} mine
 * @param {string} theirs */
export function merge(base, mine, theirs) {
  const [old, own, merged] = [base, mine, theirs].map(linesOf);
  if (merged.join("\n") === old.join("\n")) return own.join("\n");
  const alreadySaved = linesAdded(theirs, base);
  for (const line of linesAdded(base, mine)) {
    if (merged.includes(line)) merged.splice(merged.lastIndexOf(line), 1);
  }
  for (const place of placesNotIn(own, [...old, ...alreadySaved])) {
    const before = own.slice(place + 1).find((line) => line && merged.includes(line));
    merged.splice(before ? merged.indexOf(before) : merged.length, 0, own[place]);
  }
  return merged.join("\n");
}

/** @param {Edit | null} edit */
export const isUnsaved = (edit) => edit !== null && edit.text !== edit.base.text;

/** Drafts that are being saved, so that each has one write at a time. */
const saving = new WeakSet();

export class Notebook {
  /** @param {import("../../../lib/live-session.js").LiveSession} live
   * @param {Api.Chapter} chapter
   * @param {Api.TeamId} team */
  constructor(live, chapter, team) {
    this.live = live;
    this.at = /** @type {[number, string]} */ ([chapter.number, team]);
    this.edit = draft(`${live.access.id}/notes/${chapter.id}/${team}`, /** @type {Edit | null} */ (null));
  }

  fetch() {
    return this.live.read("GET ~/chapters/{}/notes/{}", { at: this.at });
  }

  /** Saves until nothing typed is left unsaved.
   * @param {(notes: Notes) => void} onSaved */
  async save(onSaved) {
    if (saving.has(this.edit)) return;
    saving.add(this.edit);
    try {
      while (
        this.edit.value &&
        isUnsaved(this.edit.value) &&
        (await this.#saveOnce(this.edit.value, onSaved))
      );
    } catch (error) {
      notify(asProblem(error).message, "problem");
    } finally {
      saving.delete(this.edit);
    }
  }

  /** @param {Edit} sent
   * @param {(notes: Notes) => void} onSaved
   * @returns {Promise<boolean>} Whether it is worth going on. */
  async #saveOnce(sent, onSaved) {
    const { text, version } = sent.latest ?? sent.base;
    const body = { text: merge(sent.base.text, sent.text, text), version };
    const terms = { expected: ["stale_notes"] };
    const { value, problem } = await this.live.write(
      "PUT ~/chapters/{}/notes/{}",
      { at: this.at, body },
      terms,
    );
    if (problem && problem.code !== "stale_notes") return false;
    const latest = value ?? (await this.fetch());
    const base = value ? { text: sent.text, version: value.version } : sent.base;
    onSaved(latest);
    this.edit.set({ text: (this.edit.value ?? sent).text, base, latest });
    return true;
  }
}
