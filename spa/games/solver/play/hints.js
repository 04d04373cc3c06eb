import { Sheet } from "../../../components/sheet.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { LinkStatus } from "../../../session/link-status.js";
import { GuardedButton } from "../../../session/move-button.js";
import { useTable } from "../../../session/table.js";
import { useCurrentRound } from "../current-round.js";

/** @param {{round: Api.Round}} props */
export function Hints({ round: { hints } }) {
  if (!hints?.length) return null;
  return html`<ol class="steps hints" aria-label=${say("Hints")}>${hints.map(({ text }) => html`<li>${text}</li>`)}</ol>`;
}

/** @param {{round: Api.Round, onClose: () => void}} props */
export function HintSheet({ round: opened, onClose }) {
  const { live } = useTable();
  const round = useCurrentRound(opened) ?? opened;
  const label = round.hints.length ? say("Take a stronger hint") : say("Take a hint");
  const take = () =>
    live.write("POST ~/rounds/{}/hints", { at: [round.number] }, { checked: true, blocking: true, label });
  const footer = html`<${LinkStatus} live=${live} />
    ${round.hints_left > 0 && html`<${GuardedButton} look="primary" onTap=${take}>${label}<//>`}`;
  return html`<${Sheet} title=${say("Hints")} onClose=${onClose} footer=${footer}>
    <div aria-live="polite"><${Hints} round=${round} /></div>
    <p class="hint">${say("There are three, from vague to strong. Everyone sees them, and the result shows them. Hints are a house rule.")}</p>
  <//>`;
}
