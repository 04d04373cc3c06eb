import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { isolate } from "../lib/words.js";

/** Names to tap in seat order. They keep their places, so the next one is still where the eye left it.
 * @param {{people: {id: string, name: string}[], order: string[], onTap: (id: string) => void}} props */
export function SeatGrid({ people, order, onTap }) {
  return html`<div class="seat-grid">
    ${people.map(({ id, name }) => {
      const number = order.indexOf(id) + 1;
      return html`<button key=${id} type="button" class="button" aria-pressed=${number > 0} onClick=${() => onTap(id)}
        aria-label=${number ? say("{name}, seat {number}", { name: isolate(name), number }) : undefined}>
        <i aria-hidden="true" data-number=${number || ""}></i><bdi>${name}</bdi>
      </button>`;
    })}
  </div>`;
}
