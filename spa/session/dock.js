import { Icon } from "../components/icon.js";
import { html } from "../lib/html.js";
import { uncited } from "../lib/words.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { LinkStatus } from "./link-status.js";
import { useTable } from "./table.js";
import { UndoSheet } from "./undo-sheet.js";

const LIKELY_NEXT = ".picker button, .primary, .main, .feedback-cards button";

/** What happens next, and the buttons for it.
 * @param {{Latest?: () => Children, children: Children}} props */
export function Dock({ Latest, children }) {
  const { live, session, plays, open } = useTable();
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
      <p class="prompt" aria-live="polite" aria-atomic="true">${uncited(session.prompt.text)}</p>
      ${
        plays &&
        (session.undo || session.redo) &&
        html`<button class="undo-button" onClick=${() => open(UndoSheet)}><${Icon} name="undo" />Undo</button>`
      }
    </div>
    <div class="moves" ref=${moves}>${children}</div>`;
}
