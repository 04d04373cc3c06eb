import { Choice } from "../components/fields.js";
import { Icon } from "../components/icon.js";
import { TotalsChart } from "../components/points-chart.js";
import { Empty, Loaded } from "../components/states.js";
import { gameEntry, GAMES } from "../games/registry.js";
import { call, prepare } from "../lib/api.js";
import { download } from "../lib/download.js";
import { useDraft } from "../lib/draft.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { usePolled } from "../lib/polled.js";
import { useTask } from "../lib/task.js";
import { useState } from "../vendor/hooks.js";
import { calendarDay, SpanChoice, useSpan } from "./span.js";
import { TotalsTable } from "./totals-table.js";

/** @typedef {Api.Result<"GET /groups/{}/standings">} Standings */

const POLL_MS = 10_000;
// As many as the chart has kinds of line for.
const MOST_LINES = 12;
const MOST_DATES = 4;

/** @param {{standings: Standings}} props */
function SeasonChart({ standings: { items, days } }) {
  const [wanted, setWanted] = useState(/** @type {"won" | "points"} */ ("won"));
  const scored = items.some(({ points }) => points !== 0);
  const unit = scored ? wanted : "won";
  const leaders = [...items].sort((a, b) => b[unit] - a[unit]).slice(0, MOST_LINES);
  const series = items
    .filter((row) => leaders.includes(row))
    .map(({ member, name }) => ({
      name,
      gains: days.map((day) => day.items.find((row) => row.member === member)?.[unit] ?? 0),
    }));
  const units = [
    { value: "won", label: say("Wins") },
    { value: "points", label: say("Points") },
  ];
  return html`
    ${scored && html`<${Choice} quiet label=${say("What the chart shows")} options=${units} value=${unit} onValue=${setWanted} />`}
    <${TotalsChart} caption=${unit === "won" ? say("Wins so far") : say("Points so far")} series=${series} mostLabels=${MOST_DATES}
      labels=${days.map(({ date }) => calendarDay(date, { day: "numeric", month: "short" }))} />
    ${items.length > MOST_LINES && html`<p class="hint">${say("The chart shows only the leaders.")}</p>`}`;
}

/** @param {{group: import("./group.js").Group}} props */
export function Season({ group }) {
  const [game, setGame] = useDraft(`${group.id}/standings-of`, "");
  const query = { ...useSpan(), game: /** @type {any} */ (game || undefined) };
  const at = /** @type {[string]} */ ([group.id]);
  const load = () => call("GET /groups/{}/standings", { at, query }, group);
  const loaded = usePolled(JSON.stringify([group.token, query]), load, POLL_MS);
  const task = useTask();
  const save = () =>
    task.run(() =>
      download(
        prepare("GET /groups/{}/standings", { at, query: { ...query, format: "csv" } }),
        group,
        `${["tableside-standings", game, query.from, query.to].filter(Boolean).join("-")}.csv`,
      ),
    );

  /** @param {Standings} standings */
  function show(standings) {
    if (!standings.items.length) {
      return html`<${Empty} icon="chart" title=${say("Nothing to count yet")}>
        <p>${say("Standings count the chapters and rounds that members finished on these days.")}</p>
      <//>`;
    }
    const [best] = standings.items;
    /** @param {typeof best} row */
    const leads = ({ won, points }) => won > 0 && won === best.won && points === best.points;
    const rows = standings.items.map((row) => ({
      ...row,
      label: html`<a href="#/${group.path}/members/${row.member}"><bdi>${row.name}</bdi>${leads(row) && html`<${Icon} name="crown" />`}</a>`,
    }));
    return html`
      <${TotalsTable} title=${say("Standings")} first=${say("Member")} played=${game ? gameEntry(game).stepsHeading : say("Played")} rows=${rows} />
      <p class="hint">${say("Each finished chapter or round counts once. Guests are left out.")}</p>
      ${standings.days.length > 1 && html`<${SeasonChart} standings=${standings} />`}
      <button class="button" aria-busy=${task.busy} onClick=${save}><${Icon} name="file" />${say("Save for a spreadsheet")}</button>`;
  }

  const games = [
    { value: "", label: say("All games") },
    ...GAMES.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return html`
    <div class="stack tight">
      <${Choice} quiet label=${say("Which game?")} options=${games} value=${game} onValue=${setGame} />
      <${SpanChoice} />
    </div>
    <${Loaded} from=${loaded}>${show}<//>`;
}
