import { say } from "../lib/language.js";
import { html } from "../lib/html.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 180, 30, 26, 12, 24];
// Six colours, four dashes and three marks give twelve lines that differ without their colour.
const DASHES = ["", "7 4", "2 4", "9 3 2 3"];
const MARKS = ["M-4 0a4 4 0 108 0 4 4 0 10-8 0", "M-3.5-3.5h7v7h-7z", "M0-5l5 8.5h-10z"];
const MOST_MARKS = 12;

/** @param {{index: number, points: number[][], marked: (step: number) => boolean}} props */
function Line({ index, points, marked }) {
  return html`<g class="series series-${index % 6}">
    <polyline points=${points.join(" ")} stroke-dasharray=${DASHES[index % DASHES.length]} />
    ${points.map(
      ([x, y], step) =>
        marked(step) && html`<path d=${MARKS[index % MARKS.length]} transform="translate(${x} ${y})" />`,
    )}
  </g>`;
}

/** Each line adds up its `gains`, one for each of the `labels`. A table beside it holds the figures as text.
 * @param {{caption: string, series: {name: string, gains: number[]}[], labels: (string | number)[],
 *   mostLabels?: number}} props */
export function TotalsChart({ caption, series, labels, mostLabels = MOST_MARKS }) {
  const lines = series.map(({ gains }) => {
    let total = 0;
    return [0, ...gains.map((gain) => (total += gain))];
  });
  const [low, high] = [Math.min(...lines.flat()), Math.max(1, ...lines.flat())];
  const x = (/** @type {number} */ index) => LEFT + (index * (WIDTH - LEFT - RIGHT)) / labels.length;
  const y = (/** @type {number} */ value) => TOP + ((high - value) * (HEIGHT - TOP - BOTTOM)) / (high - low);
  /** Counted back from the last, which matters most.
   * @param {number} most */
  const atMost = (most) => (/** @type {number} */ index) =>
    index > 0 && (labels.length - index) % Math.ceil(labels.length / most) === 0;
  const [marked, labelled] = [atMost(MOST_MARKS), atMost(mostLabels)];
  const sample = [
    [0, 6],
    [18, 6],
    [36, 6],
  ];
  return html`<figure class="chart">
    <figcaption>${caption}</figcaption>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${say("Chart of the running totals")}>
      ${[...new Set([low, 0, Math.round(high / 2), high])].map(
        (value) => html`<line x1=${LEFT} x2=${WIDTH - RIGHT} y1=${y(value)} y2=${y(value)} />
          <text x=${LEFT - 6} y=${y(value) + 4} text-anchor="end">${value}</text>`,
      )}
      ${labels.map(
        (label, index) =>
          labelled(index + 1) &&
          html`<text x=${x(index + 1)} y=${HEIGHT - 5} text-anchor="middle">${label}</text>`,
      )}
      ${lines.map(
        (totals, index) =>
          html`<${Line} index=${index} marked=${marked} points=${totals.map((total, at) => [x(at), y(total)])} />`,
      )}
    </svg>
    <ul class="chart-legend">
      ${series.map(
        ({ name }, index) => html`<li>
          <svg viewBox="0 0 36 12" aria-hidden="true">
            <${Line} index=${index} points=${sample} marked=${(/** @type {number} */ at) => at === 1} />
          </svg>
          <bdi>${name}</bdi>
        </li>`,
      )}
    </ul>
  </figure>`;
}

/** A match, by round or chapter.
 * @param {{standings: Api.Standing[], breakdown: Api.Breakdown}} props */
export function PointsChart({ standings, breakdown }) {
  const series = standings.map(({ id, name }) => ({
    name,
    gains: breakdown.map((part) => part.standings.find((each) => each.id === id)?.points ?? 0),
  }));
  return html`<${TotalsChart} caption=${say("Running totals")} series=${series} labels=${breakdown.map(({ number }) => number)} />`;
}
