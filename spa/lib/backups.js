// Backup files of a phone alone, whose games exist nowhere else.
import { gameEntry } from "../games/registry.js";
import { saveFile } from "./download.js";
import { say } from "./language.js";
import { notify } from "./notices.js";
import { savedSession } from "./saved.js";

/** @typedef {import("../alone/engine.js").Engine} Engine */

/** @param {Engine} engine */
export async function saveBackup(engine) {
  const localTime = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  const stamp = localTime.toISOString().slice(0, 16).replace("T", "-").replace(":", "");
  saveFile(await engine.backup(), `tableside-${stamp}.db`);
}

/** Names what has just been finished, if anything has.
 * @param {Api.Session} session */
function finished(session) {
  return gameEntry(session.game).finished?.(session) || (session.scores.final ? "game" : "");
}

/** Where the browser may erase the games, the tap that finishes something also saves them to a file.
 * @param {Engine} engine */
export function backUpAfterPlay(engine) {
  engine.addEventListener("written", async (event) => {
    const { detail: reply } = /** @type {CustomEvent<Uint8Array>} */ (event);
    if (engine.lasting || !reply.length) return;
    const session = JSON.parse(new TextDecoder().decode(reply));
    const before = session.prompt && savedSession(session.id)?.session;
    if (!before || !finished(session) || finished(session) === finished(before)) return;
    await saveBackup(engine);
    notify(say("A backup of this phone’s games is in your downloads."));
  });
}
