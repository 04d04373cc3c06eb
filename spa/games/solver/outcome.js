import { html } from "../../lib/html.js";
import { count, joinNames, playerName } from "../../lib/words.js";

/** @param {Api.Session} session
 * @param {Api.Round} round */
export function outcomeLine(session, { outcome }) {
  if (!outcome) return "In play";
  if (outcome.result === "solved")
    return `${playerName(session, outcome.solver)} solved it at card ${outcome.cards}`;
  return outcome.result === "void" ? "Void" : "Unsolved";
}

/** @param {{session: Api.Session, round: Api.Round, children?: Children}} props */
export function Outcome({ session, round, children }) {
  const { outcome } = round;
  if (!outcome) return null;
  const earned = outcome.points
    .filter(({ points }) => points !== 0)
    .map(({ player, points }) => `${playerName(session, player)}: ${count(points, "point")}`);
  const winners = joinNames(outcome.winners.map((id) => playerName(session, id)));
  return html`<section class="panel outcome ${outcome.result} stack tight" aria-label="Result of round ${round.number}">
    <p class="eyebrow">Round ${round.number}</p>
    <h2 class="headline">${outcomeLine(session, round)}</h2>
    <p>${session.scores.unit === "points" ? earned.join(" · ") || "No points" : winners ? `A win for ${winners}` : "Nobody wins"}</p>
    ${outcome.rule && html`<p class="secret-rule"><small>The rule</small><span class="written" dir="auto">${outcome.rule}</span></p>`}
    ${children}
  </section>`;
}
