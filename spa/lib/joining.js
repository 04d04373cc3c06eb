// Joining a game by its code. It is in the first script, so that a scanned code is sent while the screens load.
import { asProblem, call, randomKey } from "./api.js";
import { engine } from "./engine.js";
import { route } from "./router.js";
import { saveAdmission, savedSessions, updateSaved } from "./saved.js";
import { needsUpgrade } from "./storage.js";

/** @type {{code: string, key: string, joined?: Promise<string>} | undefined} */
let scanned;

/** Starts the request that the join screen is about to make.
 * @param {string} code */
function joinAhead(code) {
  if (!/^[0-9A-Z]{6}$/.test(code)) return; // The screen tidies any other, or knows what else it opens.
  const key = randomKey();
  const joined = send(code, key);
  joined.catch(() => {}); // The screen shows the failure.
  scanned = { code, key, joined };
}

/** @param {string} code
 * @param {string} key
 * @returns {Promise<string>} The session's id. */
export async function join(code, key) {
  const ahead = scanned?.code === code ? scanned : undefined;
  // If the early answer is lost, the next try repeats its key, so that the phone joins once.
  scanned = ahead && { code, key: ahead.key };
  const id = await (ahead?.joined ?? send(code, ahead?.key ?? key));
  scanned = undefined;
  return id;
}

const MOST_TOKENS = 50;

/** A phone that scans the code again stays the same phone, with the seats it has, also if the code has been renewed.
 * @param {string} code
 * @param {string} key
 * @returns {Promise<string>} The session's id. */
async function send(code, key) {
  const tokens = savedSessions()
    .map((saved) => saved.token)
    .slice(0, MOST_TOKENS);
  try {
    const admission = await call("POST /joins", { body: { code, tokens } }, { key });
    const { id } = admission.session;
    if (tokens.includes(admission.token)) updateSaved(id, { code, deviceName: admission.device_name });
    else saveAdmission(admission, code);
    return id;
  } catch (error) {
    const known = savedSessions().find((saved) => saved.code === code && !saved.gone);
    if (known && asProblem(error).code === "unknown_code") return known.id;
    throw error;
  }
}

if (route.value[0] === "join" && !engine && !needsUpgrade()) joinAhead(route.value[1] ?? "");
