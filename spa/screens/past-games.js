import { FileButton } from "../components/fields.js";
import { Screen } from "../components/screen.js";
import { SessionLink } from "../components/session-link.js";
import { Empty, Loaded } from "../components/states.js";
import { GAMES } from "../games/registry.js";
import { asProblem, call } from "../lib/api.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { playerTotals, withoutCopies } from "../lib/player-totals.js";
import { go } from "../lib/router.js";
import { markGone, ownerKey, saveAdmission, savedSessions, updateSaved } from "../lib/saved.js";
import { useTask } from "../lib/task.js";

/** Brings the stored results up to date, and adds each player's. A session that the server no longer gives this
 * device keeps its last known result, is marked as gone, and leaves the totals. */
async function loadRecords() {
  const records = [];
  for (const saved of savedSessions()) {
    try {
      const [session, scores] = await Promise.all([
        call("GET ~", {}, saved),
        call("GET ~/scores", {}, saved),
      ]);
      updateSaved(saved.id, { session, gone: undefined });
      records.push({ session, players: scores.players });
    } catch (error) {
      const problem = asProblem(error);
      if (problem.passing) throw error;
      markGone(saved.id, problem);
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
  const loaded = useFetched("records", loadRecords);
  const records = withoutCopies(loaded.data ?? []);
  const sessions = savedSessions();
  const task = useTask();

  /** @param {File} file */
  const importFile = (file) =>
    task.run(
      async (key) => {
        const body = new Blob([file], { type: "application/json" });
        const admission = await call("POST /imports", { body }, { key, token: ownerKey() });
        const { id, origin } = admission.session;
        const known = savedSessions().some(
          ({ session, gone }) => !gone && (session.origin ?? session.id) === origin,
        );
        saveAdmission(admission, admission.join_code);
        go(
          `play/${id}`,
          known ? "This phone already had this game. This is a copy, and the totals count it once." : "",
        );
      },
      [file.name, file.size, file.lastModified],
    );

  /** @param {import("../lib/saved.js").Saved} saved */
  function note({ id }) {
    const isIt = (/** @type {{session: Api.Session}} */ { session }) => session.id === id;
    if (!loaded.data || records.some(isIt)) return "";
    return loaded.data.some(isIt)
      ? "A copy of another game here. The totals count it once."
      : "Not in the totals";
  }

  const dock = html`<${FileButton} label="Import a saved game" accept=".json,application/json" onFile=${importFile} />`;
  return html`<${Screen} title="Past games" subtitle="Known to this device" dock=${dock}>
    ${
      sessions.length
        ? html`<ul class="list">
          ${sessions.map((saved) => html`<li key=${saved.id}><${SessionLink} saved=${saved} to="/history" note=${note(saved)} /></li>`)}
        </ul>`
        : html`<${Empty} icon="clock" title="No games yet"><p>Games that you start or join here are listed with their results.</p><//>`
    }
    ${sessions.length > 0 && html`<${Loaded} from=${loaded} />`}
    ${GAMES.map((game) => html`<${Totals} game=${game} records=${records} />`)}
  <//>`;
}
