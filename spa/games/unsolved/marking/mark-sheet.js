// The marking grid: one block a question, one column a team. Used in a session and by "Just score".
import { Icon } from "../../../components/icon.js";
import { ofPossible, verdictCounts } from "../../../components/standings.js";
import { html } from "../../../lib/html.js";
import { say, sayWith } from "../../../lib/language.js";
import { PendingTag } from "../../../session/pending.js";
import { questionName, verdictName } from "../input.js";
import { Splittable } from "./splitting.js";

/** @typedef {import("../answers/answers.js").Shown} Shown */
/** @typedef {object} Marker
 * @property {(team: Api.TeamId, question: number, verdict: Api.Verdict) => void} onAdd
 * @property {(id: string, verdict: Api.Verdict) => void} [onVerdict]
 * @property {(answer: Shown, texts: string[]) => void} [onSplit]
 * @property {(id: string) => void} onRemove */

/** @type {Record<Api.Verdict, import("../../../components/icon.js").IconName>} */
const ICONS = { right: "check", wrong: "close", void: "minus" };
const VERDICTS = /** @type {Api.Verdict[]} */ (Object.keys(ICONS));

/** @param {string} question
 * @param {Api.Verdict} verdict */
function takingBack(question, verdict) {
  return {
    right: say("{question}: take back a right answer", { question }),
    wrong: say("{question}: take back a wrong answer", { question }),
    void: say("{question}: take back a void answer", { question }),
  }[verdict];
}

/** @param {{answer: Shown, where: string} & Marker} props */
function Judged({ answer, where, onVerdict, onSplit }) {
  const { id, text, verdict, pending } = answer;
  return html`<div class="judged" role="group" aria-label=${text ? say("{question}: {answer}", { question: where, answer: text }) : say("{question}: on paper", { question: where })}>
    ${
      text
        ? html`<${Splittable} answer=${answer} onSplit=${(/** @type {string[]} */ texts) => onSplit?.(answer, texts)} />`
        : html`<p class="written">${say("On paper")}</p>`
    }
    <div class="verdicts">
      ${VERDICTS.map(
        (
          each,
        ) => html`<button class="verdict ${each}" aria-pressed=${each === verdict} disabled=${pending === "new"} onClick=${() => onVerdict?.(id, each)}>
          <${Icon} name=${ICONS[each]} /><span>${verdictName(each)}</span></button>`,
      )}
    </div>
  </div>`;
}

/** The buttons come first and the marks after, so that adding one moves nothing under the finger.
 * @param {{marks: Shown[], team: Api.TeamId, question: number, where: string} & Marker} props */
function PaperMarks({ marks, team, question, where, onAdd, onRemove }) {
  return html`
    <div class="verdicts adding">
      ${VERDICTS.filter((verdict) => verdict !== "void").map(
        (
          verdict,
        ) => html`<button class="verdict ${verdict}" data-tallies aria-label=${verdict === "right" ? say("{question}: add a right answer", { question: where }) : say("{question}: add a wrong answer", { question: where })}
          onClick=${() => onAdd(team, question, verdict)}><${Icon} name="plus" /><span>${verdictName(verdict)}</span></button>`,
      )}
    </div>
    <div class="marks">
      ${marks.map(
        ({
          id,
          verdict,
          pending,
        }) => html`<button key=${id} class="mark ${verdict}" disabled=${pending === "new"}
          aria-label=${takingBack(where, verdict ?? "void")} onClick=${() => onRemove(id)}>
          <${Icon} name=${ICONS[verdict ?? "void"]} /></button>`,
      )}
    </div>`;
}

/** @param {{questions: readonly string[], teams: {id: Api.TeamId, name: string}[], tallying: readonly string[],
 *   answers: Shown[]} & Marker} props `tallying` lists the teams whose paper marks can be added and taken back. */
export function MarkSheet({ questions, teams, tallying, answers, ...marker }) {
  /** @param {typeof teams[number]} team
   * @param {number} question */
  function column(team, question) {
    const where = questionName(teams, team.id, question);
    const own = answers.filter((answer) => answer.team === team.id && answer.question === question);
    const onPaper = tallying.includes(team.id);
    const marks = onPaper ? own.filter((answer) => !answer.text) : [];
    return html`<div class="side">
      ${teams.length > 1 && html`<p class="team-name">${team.name}</p>`}
      ${own
        .filter((answer) => !marks.includes(answer))
        .map((answer) => html`<${Judged} key=${answer.id} answer=${answer} where=${where} ...${marker} />`)}
      ${onPaper && html`<${PaperMarks} marks=${marks} team=${team.id} question=${question} where=${where} ...${marker} />`}
      ${!onPaper && !own.length && html`<p class="hint">${say("No answer")}</p>`}
    </div>`;
  }
  return html`<div class="stack tight">
    ${questions.map(
      (question, index) => html`<section class="panel marking ${teams.length > 1 ? "" : "alone"}">
        <h2 class="question"><span>${index + 1}</span>${question}</h2>
        <div class="sides">${teams.map((team) => column(team, index + 1))}</div>
      </section>`,
    )}
    ${tallying.length > 0 && html`<p class="hint">${say("One tap for each answer on paper. Tap a mark to take it back.")}</p>`}
  </div>`;
}

/** @param {Api.Standing} standing */
function working(standing) {
  const tally = verdictCounts(standing);
  if (!standing.right && !standing.wrong) return tally;
  const sum = html`<span class="sum">${standing.working} = ${standing.points}</span>`;
  return sayWith("{tally}: {sum}", { tally, sum });
}

/** The running score, with its sum, for the dock.
 * @param {{standings: readonly Api.Standing[], best?: number | null, stale?: boolean, pending?: boolean}} props
 *   With `pending`, it counts marks that are not saved yet. */
export function Tally({ standings, best, stale, pending }) {
  const byTeam = [...standings].sort((a, b) => a.id.localeCompare(b.id));
  return html`<div class="tally" role="status" aria-label=${say("Score")} aria-busy=${stale}>
    ${byTeam.map(
      (standing) => html`<p>
        <b>${byTeam.length > 1 ? standing.name : say("Score")}</b>
        <span class="points">${standing.points}</span>
        ${typeof best === "number" && html`<span>${ofPossible(best)}</span>`}
        <small>${working(standing)}</small>
      </p>`,
    )}
    ${pending && html`<${PendingTag} />`}
  </div>`;
}
