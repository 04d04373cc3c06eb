import { say } from "../lib/language.js";
import { Icon } from "../components/icon.js";
import { Sheet } from "../components/sheet.js";
import { html } from "../lib/html.js";
import { joinNames, playerName } from "../lib/words.js";
import { useEffect, useLayoutEffect, useState } from "../vendor/hooks.js";
import { useTable } from "./table.js";

/** Calls `hide` when the phone is locked, or the page is left or sent to the background.
 * @param {() => void} hide */
export function useHideOnLeaving(hide) {
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener("visibilitychange", hide, { signal: listening.signal });
    addEventListener("pagehide", hide, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** Keeps a secret's sheet out of the page, and so unfetched, until the phone is in the right hands. A phone that
 * only those players use opens it at once. It closes when the seat moves, or the secret is no longer `current`.
 * @param {{title: string, seats: string[], current: boolean, onClose: () => void, children: Children}} props */
export function Cover({ title, seats, current, onClose, children }) {
  const table = useTable();
  const [lifted, setLifted] = useState(!table.sharedBeyond(seats));
  const allowed = current && table.holds(seats);
  useHideOnLeaving(() => setLifted(false));
  useLayoutEffect(() => {
    if (!allowed) onClose();
  }, [allowed]);
  if (!allowed) return null;
  if (lifted) return children;
  const names = joinNames(seats.map((id) => playerName(table.session, id)));
  const footer = html`<button class="button primary" onClick=${() => setLifted(true)}><${Icon} name="eye" />${say("Lift the cover")}</button>`;
  return html`<${Sheet} full title=${title} onClose=${onClose} footer=${footer}>
    <div class="cover">
      <span class="state-mark"><${Icon} name="lock" /></span>
      <p class="cover-names">${say("Only for {names}", { names })}</p>
      <p>${say("Everyone else, look away.")}</p>
    </div>
  <//>`;
}
