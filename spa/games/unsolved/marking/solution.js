// How many right answers the solution lists for each question, and so what a team missed.
import { IconButton } from "../../../components/icon.js";
import { html } from "../../../lib/html.js";
import { say, sayCount } from "../../../lib/language.js";

const MOST = 50;

/** @typedef {{team: Api.TeamId, question: number, verdict: Api.Verdict | null}[]} Marks */

/** @param {Marks} marks
 * @param {Api.TeamId} team
 * @param {number} question */
function markedRight(marks, team, question) {
  return marks.filter((mark) => mark.team === team && mark.question === question && mark.verdict === "right")
    .length;
}

/** What the steppers start from: one, or as many as a team has found.
 * @param {Api.Game} game
 * @param {Marks} marks */
export function leastCounts(game, marks) {
  return game.questions.map((_, index) =>
    Math.max(1, ...marks.map(({ team }) => markedRight(marks, team, index + 1))),
  );
}

/** @param {number} listed
 * @param {number} found */
function comparison(listed, found) {
  if (found > listed) return say("More are marked right than that");
  return found < listed ? sayCount("Missed {count}", "Missed {count}", listed - found) : say("None missed");
}

/** @param {{game: Api.Game, teams: readonly {id: Api.TeamId, name: string}[], counts: readonly number[],
 *   marks: Marks, onCounts: (counts: number[]) => void}} props */
export function SolutionCounts({ game, teams, marks, counts, onCounts }) {
  /** @param {string} question
   * @param {number} index */
  function row(question, index) {
    const count = counts[index];
    const step = (/** @type {number} */ by) =>
      onCounts(counts.map((each, at) => (at === index ? each + by : each)));
    const lines = teams.map(({ id, name }) => {
      const found = markedRight(marks, id, index + 1);
      const text = comparison(count, found);
      return html`<small class=${found === count ? "" : "missed"}>
        ${teams.length > 1 ? say("{question}: {answer}", { question: name, answer: text }) : text}</small>`;
    });
    return html`<li><div class="solution-count" role="group" aria-label=${question} data-repeats>
      <span class="row-text"><b>${question}</b>${lines}</span>
      <${IconButton} icon="minus" label=${say("One fewer")} disabled=${count === 0} onClick=${() => step(-1)} />
      <output>${count}</output>
      <${IconButton} icon="plus" label=${say("One more")} disabled=${count === MOST} onClick=${() => step(1)} />
    </div></li>`;
  }
  return html`<div class="stack tight">
    <p class="hint">${say("How many right answers does the solution list?")}</p>
    <ul class="list">${game.questions.map(row)}</ul>
  </div>`;
}
