// A draft rule, drawn as the server outlines it. Each part is a button.
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";

/** @typedef {Api.Result<"POST /rules/outlines">} Outline */
/** @typedef {Outline["parts"][number]} Part */

/** Parts and the parts within them, in reading order.
 * @param {readonly Part[]} parts
 * @returns {Part[]} */
export function everyPart(parts) {
  return parts.flatMap((part) => [part, ...everyPart(part.parts)]);
}

/** A simple part is one button, until it is tapped.
 * @param {{parts: readonly Part[], tapped?: Part, chosen?: Part, onPart: (part: Part) => void}} props `chosen` is
 *   the part that the menu is for: the tapped one, or else the first gap. */
export function Parts({ parts, tapped, chosen, onPart }) {
  return parts.map((part) => {
    const within = everyPart([part]);
    const opened = part.parts.length > 0 && (!part.simple || within.some((each) => each === tapped));
    const current = opened ? part === chosen : within.some((each) => each === chosen);
    return html`<div key=${part.path.join()} class="part ${opened ? "opened" : ""}">
      ${part.role && html`<small>${part.role}</small>`}
      <button type="button" class="chip ${part.gap ? "gap" : ""}" aria-pressed=${current}
        aria-label=${part.gap ? say("Still to choose") : undefined} onClick=${() => onPart(part)}>${part.label}</button>
      ${opened && html`<div class="parts"><${Parts} parts=${part.parts} tapped=${tapped} chosen=${chosen} onPart=${onPart} /></div>`}
    </div>`;
  });
}
