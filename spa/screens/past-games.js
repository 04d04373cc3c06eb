import { FileButton } from "../components/fields.js";
import { Screen } from "../components/screen.js";
import { SessionLink } from "../components/session-link.js";
import { Empty } from "../components/states.js";
import { GAMES } from "../games/registry.js";
import { asProblem, call } from "../lib/api.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { playerTotals } from "../lib/player-totals.js";
import { go } from "../lib/router.js";
import { ownerKey, saveAdmission, savedSessions, updateSaved } from "../lib/saved.js";
import { useTask } from "../lib/task.js";

/** Brings the stored results up to date, and adds each session's scores by chapter or round.
 * A session that the server no longer gives this device keeps its last known result, and leaves the totals. */
async function loadRecords() {
  const records = [];
  for (const saved of savedSessions()) {
    try {
      const [session, scores] = await Promise.all([
        call("GET ~", {}, saved),
        call("GET ~/scores", {}, saved),
      ]);
      const chapters = session.game === "unsolved" ? (await call("GET ~/chapters", {}, saved)).items : [];
      updateSaved(saved.id, { session });
      records.push({ session, breakdown: scores.breakdown, chapters });
    } catch (error) {
      if (asProblem(error).passing) throw error;
    }
  }
  return records;
}

/** @param {{game: import("../games/registry.js").GameEntry, records: import("../lib/player-totals.js").Played[]}} props */
function Totals({ game, records }) {
  const totals = playerTotals(records.filter(({ session }) => session.game === game.id));
  const title = `${game.name} totals`;
  return (
    totals.length > 0 &&
    html`<section class="stack">
      <h2>${title}</h2>
      <div class="table-scroll" tabindex="0" role="region" aria-label=${title}>
        <table>
          <thead>
            <tr>
              ${["Player", game.stepsHeading, "Won", "Points"].map((name) => html`<th scope="col">${name}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${totals.map(
              ({ name, played, won, points }) => html`<tr>
                <th scope="row"><bdi>${name}</bdi></th><td>${played}</td><td>${won}</td><td>${points ?? "–"}</td>
              </tr>`,
            )}
          </tbody>
        </table>
      </div>
    </section>`
  );
}

export function PastGames() {
  const records = useFetched("records", loadRecords).data ?? [];
  const sessions = savedSessions();
  const task = useTask();

  /** @param {File} file */
  const importFile = (file) =>
    task.run(
      async (key) => {
        const body = new Blob([file], { type: "application/json" });
        const admission = await call("POST /imports", { body }, { key, token: ownerKey() });
        saveAdmission(admission, admission.join_code);
        go(`play/${admission.session.id}`);
      },
      [file.name, file.size, file.lastModified],
    );

  const dock = html`<${FileButton} label="Import a saved game" accept=".json,application/json" onFile=${importFile} />`;
  return html`<${Screen} title="Past games" subtitle="Known to this device" dock=${dock}>
    ${
      sessions.length
        ? html`<ul class="list">
          ${sessions.map((saved) => html`<li key=${saved.id}><${SessionLink} saved=${saved} to="/history" /></li>`)}
        </ul>`
        : html`<${Empty} icon="clock" title="No games yet"><p>Games that you start or join here are listed with their results.</p><//>`
    }
    ${GAMES.map((game) => html`<${Totals} game=${game} records=${records} />`)}
  <//>`;
}
