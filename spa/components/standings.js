import { html } from "../lib/html.js";
import { say, sayCount } from "../lib/language.js";
import { leadersLine } from "../lib/words.js";
import { Icon } from "./icon.js";

/** @typedef {Pick<Api.Scores, "standings" | "winners" | "final"> & Partial<Api.Scores>} Result */

/** @param {Api.Standing} standing */
export function verdictCounts({ right, wrong, void: voided }) {
  if (typeof right !== "number") return "";
  const counts = { right, wrong: wrong ?? 0, voided: voided ?? 0 };
  return voided
    ? say("{right} right, {wrong} wrong, {voided} void", counts)
    : say("{right} right, {wrong} wrong", counts);
}

/** It follows a number of points.
 * @param {number} best */
export const ofPossible = (best) => say("of a possible {best}", { best });

/** @param {{scores: Result, children?: Children}} props */
export function Winners({ scores, children }) {
  if (scores.standings.length < 2) return null;
  return html`<div class="winners">
    <${Icon} name="crown" />
    <div><p class="headline">${leadersLine(scores)}</p>${children && html`<p>${children}</p>`}</div>
  </div>`;
}

/** A dash means not scored yet, which is not the same as 0.
 * @param {{scores: Result, title?: string, leaders?: boolean}} props `leaders` adds a line on who is ahead. */
export function Standings({ scores, title, leaders = true }) {
  const scored = scores.counted !== 0;
  const best = scores.best_score ?? null;
  const rivals = scores.standings.length > 1;
  /** @param {number} points */
  const spoken = (points) =>
    scores.unit === "wins"
      ? sayCount("{count} win", "{count} wins", points)
      : sayCount("{count} point", "{count} points", points);
  return html`<section class="standings" aria-label=${title ?? say("Scores")}>
    ${title && html`<h2>${title}${scores.unofficial && html` <small class="tag">${say("unofficial")}</small>`}</h2>`}
    <ol>
      ${scores.standings.map((standing) => {
        const ahead = scored && rivals && scores.winners.includes(standing.id);
        return html`<li key=${standing.id} class=${ahead ? "ahead" : ""}>
          ${rivals && html`<span class="rank">${ahead ? html`<${Icon} name="crown" />` : scored && standing.rank}</span>`}
          <span class="row-text"><b><bdi>${standing.name}</bdi></b>${scored && html`<small>${verdictCounts(standing)}</small>`}</span>
          <span class="points" role="img" aria-label=${scored ? spoken(standing.points) : say("Not scored yet")}>
            ${scored ? standing.points : "–"}</span>
          ${scored && best !== null && html`<small class="out-of">${ofPossible(best)}</small>`}
        </li>`;
      })}
    </ol>
    ${leaders && scored && rivals && html`<p class="hint">${leadersLine(scores)}</p>`}
  </section>`;
}
