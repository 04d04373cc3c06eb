// Sends kept results, in order. Each step's Idempotency-Key follows from the result's, so a result counts once
// however often it is begun again: after a lost answer, after a reload, or in a second tab.
import { asProblem, call } from "../../../lib/api.js";
import { say } from "../../../lib/language.js";
import { liveSession } from "../../../lib/live-session.js";
import { notify } from "../../../lib/notices.js";
import { ownerKey, saveAdmission, savedSession, updateSaved } from "../../../lib/saved.js";
import { paper } from "./paper-result.js";
import { storedResults, storeResult } from "./unsent-results.js";

/** @typedef {import("./unsent-results.js").Unsent} Unsent */

const RETRY_MS = 3000;

/** @param {Unsent} result */
async function makeCase({ into: key, teams }) {
  const mode = teams > 1 ? "teams" : "cooperative";
  const admission = await call(
    "POST /sessions",
    { body: { game: "unsolved", mode, players: [] } },
    { key, token: ownerKey() },
  );
  const { id } = admission.session;
  if (!savedSession(id)) saveAdmission(admission, admission.join_code);
  for (const result of storedResults())
    if (result.into === key) storeResult(result.key, { ...result, into: id, newCase: false });
  if (paper.value.into === key) paper.set({ ...paper.value, into: id });
  return id;
}

/** @param {Unsent} result
 * @returns {Promise<string>} The id of its case. */
async function send(result) {
  const { key, chapter, marks } = result;
  const id = result.newCase ? await makeCase(result) : result.into;
  const access = { id, token: savedSession(id)?.token, key };
  await call("POST ~/chapters", { body: { number: chapter, score_only: true } }, access);
  for (const [place, { team, question, verdict }] of marks.entries()) {
    const guess = { at: /** @type {[number]} */ ([chapter]), body: { team, question, verdict } };
    await call("POST ~/chapters/{}/guesses", guess, { ...access, key: `${key}-${place}` });
  }
  const session = await call("PATCH ~/chapters/{}", { at: [chapter], body: { phase: "scored" } }, access);
  const live = liveSession(id);
  if (live && session.revision > live.revision) {
    live.session.set(session);
    updateSaved(id, { session });
  }
  return id;
}

/** What has become of each result that this page has tried to send.
 * @typedef {Map<string, {saved?: string, refusal?: string}>} Outcomes */

/** @returns {Promise<Outcomes>} */
async function sendAll() {
  /** @type {Outcomes} */
  const outcomes = new Map();
  const next = () => storedResults().find((result) => !result.refusal);
  for (let result = next(); result; result = next()) {
    const { key, chapter: number } = result;
    try {
      outcomes.set(key, { saved: await send(result) });
      storeResult(key, null);
      notify(say("The result of chapter {number} is saved in past games.", { number }));
    } catch (error) {
      const problem = asProblem(error);
      if (problem.passing) {
        timer = setTimeout(sendResults, RETRY_MS);
        break;
      }
      const latest = storedResults().find((other) => other.key === key);
      if (!latest) continue; // Another tab has dealt with it.
      storeResult(key, { ...latest, refusal: problem.message });
      outcomes.set(key, { refusal: problem.message });
      notify(
        say("The result of chapter {number} was not saved. Its marks are under Just score.", { number }),
        "problem",
      );
    }
  }
  return outcomes;
}

/** @type {Promise<Outcomes> | undefined} */
let sending;
let timer = 0;

/** Ends when all are sent or the server is out of reach. It then tries again by itself. */
export function sendResults() {
  clearTimeout(timer);
  sending ??= sendAll().finally(() => (sending = undefined));
  return sending;
}
