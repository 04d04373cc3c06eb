import { say, sayIn } from "../lib/language.js";
import { html } from "../lib/html.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { Icon } from "./icon.js";
import { Notices } from "./notices.js";

/** Gives the whole document a game's colours, and its title.
 * @param {string} title
 * @param {string} [game] */
export function useLook(title, game = "") {
  useLayoutEffect(() => {
    document.title = title === "Tableside" ? title : `${title} · Tableside`;
    document.documentElement.dataset.game = game;
  }, [title, game]);
}

/** @param {string} path */
function backLabel(path) {
  if (!path) return sayIn("the first screen", "Home");
  return path.startsWith("group/") ? say("Back to the group") : say("Back to the game");
}

/** A bar, a body that scrolls, and a dock that stays under the thumb.
 * @param {{title: string, subtitle?: string, game?: string, back?: string | null, tools?: Children,
 *   dock?: Children, scene?: string, children: Children}} props A new `scene` starts at the top. */
export function Screen({ title, subtitle, game, back = "", tools, dock, scene, children }) {
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLook(title, game);
  useLayoutEffect(() => void main.current?.scrollTo(0, 0), [scene]);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  return html`<div class="screen ${dock ? "docked" : ""}">
    <header class="bar">
      ${
        back === null
          ? html`<img class="logo" src="icons/icon.svg" alt="" width="36" height="36" />`
          : html`<a class="icon-button" href="#/${back}" aria-label=${backLabel(back)}>
            <${Icon} name="back" /></a>`
      }
      <div class="bar-title"><h1 ref=${heading} tabindex="-1" dir="auto">${title}</h1>${subtitle && html`<p>${subtitle}</p>`}</div>
      ${tools}
    </header>
    <main ref=${main} tabindex="0"><div class="column">${children}</div></main>
    <section class="dock" aria-label=${say("What happens next")}><div class="dock-inner"><${Notices} />${dock}</div></section>
  </div>`;
}
