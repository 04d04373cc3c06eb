import { html } from "../../lib/html.js";
import { count, joinNames, playerName } from "../../lib/words.js";
import { Hints } from "./hints.js";

/** @param {Api.Session} session
 * @param {Api.Round} round */
export function outcomeLine(session, { outcome }) {
  if (!outcome) return "In play";
  if (outcome.result !== "solved") return outcome.result === "void" ? "Void" : "Nobody solved it";
  const name = playerName(session, outcome.solver);
  return outcome.rule_was_shown
    ? `${name} solved it at card ${outcome.cards}, after the rule was shown`
    : `${name} solved it at card ${outcome.cards}`;
}

/** @param {{session: Api.Session, round: Api.Round, children?: Children}} props */
export function Outcome({ session, round, children }) {
  const { outcome } = round;
  if (!outcome) return null;
  const earned = outcome.points
    .filter(({ points }) => points !== 0)
    .map(({ player, points }) => `${playerName(session, player)}: ${count(points, "point")}`);
  const winners = joinNames(outcome.winners.map((id) => playerName(session, id)));
  const points = round.awaits_points
    ? "The points are still to be entered."
    : earned.join(" · ") || "No points";
  return html`<section class="panel outcome ${outcome.result} stack tight" aria-label="Result of round ${round.number}">
    <p class="eyebrow">Round ${round.number}</p>
    <h2 class="headline">${outcomeLine(session, round)}</h2>
    <p>${session.scores.unit === "points" ? points : winners ? `A win for ${winners}` : "Nobody wins"}</p>
    ${outcome.rule && html`<p class="secret-rule"><small>The rule</small><span class="written" dir="auto">${outcome.rule}</span></p>`}
    ${round.hints?.length > 0 && html`<p class="eyebrow">Hints taken</p><${Hints} round=${round} />`}
    ${round.peeked && html`<p class="hint">A draw or a swap was taken back, after its cards had been seen.</p>`}
    ${children}
  </section>`;
}
