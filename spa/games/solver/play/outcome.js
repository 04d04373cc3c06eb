import { Icon } from "../../../components/icon.js";
import { html } from "../../../lib/html.js";
import { say, sayCount, sayIn } from "../../../lib/language.js";
import { joinNames, playerName } from "../../../lib/words.js";
import { Hints } from "./hints.js";

/** @param {Api.Session} session
 * @param {Api.Round} round */
export function outcomeLine(session, { outcome, challenge }) {
  if (!outcome) return say("In play");
  // Other tables may well have solved it.
  if (challenge && outcome.result === "unsolved") return say("Not solved");
  if (outcome.result !== "solved")
    return outcome.result === "void" ? sayIn("a round that does not count", "Void") : say("Nobody solved it");
  const values = { name: playerName(session, outcome.solver), number: outcome.cards };
  return outcome.rule_was_shown
    ? say("{name} solved it at card {number}, after the rule was shown", values)
    : say("{name} solved it at card {number}", values);
}

/** @param {{session: Api.Session, round: Api.Round, children?: Children}} props */
export function Outcome({ session, round, children }) {
  const { outcome } = round;
  if (!outcome) return null;
  const earned = outcome.points
    .filter(({ points }) => points !== 0)
    .map(({ player, points }) =>
      sayCount("{name}: {count} point", "{name}: {count} points", points, {
        name: playerName(session, player),
      }),
    );
  const winners = joinNames(outcome.winners.map((id) => playerName(session, id)));
  const points = round.awaits_points
    ? say("The points are still to be entered.")
    : earned.join(" · ") || say("No points");
  const inPoints = session.scores.unit === "points";
  const onlySolverWins = !inPoints && outcome.winners.join() === outcome.solver;
  const noRivals = !inPoints && !winners && (round.dealt || round.challenge);
  // Cards are dealt only to someone who plays alone, and who may never have given a name.
  const headline =
    round.dealt && outcome.result === "solved" && !outcome.rule_was_shown
      ? say("You solved it at card {number}", { number: outcome.cards })
      : outcomeLine(session, round);
  return html`<section class="panel outcome ${outcome.result} stack tight" aria-label=${say("Result of round {number}", { number: round.number })}>
    <p class="eyebrow">${say("Round {number}", { number: round.number })}</p>
    <h2 class="headline">${outcome.result === "solved" && html`<${Icon} name="crown" />`}<span>${headline}</span></h2>
    ${!onlySolverWins && !noRivals && html`<p>${inPoints ? points : winners ? say("A win for {names}", { names: winners }) : say("Nobody wins")}</p>`}
    ${outcome.rule && html`<p class="secret-rule"><small>${say("The rule")}</small><span class="written" dir="auto">${outcome.rule}</span></p>`}
    ${children}
    ${outcome.hints > 0 && html`<p>${sayCount("{count} hint was taken.", "{count} hints were taken.", outcome.hints)}</p><${Hints} round=${round} />`}
    ${round.peeked && html`<p class="hint">${say("A draw or a swap was taken back, after its cards had been seen.")}</p>`}
  </section>`;
}
