import { html } from "../lib/html.js";
import { Icon } from "./icon.js";

/** One line of a menu: a link if it has an address, else a button.
 * @param {{icon: import("./icon.js").IconName, title: string, detail?: Children, href?: string,
 *   external?: boolean, immediate?: boolean, onClick?: () => void}} props An immediate one opens nothing. */
export function Row({ icon, title, detail, href, external, immediate, onClick }) {
  return html`<li>
    <${href ? "a" : "button"} class="row" href=${href} onClick=${onClick}
      target=${external ? "_blank" : undefined} rel=${external ? "noreferrer" : undefined}>
      <${Icon} name=${icon} />
      <span class="row-text"><b>${title}</b>${detail && html`<small>${detail}</small>`}</span>
      ${!immediate && html`<${Icon} name="next" />`}
    <//>
  </li>`;
}
