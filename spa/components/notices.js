import { say } from "../lib/language.js";
import { html } from "../lib/html.js";
import { dismiss, notices } from "../lib/notices.js";
import { Store, useStore } from "../lib/store.js";
import { useContext } from "../vendor/hooks.js";
import { createContext } from "../vendor/preact.js";
import { Icon, IconButton } from "./icon.js";

/** The open sheets, lowest first. Notices show on the top one, since everything under it is inert. */
export const layers = new Store(/** @type {object[]} */ ([]));

/** What waits for an answer. It shows with the notices, so that an open sheet cannot hide it. */
export const Requests = createContext(/** @type {(() => Children) | null} */ (null));

/** @param {{layer?: object}} props The sheet that these notices sit in, if any. */
export function Notices({ layer }) {
  const all = useStore(notices);
  const onTop = useStore(layers).at(-1) === layer;
  const shown = onTop ? all : [];
  const Waiting = useContext(Requests);
  return html`<div class="notices" aria-live="polite">
    ${shown.map(
      (notice) => html`<div class="notice ${notice.tone}" key=${notice.text}>
        ${notice.tone === "problem" && html`<${Icon} name="warning" />`}
        <p>${notice.text}</p>
        <${IconButton} icon="close" label=${say("Dismiss")} onClick=${() => dismiss(notice)} />
      </div>`,
    )}
    ${onTop && Waiting && html`<${Waiting} />`}
  </div>`;
}
