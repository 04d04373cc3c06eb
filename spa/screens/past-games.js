import { SQLITE } from "../alone/backup-file.js";
import { FileButton } from "../components/fields.js";
import { Row } from "../components/rows.js";
import { Screen } from "../components/screen.js";
import { SessionLink } from "../components/session-link.js";
import { Empty, Loaded } from "../components/states.js";
import { asProblem, call } from "../lib/api.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { notify } from "../lib/notices.js";
import { go } from "../lib/router.js";
import { markGone, ownerKey, saveAdmission, savedSessions, updateSaved } from "../lib/saved.js";
import { useTask } from "../lib/task.js";

/** A session that the server no longer gives this device keeps its last known result, and is marked as gone. */
async function bringUpToDate() {
  for (const saved of savedSessions()) {
    try {
      updateSaved(saved.id, { session: await call("GET ~", {}, saved), gone: undefined });
    } catch (error) {
      const problem = asProblem(error);
      if (problem.passing) throw error;
      markGone(saved.id, problem);
    }
  }
  return true;
}

/** The sessions on this phone that are the same game, by import. The one played furthest comes first.
 * @param {Api.Session} session
 * @param {import("../lib/saved.js").Saved[]} all */
function versionsOf({ origin }, all) {
  return all
    .flatMap(({ session, gone }) => (!gone && (session.origin ?? session.id) === origin ? session : []))
    .sort((a, b) => b.scores.counted - a.scores.counted || b.revision - a.revision);
}

export function PastGames() {
  const loaded = useFetched("sessions", bringUpToDate);
  const sessions = savedSessions();
  const task = useTask();

  /** @param {File} file */
  const importFile = (file) =>
    task.run(
      async (key) => {
        if ((await file.slice(0, SQLITE.length).text()) === SQLITE) {
          return notify(
            say("That is a backup of many games. Save one game from its history, and import that."),
            "problem",
          );
        }
        const body = new Blob([file], { type: "application/json" });
        const admission = await call("POST /imports", { body }, { key, token: ownerKey() });
        const known = versionsOf(admission.session, sessions).length > 0;
        saveAdmission(admission, admission.join_code);
        go(
          `play/${admission.session.id}`,
          known ? say("This phone already had this game. This is a copy.") : "",
        );
      },
      [file.name, file.size, file.lastModified],
    );

  /** @param {Api.Session} session */
  const isCopy = (session) => versionsOf(session, sessions).indexOf(session) > 0;

  const dock = html`<${FileButton} label=${say("Import a saved game")} accept=".json,application/json" onFile=${importFile} />`;
  return html`<${Screen} title=${say("Past games")} subtitle=${say("Known to this device")} dock=${dock}>
    ${
      sessions.length
        ? html`<ul class="list">
          ${sessions.map(
            (saved) => html`<li key=${saved.id}>
              <${SessionLink} saved=${saved} to="/history" note=${isCopy(saved.session) && say("A copy of another game here")} />
            </li>`,
          )}
        </ul>
        <${Loaded} from=${loaded} />`
        : html`<${Empty} icon="clock" title=${say("No games yet")}>
          <p>${say("Games that you start or join here are listed with their results.")}</p>
        <//>`
    }
    <ul class="list">
      <${Row} icon="crown" title=${say("Make a group")} detail=${say("Standings, week after week")} href="#/group" />
    </ul>
  <//>`;
}
