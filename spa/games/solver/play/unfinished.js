// What earlier rounds still lack once the next one has begun: their points, or the reveal of their rule.
import { agreed } from "../../../components/confirm.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { playerName } from "../../../lib/words.js";
import { GuardedButton } from "../../../session/move-button.js";
import { useTable } from "../../../session/table.js";
import { PointsSheet } from "./points-sheet.js";

/** @param {{round: Pick<Api.Round, "number" | "master" | "can_reveal">, onRevealed?: () => void}} props */
export function LateReveal({ round: { number, master, can_reveal: hidden }, onRevealed }) {
  const table = useTable();
  if (!hidden) return null;
  if (!table.holds(master ? [master] : null)) {
    const name = playerName(table.session, master);
    return html`<p class="hint">${say("{name} has yet to reveal the rule of round {number}.", { name, number })}</p>`;
  }
  const label = say("Reveal the rule of round {number}", { number });
  async function reveal() {
    if (!(await agreed(say("Everyone will see the rule."), say("Reveal the rule")))) return;
    const change = { at: /** @type {[number]} */ ([number]), body: { reveal: true } };
    if ((await table.live.write("PATCH ~/rounds/{}", change, { label })).value) onRevealed?.();
  }
  return html`<${GuardedButton} onTap=${reveal}>${label}<//>`;
}

export function UnfinishedRounds() {
  const { session, plays, open } = useTable();
  if (!plays) return null;
  return session.unfinished_rounds?.map(
    (round) => html`
      ${
        round.awaits_points &&
        html`<${GuardedButton} onTap=${() => open(PointsSheet, { round })}>${say("Enter the points of round {number}", { number: round.number })}<//>`
      }
      <${LateReveal} round=${round} />`,
  );
}

/** @param {{session: Api.Session}} props */
export function LateRule({ session: { late_reveal: revealed } }) {
  if (!revealed) return null;
  return html`<p class="secret-rule"><small>${say("The rule of round {number}", { number: revealed.number })}</small>
    <span class="written" dir="auto">${revealed.rule}</span></p>`;
}
