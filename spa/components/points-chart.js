import { say } from "../lib/language.js";
import { html } from "../lib/html.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 180, 30, 14, 12, 24];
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

/** Running totals across a match. The table of scores beside it holds the same figures as text.
 * @param {{standings: Api.Standing[], breakdown: Api.Breakdown}} props */
export function PointsChart({ standings, breakdown }) {
  const series = standings.map(({ id }) => {
    let total = 0;
    return [
      0,
      ...breakdown.map((part) => (total += part.standings.find((each) => each.id === id)?.points ?? 0)),
    ];
  });
  const [low, high] = [Math.min(...series.flat()), Math.max(1, ...series.flat())];
  const x = (/** @type {number} */ index) => LEFT + (index * (WIDTH - LEFT - RIGHT)) / breakdown.length;
  const y = (/** @type {number} */ value) => TOP + ((high - value) * (HEIGHT - TOP - BOTTOM)) / (high - low);
  const every = Math.ceil(breakdown.length / MOST_MARKS);
  const marked = (/** @type {number} */ index) => index > 0 && index % every === 0;
  const sample = [
    [0, 6],
    [18, 6],
    [36, 6],
  ];
  return html`<figure class="chart">
    <figcaption>${say("Running totals")}</figcaption>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${say("Chart of the running totals")}>
      ${[...new Set([low, 0, Math.round(high / 2), high])].map(
        (value) => html`<line x1=${LEFT} x2=${WIDTH - RIGHT} y1=${y(value)} y2=${y(value)} />
          <text x=${LEFT - 6} y=${y(value) + 4} text-anchor="end">${value}</text>`,
      )}
      ${breakdown.map(
        ({ number }, index) =>
          marked(index + 1) &&
          html`<text x=${x(index + 1)} y=${HEIGHT - 5} text-anchor="middle">${number}</text>`,
      )}
      ${series.map(
        (totals, index) =>
          html`<${Line} index=${index} marked=${marked} points=${totals.map((total, at) => [x(at), y(total)])} />`,
      )}
    </svg>
    <ul class="legend">
      ${standings.map(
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
