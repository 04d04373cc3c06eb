// Games that this phone starts with no setup form: practice, the daily puzzle and challenges.
import { asProblem, call } from "../../lib/api.js";
import { say } from "../../lib/language.js";
import { ownerKey, saveAdmission, savedSession } from "../../lib/saved.js";

/** An earlier game as it now stands, unless this phone or the server no longer has it.
 * @param {string | undefined} id
 * @returns {Promise<{token: string, session: Api.Session} | undefined>} */
export async function keptGame(id) {
  const saved = savedSession(id ?? "");
  if (!saved) return undefined;
  try {
    return { token: saved.token, session: await call("GET ~", {}, saved) };
  } catch (error) {
    if (asProblem(error).passing) throw error;
    return undefined;
  }
}

/** With no names, it is a game for one.
 * @param {{title?: string, deck: string, names?: string[]}} wish
 * @param {string} key */
export async function newGame({ title, deck, names = [] }, key) {
  const players = (names.length ? names : [say("Investigator")]).map((name) => ({ name }));
  /** @type {Api.NewSession} */
  const body = { game: "solver", title, deck, players };
  const admission = await call("POST /sessions", { body }, { key, token: ownerKey() });
  saveAdmission(admission, admission.join_code);
  return admission;
}
