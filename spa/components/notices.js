import { html } from "../lib/html.js";
import { dismiss, notices } from "../lib/notices.js";
import { Store, useStore } from "../lib/store.js";
import { Icon, IconButton } from "./icon.js";

/** The open sheets, lowest first. Notices show on the top one, since everything under it is inert. */
export const layers = new Store(/** @type {object[]} */ ([]));

/** @param {{layer?: object}} props The sheet that these notices sit in, if any. */
export function Notices({ layer }) {
  const all = useStore(notices);
  const shown = useStore(layers).at(-1) === layer ? all : [];
  return html`<div class="notices" aria-live="polite">
    ${shown.map(
      (notice) => html`<div class="notice ${notice.tone}" key=${notice.text}>
        ${notice.tone === "problem" && html`<${Icon} name="warning" />`}
        <p>${notice.text}</p>
        <${IconButton} icon="close" label="Dismiss" onClick=${() => dismiss(notice)} />
      </div>`,
    )}
  </div>`;
}
