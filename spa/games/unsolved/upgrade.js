// Unsolved's part of the upgrade of a browser's storage (see spa/upgrade.js). Input that older pages kept in drafts
// and in a queue of their own moves to the outbox.
import { prepare, randomKey } from "../../lib/api.js";
import { say } from "../../lib/language.js";
import { recall, remember, storedKeys } from "../../lib/storage.js";
import { changeQueue } from "../../lib/unsent.js";
import { TeamInput } from "./input.js";
import { resultEntry } from "./marking/kept-results.js";

/** @typedef {import("../../lib/unsent.js").Entry} Entry */

/** @param {string} queue
 * @param {Entry} entry */
const enqueue = (queue, entry) =>
  changeQueue(queue, (entries) => [...entries.filter(({ key }) => key !== entry.key), entry]);

/** Gives a queued write the terms that today's page would.
 * @param {string} id
 * @param {Api.Chapter} chapter
 * @param {Entry} entry
 * @returns {Entry} */
function withTerms(id, chapter, entry) {
  const [, kind, last] = entry.path.match(/\/chapters\/\d\/(clues|guesses|drafts|notes)\/?(.*)/) ?? [];
  if (!kind || entry.method === "DELETE") return entry;
  const body = /** @type {{team?: Api.TeamId, question?: number, text?: string, verdict?: Api.Verdict}} */ (
    entry.body
  );
  const team = body.team ?? /** @type {Api.TeamId} */ (kind === "notes" && last);
  const plain = { ...entry, checked: false, draft: undefined, typed: undefined };
  // A change does not say whose clue or answer it is.
  if (!team) return { ...plain, secret: true, entered: body.text ? { text: say("Text") } : {} };
  const input = new TeamInput(id, chapter, team);
  if (kind === "clues") return { ...plain, ...input.clue() };
  if (kind === "notes") return { ...plain, ...input.notes(), box: undefined };
  const question = Number(body.question);
  return {
    ...plain,
    ...(body.verdict ? input.mark(question, body.verdict) : input.answer(question, body.text ?? "")),
  };
}

/** @param {string} id
 * @param {Api.Chapter} chapter
 * @param {string} key Of a draft. */
function upgradeDraft(id, chapter, key) {
  const [, kind, chapterId, team, part] = key.split("/");
  const current = chapterId === chapter.id;
  const value = recall(key, /** @type {any} */ (null));
  /** The address of an earlier chapter is not known any more, so its text is only shown.
   * @param {import("../../lib/api.js").Call} request
   * @param {string} text
   * @param {Partial<Entry>} terms */
  function keep(request, text, terms) {
    const shown = { entered: undefined, typed: text, refusal: say("Its chapter is over.") };
    enqueue(id, { ...request, ...terms, key: randomKey(), seen: 0, ...(!current && shown) });
  }

  if (kind === "clue" && current) {
    remember(key.replace(chapterId, String(chapter.number)), value);
  } else if (kind === "notes") {
    const at = /** @type {[number, string]} */ ([chapter.number, team]);
    const request = prepare(
      "PUT ~/chapters/{}/notes/{}",
      { at, body: { text: value.text, base: value.base.text } },
      id,
    );
    // A queued write of these notes held only their beginning.
    if (current) changeQueue(id, (entries) => entries.filter(({ path }) => path !== request.path));
    const terms = new TeamInput(id, chapter, /** @type {Api.TeamId} */ (team)).notes();
    if (value.text !== value.base.text) keep(request, value.text, terms);
  } else if (kind === "answers" && !part) {
    // By a question's number in format 1, and otherwise by the id of an answer that was being reworded.
    for (const [slot, text] of Object.entries(/** @type {Record<string, string>} */ (value))) {
      if (!text.trim()) continue;
      const request = prepare(
        "PATCH ~/chapters/{}/guesses/{}",
        { at: [chapter.number, slot], body: { text } },
        id,
      );
      if (slot.length === 1) remember(`${key}/${slot}`, text);
      else keep(request, text, { secret: true, entered: { text: say("Text") } });
    }
  } else return;
  remember(key, null);
}

/** @param {import("../../lib/saved.js").Saved[]} sessions Changed in place. */
export function upgrade(sessions) {
  for (const { id, session } of sessions) {
    const { chapter } = session;
    if (!chapter) continue;
    const { count, cards } = chapter.display;
    chapter.display.slots ??= cards.length === count ? cards : Array(count).fill(null);
    changeQueue(id, (entries) =>
      entries.map((entry) => (entry.entered ? entry : withTerms(id, chapter, entry))),
    );
    for (const key of storedKeys(`draft:${id}/`)) upgradeDraft(id, chapter, key);
  }

  const results = storedKeys("unsent-result:").map((key) => recall(key, /** @type {any} */ (null)));
  for (const { key, into, refusal, keptAt, teams, chapter, marks } of results.sort(
    (a, b) => a.keptAt - b.keptAt,
  )) {
    enqueue(into, { ...resultEntry({ keptAt, teams, chapter, marks }, key, into), refusal });
    remember(`unsent-result:${key}`, null);
  }
}
