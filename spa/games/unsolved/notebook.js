// A team's notes on this device: what is typed, what the server last had, and how the two are brought together.
import { asProblem } from "../../lib/api.js";
import { draft } from "../../lib/draft.js";
import { notify } from "../../lib/notices.js";

/** @typedef {{text: string, version: number}} Notes */
/** @typedef {{text: string, base: Notes}} Edit Unsaved text, and the saved notes that it grew from. */

/** Keeps every line that either side added, and drops those that this side deleted.
 * @param {string} base
 * @param {string} mine
 * @param {string} theirs */
export function merge(base, mine, theirs) {
  if (theirs === base || (theirs.startsWith(base) && mine.startsWith(theirs))) return mine;
  const [old, own, other] = [base, mine, theirs].map((text) => text.split("\n"));
  const kept = other.filter((line) => own.includes(line) || !old.includes(line));
  const added = own.filter((line) => !old.includes(line) && !other.includes(line));
  return [...kept, ...added].join("\n");
}

/** Drafts that are being saved, so that each has one write at a time. */
const saving = new WeakSet();

export class Notebook {
  /** @param {import("../../lib/live-session.js").LiveSession} live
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
      while (this.edit.value && (await this.#saveOnce(this.edit.value, onSaved)));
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
    const body = { text: sent.text, version: sent.base.version };
    const terms = { expected: ["stale_notes"] };
    const { value, problem } = await this.live.write(
      "PUT ~/chapters/{}/notes/{}",
      { at: this.at, body },
      terms,
    );
    if (problem && problem.code !== "stale_notes") return false;
    const saved = value ?? (await this.fetch());
    const typed = (this.edit.value ?? sent).text;
    const text = merge(value ? sent.text : sent.base.text, typed, saved.text);
    if (text !== typed) notify("A team-mate was writing too. Both sets of notes are kept.");
    onSaved(saved);
    this.edit.set(text === saved.text ? null : { text, base: saved });
    return true;
  }
}
