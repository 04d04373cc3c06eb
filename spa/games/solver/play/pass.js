// Passing is for a deck that has run out. It waits in the menu until then, and joins the dock once it is needed.
import { html } from "../../../lib/html.js";
import { say, sayIn } from "../../../lib/language.js";
import { MenuMove } from "../../../session/menu-sheet.js";
import { GuardedButton } from "../../../session/move-button.js";
import { useTable } from "../../../session/table.js";

/** @param {Api.Round} round */
function usePass(round) {
  const action = useTable()
    .actions("pass")
    .find(({ enabled }) => enabled);
  return { action, inDock: round.pile_empty || round.phase === "final_guesses" };
}

/** A bare "Pass" would read as a fourth action, open on any turn.
 * @param {{round: Api.Round}} props */
export function PassButton({ round }) {
  const table = useTable();
  const { action, inDock } = usePass(round);
  if (!action || !inDock) return null;
  return html`<${GuardedButton} look="large minor" onTap=${() => table.perform(action)}>
    <span>${sayIn("a button: skip the action", "Pass")} <small>${say("if the deck is empty")}</small></span><//>`;
}

/** @param {{round: Api.Round, onClose: () => void}} props */
export function PassRow({ round, onClose }) {
  const { action, inDock } = usePass(round);
  if (!action || inDock) return null;
  return html`<${MenuMove} action=${action} icon="next" onClose=${onClose} />`;
}
