import { html } from "../lib/html.js";
import { count, leadersLine } from "../lib/words.js";
import { Icon } from "./icon.js";

/** @typedef {Pick<Api.Scores, "standings" | "winners" | "final"> & Partial<Api.Scores>} Result */

/** @param {Api.Standing} standing */
export function working({ right, wrong, void: voided, working: sum, points }) {
  if (typeof right !== "number") return "";
  const tally = `${right} right, ${wrong} wrong${voided ? `, ${voided} void` : ""}`;
  return html`${tally}${right || wrong ? html`: <span class="sum">${sum} = ${points}</span>` : ""}`;
}

/** A dash means not scored yet, which is not the same as 0.
 * @param {{scores: Result, title?: string}} props */
export function Standings({ scores, title }) {
  const scored = scores.counted !== 0;
  const rivals = scores.standings.length > 1;
  const unit = scores.unit === "wins" ? "win" : "point";
  return html`<section class="standings" aria-label=${title ?? "Scores"}>
    ${title && html`<h2>${title}${scores.unofficial && html` <small class="tag">unofficial</small>`}</h2>`}
    <ol>
      ${scores.standings.map((standing) => {
        const ahead = scored && rivals && scores.winners.includes(standing.id);
        return html`<li key=${standing.id} class=${ahead ? "ahead" : ""}>
          ${rivals && html`<span class="rank">${ahead ? html`<${Icon} name="crown" />` : scored && standing.rank}</span>`}
          <span class="row-text"><b><bdi>${standing.name}</bdi></b>${scored && html`<small>${working(standing)}</small>`}</span>
          <span class="points" role="img" aria-label=${scored ? count(standing.points, unit) : "Not scored yet"}>
            ${scored ? standing.points : "–"}</span>
        </li>`;
      })}
    </ol>
    ${scored && rivals && html`<p class="hint">${leadersLine(scores)}</p>`}
  </section>`;
}
