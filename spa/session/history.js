import { say } from "../lib/language.js";
import { PointsChart } from "../components/points-chart.js";
import { Screen } from "../components/screen.js";
import { Standings } from "../components/standings.js";
import { Loaded } from "../components/states.js";
import { gameEntry, sessionTitle } from "../games/registry.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { day, joinNames } from "../lib/words.js";
import { Exports } from "./exports.js";
import { useTable } from "./table.js";

/** @param {{standings: Api.Standing[], breakdown: Api.Breakdown, step: string}} props */
function ScoreTable({ standings, breakdown, step }) {
  /** @param {Api.Breakdown[number]} part
   * @param {string} id */
  const points = (part, id) => part.standings.find((standing) => standing.id === id)?.points ?? "–";
  return html`<div class="table-scroll" tabindex="0" role="region" aria-label=${say("Table of scores")}>
    <table>
      <thead>
        <tr>
          <th scope="col">${step}</th>
          ${breakdown.map(({ number }) => html`<th scope="col">${number}</th>`)}
          <th scope="col">${say("Total")}</th>
        </tr>
      </thead>
      <tbody>
        ${standings.map(
          (standing) => html`<tr>
            <th scope="row"><bdi>${standing.name}</bdi></th>
            ${breakdown.map((part) => html`<td>${points(part, standing.id)}</td>`)}
            <td><b>${standing.points}</b></td>
          </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

/** A session's record. Printed, it is the result sheet.
 * @param {{view: import("../screens/session.js").GameView, tools: Children}} props */
export function History({ view, tools }) {
  const { live, session, game } = useTable();
  const loaded = useFetched("scores", () => live.read("GET ~/scores", {}), session.revision);
  const scores = loaded.data;
  const mode = game?.modes.find(({ id }) => id === session.mode)?.name;
  const parts = scores && { standings: scores.standings, breakdown: scores.breakdown };
  return html`<${Screen} title=${say("History")} game=${session.game} back="play/${session.id}" tools=${tools}>
    <div>
      <h2 class="headline"><bdi>${sessionTitle(session)}</bdi></h2>
      <p class="hint">${[session.title && gameEntry(session.game).name, mode, day(session.created_at)].filter(Boolean).join(" · ")}</p>
      <p class="hint">${joinNames(session.players.map((player) => player.name))}</p>
    </div>
    ${!session.scores.final && html`<a class="button no-print" href="#/play/${session.id}">${say("Carry on")}</a>`}
    <${Standings} scores=${session.scores} title=${view.totalsTitle(session)} />
    <${Loaded} from=${loaded} />
    ${parts && parts.breakdown.length > 1 && html`<${PointsChart} ...${parts} /><${ScoreTable} ...${parts} step=${view.step} />`}
    <${view.Record} />
    <${Exports} />
  <//>`;
}
