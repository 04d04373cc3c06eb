import { isUnder, recentTap } from "../lib/double-tap.js";
import { html } from "../lib/html.js";
import { useStore } from "../lib/store.js";
import { ruling } from "../lib/words.js";
import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { useTable } from "./table.js";

/** A button whose meaning changes with the game, and so ignores a tap meant for what it was before.
 * @param {{onTap: () => void, off?: boolean, look?: string, label?: string, children: Children}} props */
export function GuardedButton({ onTap, off, look = "", label, children }) {
  const table = useTable();
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  const tap = useStore(recentTap);
  const [underFinger, setUnderFinger] = useState(false);
  // A button in a sheet has no place until the sheet has opened, just after this.
  useLayoutEffect(() => queueMicrotask(() => setUnderFinger(isUnder(tap, button.current))));
  const guarded = useStore(table.live.justMoved) || underFinger;
  const waiting = useStore(table.live.outbox.entries).some((entry) => entry.blocking);
  const stuck = useStore(table.live.outbox.struggling) && waiting;
  return html`<button type="button" ref=${button} class="button move ${look} ${off || stuck ? "off" : ""}" aria-label=${label}
    aria-disabled=${Boolean(off || guarded || waiting)} onClick=${() => !off && table.acceptsTap() && onTap()}>
    ${children}
  </button>`;
}

/** One of the Session's actions. With children, the action's label is only its accessible name.
 * @param {{action: Api.Action, extra?: Api.Extra, look?: string, off?: boolean, onTap?: () => void,
 *   children?: Children}} props */
export function MoveButton({ action, extra, look, off, onTap, children }) {
  const table = useTable();
  return html`<${GuardedButton} look=${look} off=${off || !action.enabled} label=${children ? action.label : undefined}
    onTap=${onTap ?? (() => table.perform(action, extra))}>${children ?? action.label}<//>`;
}

/** The reason for the first of these actions that is disabled.
 * @param {{actions: Api.Action[]}} props */
export function Reasons({ actions }) {
  const refused = actions.find((action) => !action.enabled);
  const reason = ruling(refused?.reason, refused?.rule);
  return reason && html`<p class="hint reason">${reason}</p>`;
}

/** A field of the body that the server put in an action.
 * @param {Api.Action} action
 * @param {string} name
 * @returns {any} */
export function field(action, name) {
  return /** @type {Record<string, unknown> | null} */ (action.body)?.[name];
}
