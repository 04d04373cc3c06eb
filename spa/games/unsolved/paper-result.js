// The marks of "Just score", and the case that they are kept in.
import { call } from "../../lib/api.js";
import { draft } from "../../lib/draft.js";
import { liveSession } from "../../lib/live-session.js";
import { ownerKey, saveAdmission, savedSession, savedSessions } from "../../lib/saved.js";
import { field } from "../../session/move-button.js";

/** @typedef {{id: string, team: Api.TeamId, question: number, verdict: Api.Verdict}} Mark */
/** @typedef {object} Paper What is not set follows from the cases on this phone.
 * @property {Mark[]} marks
 * @property {number} [teams]
 * @property {number} [chapter]
 * @property {string} [into] The id of a case, or empty for a new one. */

/** @type {Paper} */
const BLANK = { marks: [] };
export const paper = draft("just-score", BLANK);

/** The chapters that a case can still take from paper.
 * @param {Api.Session} session */
const chaptersLeft = ({ actions }) =>
  actions.filter(({ kind }) => kind === "score_chapter").map((action) => Number(field(action, "number")));

/** Where the marks would go. Unless told otherwise, they carry on the last case that was scored this way.
 * @param {Paper} chosen */
export function plan(chosen) {
  const saved = savedSessions();
  const open = saved
    .filter(
      ({ session, device }) => session.host === device && session.chapter && chaptersLeft(session).length,
    )
    .map(({ session }) => session);
  /** @param {Api.Session} session */
  const teamsOf = (session) => session.chapter?.teams.length;
  /** @param {Api.Session} session */
  const onPaper = (session) => !session.players.length;
  const latest = saved.find(({ session }) => onPaper(session))?.session;
  const last = open.find(({ id }) => id === latest?.id);
  const teams = chosen.teams ?? (last && teamsOf(last)) ?? 1;
  const chapter = chosen.chapter ?? (last && teamsOf(last) === teams ? chaptersLeft(last)[0] : 1);
  const cases = open.filter(
    (session) => teamsOf(session) === teams && chaptersLeft(session).includes(chapter),
  );
  const into = cases.find((session) =>
    chosen.into === undefined ? onPaper(session) : session.id === chosen.into,
  );
  return { teams, chapter, cases, into: into?.id ?? "" };
}

/** @param {"teams" | "cooperative"} mode
 * @param {string} key */
async function newCase(mode, key) {
  const body = { game: /** @type {const} */ ("unsolved"), mode, players: [] };
  const admission = await call("POST /sessions", { body }, { key, token: ownerKey() });
  saveAdmission(admission, admission.join_code);
  return admission.session.id;
}

/** The marks stay on the screen until the chapter has begun, in case it is refused. From then on they are in the
 * case's outbox, so a dropped connection loses none.
 * @param {{mode: "teams" | "cooperative", chapter: number, into: string, marks: Mark[]}} result
 * @param {string} key
 * @returns {Promise<string>} The id of the case. */
export async function keepResult({ mode, chapter, into, marks }, key) {
  const id = into || (await newCase(mode, key));
  const access = { id, token: savedSession(id)?.token, key: `${key}-chapter` };
  await call("POST ~/chapters", { body: { number: chapter, score_only: true } }, access);
  const live = liveSession(id);
  for (const { team, question, verdict } of marks) {
    live?.write("POST ~/chapters/{}/guesses", { at: [chapter], body: { team, question, verdict } });
  }
  const scored = live?.write("PATCH ~/chapters/{}", { at: [chapter], body: { phase: "scored" } });
  paper.set(BLANK);
  await scored;
  return id;
}
