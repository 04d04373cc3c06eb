import { say } from "../lib/language.js";
import { Icon } from "../components/icon.js";
import { html } from "../lib/html.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { LinkStatus } from "./link-status.js";
import { useTable } from "./table.js";
import { UndoSheet } from "./undo-sheet.js";

const LIKELY_NEXT = ".picker button, .primary, .main, .feedback-cards button";

/** What happens next, and the buttons for it.
 * @param {{view: import("../screens/session.js").GameView}} props */
export function Dock({ view: { Latest, Tools, Moves, usePrompt, isAtItsStart } }) {
  const { live, session, plays, open } = useTable();
  const prompt = usePrompt?.() ?? session.prompt.text;
  const moves = useRef(/** @type {HTMLElement | null} */ (null));
  // Read while the old buttons are still there: a keyboard user keeps their place when these are replaced.
  const hadFocus = moves.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    const next = moves.current?.querySelector(LIKELY_NEXT);
    if (hadFocus && document.activeElement === document.body && next instanceof HTMLElement) next.focus();
  });
  return html`
    <${LinkStatus} live=${live} />
    ${Latest && html`<div aria-live="polite" aria-atomic="true"><${Latest} /></div>`}
    <div class="prompt-row">
      <p class="prompt" aria-live="polite" aria-atomic="true">${prompt}</p>
      ${Tools && html`<${Tools} />`}
      ${
        plays &&
        ((session.undo && !isAtItsStart?.(session)) || session.redo) &&
        html`<button class="undo-button" onClick=${() => open(UndoSheet, { isAtItsStart })}><${Icon} name="undo" />${say("Undo")}</button>`
      }
    </div>
    <div class="moves" ref=${moves}><${Moves} /></div>`;
}
