// The marks of "Just score", their total, and the case that they are kept in.
import { draft } from "../../../lib/draft.js";
import { savedSessions } from "../../../lib/saved.js";
import { field } from "../../../session/move-button.js";

/** @typedef {import("./kept-results.js").Mark} Mark */
/** @typedef {import("./kept-results.js").Unsent} Unsent */
/** @typedef {object} Paper What is not set follows from the cases on this phone.
 * @property {Mark[]} marks
 * @property {number[]} [counts] The solution's right answers, by question.
 * @property {number} [teams]
 * @property {number} [chapter]
 * @property {string} [into] The id of a case, or empty for a new one. */
/** @typedef {object} Case One that this phone knows, as it will be once the unsent results are in it.
 * @property {string} id That of the queue which its results go through.
 * @property {Api.Session} [session] It has none until the server has made it.
 * @property {string | number} made
 * @property {number} teams
 * @property {number} after Its last chapter.
 * @property {number[]} left The chapters that it can still take from this phone. */

/** @type {Paper} */
export const BLANK = { marks: [] };
export const paper = draft("just-score", BLANK);

/** Adds up marks at the values that the game publishes, as `POST /scores` would.
 * @param {Record<string, number>} worth
 * @param {readonly {id: Api.TeamId, name: string}[]} teams
 * @param {{team: Api.TeamId, verdict: Api.Verdict | null}[]} marks
 * @param {readonly number[]} [counts] */
export function addUp(worth, teams, marks, counts) {
  const rows = teams.map(({ id, name }) => {
    const verdicts = marks.filter(({ team }) => team === id).flatMap(({ verdict }) => verdict ?? []);
    const [right, wrong] = ["right", "wrong"].map((kind) => verdicts.filter((each) => each === kind).length);
    const points = verdicts.reduce((sum, verdict) => sum + worth[verdict], 0);
    const terms = [right && `${right} × ${worth.right}`, wrong && `− ${wrong} × ${-worth.wrong}`];
    return { id, name, points, right, wrong, working: terms.filter(Boolean).join(" ") || "0" };
  });
  const standings = rows.map((row) => ({
    ...row,
    rank: rows.filter(({ points }) => points > row.points).length + 1,
  }));
  const winners = standings.filter(({ rank }) => rank === 1).map(({ id }) => id);
  const best = counts?.reduce((sum, count) => sum + count * worth.right, 0);
  return { standings, winners, final: true, best_score: best };
}

/** The latest first.
 * @param {Unsent[]} unsent
 * @param {number[]} chapters */
function knownCases(unsent, chapters) {
  /** @type {Case[]} */
  let cases = savedSessions().flatMap(({ id, openedBy, session, device, gone }) => {
    const offers = session.actions.filter(({ kind }) => kind === "score_chapter");
    const left = session.host === device ? offers.map((offer) => Number(field(offer, "number"))) : [];
    if (!session.chapter || gone) return [];
    return {
      id: openedBy ?? id,
      session,
      made: session.created_at,
      teams: session.chapter.teams.length,
      after: session.chapter.number,
      left,
    };
  });
  for (const { item, keptAt: made, teams, chapter: after } of unsent) {
    const { queue: id, refusal } = item;
    if (refusal) continue;
    const before = cases.find((each) => each.id === id);
    const left = chapters.filter((number) => number > after);
    cases = [{ id, made, teams, ...before, after, left }, ...cases.filter((each) => each !== before)];
  }
  return cases;
}

/** Where the marks would go. Unless told otherwise, they carry on the last case that was scored this way.
 * @param {Paper} chosen
 * @param {Unsent[]} unsent
 * @param {number[]} chapters All that a case has. */
export function plan(chosen, unsent, chapters) {
  const known = knownCases(unsent, chapters);
  /** @param {Case} each */
  const onPaper = (each) => !each.session?.players.length;
  const latest = known.find(onPaper);
  const last = latest?.left.length ? latest : undefined;
  const teams = chosen.teams ?? last?.teams ?? 1;
  const chapter = chosen.chapter ?? (last?.teams === teams ? last.left[0] : 1);
  const cases = known.filter((each) => each.teams === teams && each.left.includes(chapter));
  const into = cases.find((each) => (chosen.into === undefined ? onPaper(each) : each.id === chosen.into));
  return { teams, chapter, cases, into: into?.id ?? "" };
}
