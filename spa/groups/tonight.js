// The live board of tonight's tables, and the cases that wait for their next chapter.
import { Loaded } from "../components/states.js";
import { stage } from "../components/summaries.js";
import { gameEntry, GAMES, sessionTitle } from "../games/registry.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { useSummaries } from "../lib/polled.js";
import { savedGroup, savedSession } from "../lib/saved.js";
import { useTask } from "../lib/task.js";
import { day, leadersLine, listed } from "../lib/words.js";
import { enterGame } from "./group.js";

/** @typedef {import("./group.js").Group} Group */
/** @typedef {import("../lib/polled.js").Summary} Summary */

const HOUR_MS = 3_600_000;
const EVENING_HOURS = 12;
// Whatever is being played shows among tonight's tables meanwhile.
const LEFT_OPEN_POLL_MS = 60_000;

/** On the hour, so that the list's ETag lasts. */
function eveningBegan() {
  return new Date((Math.floor(Date.now() / HOUR_MS) - EVENING_HOURS) * HOUR_MS);
}

/** @param {{group: Group, summary: Summary, live?: boolean}} props */
function TableCard({ group, summary, live }) {
  const { id, game, seats, scores, status, finished, played_at: played } = summary;
  const task = useTask();
  const saved = savedSession(id);
  const joins = live && !finished && (!saved || saved.gone);
  return html`<li class="panel stack tight" data-game=${game}>
    <div class="row">
      <span class="spine" aria-hidden="true">${gameEntry(String(game)).name[0]}</span>
      <div class="row-text">
        <h3><bdi>${sessionTitle(summary)}</bdi></h3>
        <small>${listed(seats.map(({ name }) => name))}</small>
      </div>
    </div>
    <div>
      <p><b>${finished && scores ? leadersLine(scores) : stage(summary)}</b></p>
      <p class="hint">${live ? !finished && status : say("Last played on {date}", { date: day(played ?? 0) })}</p>
    </div>
    ${
      Boolean(scores?.counted) &&
      html`<ul class="table-scores" aria-label=${say("Scores")}>
        ${scores?.standings.map(({ name, points }) => html`<li><bdi>${name}</bdi> <b>${points}</b></li>`)}
      </ul>`
    }
    <button class="button" aria-busy=${task.busy} onClick=${() => task.run((key) => enterGame(group, id, key), id)}>
      ${finished ? say("Open the game") : joins ? say("Join this table") : say("Carry on")}
    </button>
  </li>`;
}

/** @param {{group: Group, game: import("../games/registry.js").GameEntry, tonight: Summary[]}} props */
function LeftOpen({ group, game, tonight }) {
  const found = useSummaries(
    group,
    { game: /** @type {any} */ (game.id), finished: false },
    { atFirst: Infinity, pause: LEFT_OPEN_POLL_MS },
  );
  const waiting = found.data?.items.filter(
    ({ id, readable }) => readable && !tonight.some((table) => table.id === id),
  );
  return (
    Boolean(waiting?.length) &&
    html`<section class="stack">
      <h2>${game.leftOpen}</h2>
      <ul class="tables">
        ${waiting?.map((summary) => html`<${TableCard} key=${summary.id} group=${group} summary=${summary} />`)}
      </ul>
    </section>`
  );
}

/** @param {{group: Group, onShare: () => void}} props */
export function Tonight({ group, onShare }) {
  const since = eveningBegan();
  const active = useSummaries(group, { active_since: since.toISOString() }, { atFirst: Infinity });
  // A table that has gone on to a rematch is shown once, by the new game.
  const tables = active.data?.items.filter(
    ({ played_at: played, rematch }, _, all) =>
      played && new Date(played) >= since && !all.some(({ id }) => id === rematch),
  );
  return html`
    ${
      savedGroup(group.id)?.unshared &&
      html`<div class="callout"><div class="stack tight">
        <p>${say("Links are the only way back in, and browsers forget. Keep the organiser’s link safe, and send the group’s link to the others.")}</p>
        <button class="button" onClick=${onShare}>${say("Show the links")}</button>
      </div></div>`
    }
    <section class="stack">
      <h2>${say("Tonight’s tables")}</h2>
      <${Loaded} from=${active} />
      ${tables?.length === 0 && html`<p class="hint">${say("Nobody is playing yet. Each table that starts here shows up live.")}</p>`}
      ${
        Boolean(tables?.length) &&
        html`<ul class="tables">
          ${tables?.map((summary) => html`<${TableCard} live key=${summary.id} group=${group} summary=${summary} />`)}
        </ul>`
      }
    </section>
    ${tables && GAMES.map((game) => game.leftOpen && html`<${LeftOpen} group=${group} game=${game} tonight=${tables} />`)}`;
}
