// Backup files of a phone alone, whose games exist nowhere else.
import { gameEntry } from "../games/registry.js";
import { saveFile } from "./download.js";
import { say } from "./language.js";
import { notify } from "./notices.js";
import { savedSession, updateSaved } from "./saved.js";

/** @typedef {import("../alone/engine.js").Engine} Engine */

const BREAK = "break";
// A file after every short round would be a nuisance, since some browsers ask about each.
const BETWEEN_BREAKS_MS = 3_600_000;
let savedAt = -Infinity;

/** @param {Engine} engine */
export async function saveBackup(engine) {
  const localTime = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  const stamp = localTime.toISOString().slice(0, 16).replace("T", "-").replace(":", "");
  saveFile(await engine.backup(), `tableside-${stamp}.db`);
  savedAt = Date.now();
}

/** Names where play has stopped, if it has.
 * @param {Api.Session} session */
function stopOf(session) {
  const { finished, atBreak } = gameEntry(session.game);
  return finished?.(session) || (session.scores.final ? "game" : atBreak?.(session) ? BREAK : undefined);
}

/** Where the browser may erase the games, the tap that finishes something also saves them to a file.
 * @param {Engine} engine */
export function backUpAfterPlay(engine) {
  engine.addEventListener("written", async (event) => {
    const { detail: reply } = /** @type {CustomEvent<Uint8Array>} */ (event);
    if (engine.lasting || !reply.length) return;
    const session = JSON.parse(new TextDecoder().decode(reply));
    const saved = session.prompt && savedSession(session.id);
    if (!saved) return;
    const stop = stopOf(session);
    if (stop === saved.stop) return;
    // Stored before the file is made, and so in it too: the same move may be sent again at the next start.
    updateSaved(session.id, { stop });
    if (!stop || session.redo) return; // An undo may go back to an end, but reaches no new one.
    if (stop === BREAK && Date.now() - savedAt < BETWEEN_BREAKS_MS) return;
    await saveBackup(engine);
    notify(say("A backup of this phone’s games is in your downloads."));
  });
}
