import { ofPossible } from "../components/standings.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";

/** @typedef {{label: Children, played: number, won: number, points: number, best_score?: number | null}} Totals */

/** The column of points is left out where play was only for wins.
 * @param {{title: string, first: string, played: string, rows: Totals[]}} props With the first two columns' headings. */
export function TotalsTable({ title, first, played, rows }) {
  const scored = rows.some((row) => row.points !== 0 || row.best_score);
  const headings = [first, played, say("Won"), ...(scored ? [say("Points")] : [])];
  return html`<div class="table-scroll season" tabindex="0" role="region" aria-label=${title}>
    <table>
      <thead><tr>${headings.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>
        ${rows.map(
          (row) => html`<tr>
            <th scope="row">${row.label}</th><td>${row.played}</td><td>${row.won}</td>${scored && html`<td>${row.points}${typeof row.best_score === "number" && html` <small class="out-of">${ofPossible(row.best_score)}</small>`}</td>`}
          </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
