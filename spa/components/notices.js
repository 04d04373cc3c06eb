import { say, sayCount } from "../lib/language.js";
import { html } from "../lib/html.js";
import { dismiss, notices } from "../lib/notices.js";
import { route } from "../lib/router.js";
import { storageFull } from "../lib/storage.js";
import { Store, useStore } from "../lib/store.js";
import { unsent } from "../lib/unsent.js";
import { useContext, useState } from "../vendor/hooks.js";
import { createContext } from "../vendor/preact.js";
import { Icon, IconButton } from "./icon.js";

/** The open sheets, lowest first. Notices show on the top one, since everything under it is inert. */
export const layers = new Store(/** @type {object[]} */ ([]));

/** What waits for an answer. It shows with the notices, so that an open sheet cannot hide it. */
export const Requests = createContext(/** @type {(() => Children) | null} */ (null));

/** These stay for as long as they are true. */
function NotSaved() {
  const [screen, id] = useStore(route);
  const count = useStore(unsent).filter(({ refusal }) => refusal).length;
  const full = useStore(storageFull);
  return html`
    ${
      count > 0 &&
      screen !== "unsent" &&
      html`<a class="callout warning not-saved" href=${screen === "play" ? `#/unsent/${id}` : "#/unsent"}><${Icon} name="warning" />
        <span>${sayCount("{count} entry was not saved", "{count} entries were not saved", count)}</span><${Icon} name="next" /></a>`
    }
    ${
      full &&
      html`<p class="callout warning"><${Icon} name="warning" />
        <span>${say("This browser’s storage is full or blocked. Keep this page open, or the phone forgets the game.")}</span></p>`
    }`;
}

/** @param {{layer?: object}} props The sheet that these notices sit in, if any. */
export function Notices({ layer }) {
  const all = useStore(notices);
  const onTop = useStore(layers).at(-1) === layer;
  const shown = onTop ? all : [];
  const Waiting = useContext(Requests);
  // Only the latest news takes up room, until the rest is asked for. A screen reader says it all.
  const news = shown.filter(({ tone }) => tone === "news");
  const [unfoldedAt, unfold] = useState(/** @type {object | undefined} */ (undefined));
  const latest = news.at(-1);
  const folded = news.some((notice) => notice === unfoldedAt) ? [] : news.slice(0, -1);
  return html`<div class="notices" aria-live="polite">
    ${shown.map((notice) =>
      folded.includes(notice)
        ? html`<div class="notice unseen" key=${notice.text}><p>${notice.text}</p></div>`
        : html`<div class="notice ${notice.tone}" key=${notice.text}>
        ${notice.tone === "problem" && html`<${Icon} name="warning" />`}
        <p>${notice.text}</p>
        ${
          notice === latest &&
          folded.length > 0 &&
          html`<button class="icon-button" aria-label=${say("Show earlier news")} onClick=${() => unfold(latest)}>+${folded.length}</button>`
        }
        <${IconButton} icon="close" label=${say("Dismiss")} onClick=${() => dismiss(notice)} />
      </div>`,
    )}
    ${onTop && html`<${NotSaved} />`}
    ${onTop && Waiting && html`<${Waiting} />`}
  </div>`;
}
