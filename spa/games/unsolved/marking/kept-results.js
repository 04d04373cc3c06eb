// Results of "Just score" on their way to the server. Each is one item of the outbox, sent in several steps.
import { prepare } from "../../../lib/api.js";
import { say } from "../../../lib/language.js";
import { outboxOf } from "../../../lib/live-session.js";
import { savedSession } from "../../../lib/saved.js";

/** @typedef {{id: string, team: Api.TeamId, question: number, verdict: Api.Verdict}} Mark */
/** @typedef {{keptAt: number, teams: number, chapter: number, marks: Mark[], counts?: number[], box?: string}} Result */
/** @typedef {Result & {item: import("../../../lib/unsent.js").Item}} Unsent */

/** The oldest first.
 * @param {import("../../../lib/unsent.js").Item[]} items
 * @returns {Unsent[]} */
export function resultsAmong(items) {
  return items
    .flatMap((item) => (item.about ? { .../** @type {Result} */ (item.about), item } : []))
    .sort((a, b) => a.keptAt - b.keptAt);
}

/** @param {Result} result
 * @param {string} key The Idempotency-Key that those of its steps follow from.
 * @param {string} into The id of its case, or a new id for a case that is yet to be made.
 * @returns {import("../../../lib/unsent.js").Entry} */
export function resultEntry(result, key, into) {
  const { chapter: number, teams } = result;
  const at = /** @type {[number]} */ ([number]);
  const marks = result.marks.map(({ team, question, verdict }, place) => ({
    ...prepare("POST ~/chapters/{}/guesses", { at, body: { team, question, verdict } }, into),
    key: `${key}-${place}`,
  }));
  const finish = prepare(
    "PATCH ~/chapters/{}",
    { at, body: { phase: "scored", right_answers: result.counts } },
    into,
  );
  const mode = teams > 1 ? "teams" : "cooperative";
  return {
    ...prepare("POST ~/chapters", { body: { number, score_only: true } }, into),
    key,
    seen: 0,
    steps: [...marks, { ...finish, key }],
    opens: savedSession(into) ? undefined : { game: "unsolved", mode, players: [], deck: result.box },
    entered: {},
    about: result,
    label: say("Just score chapter {number}", { number }),
    done: say("The result of chapter {number} is saved in past games.", { number }),
  };
}

/** @param {Result} result
 * @param {string} key
 * @param {string} into */
export function keepResult(result, key, into) {
  const entry = resultEntry(result, key, into);
  return outboxOf(into).add(entry, entry);
}
