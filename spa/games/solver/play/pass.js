// Passing is for a deck that has run out. It waits in the menu until then, and joins the dock once it is needed.
import { useDraft } from "../../../lib/draft.js";
import { html } from "../../../lib/html.js";
import { say, sayIn } from "../../../lib/language.js";
import { MenuMove } from "../../../session/menu-sheet.js";
import { GuardedButton } from "../../../session/move-button.js";
import { useTable } from "../../../session/table.js";

/** @param {Api.Round} round */
function usePass(round) {
  const table = useTable();
  const [passed, setPassed] = useDraft(`${table.session.id}/passed/${round.id}`, false);
  const action = table.actions("pass").find(({ enabled }) => enabled);
  // The app knows when a dealt pile is empty. Of real cards it learns by the first pass.
  const inDock = passed || round.dealt || round.phase === "final_guesses";
  return { action, inDock, setPassed };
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
  const { action, inDock, setPassed } = usePass(round);
  if (!action || inDock) return null;
  return html`<${MenuMove} action=${action} icon="next" onClose=${() => (setPassed(true), onClose())} />`;
}
