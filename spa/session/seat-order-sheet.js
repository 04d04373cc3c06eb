import { SeatGrid } from "../components/seat-grid.js";
import { Sheet } from "../components/sheet.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { useState } from "../vendor/hooks.js";
import { LinkStatus } from "./link-status.js";
import { useTable } from "./table.js";

/** @param {{onClose: () => void}} props */
export function SeatOrderSheet({ onClose }) {
  const { live, session } = useTable();
  const [tapped, setTapped] = useState(/** @type {string[]} */ ([]));
  const people = session.players.filter((player) => player.active);
  const order = tapped.filter((id) => people.some((player) => player.id === id));
  /** @param {string} id */
  const toggle = (id) =>
    setTapped(order.includes(id) ? order.filter((other) => other !== id) : [...order, id]);
  function save() {
    live.write("PUT ~/seat-order", { body: { players: order } }, { label: say("The new seat order") });
    onClose();
  }
  const footer = html`<${LinkStatus} live=${live} />
    <button class="button primary" disabled=${order.length < people.length} onClick=${save}>${say("Sit in this order")}</button>`;
  return html`<${Sheet} title=${say("Seat order")} onClose=${onClose} footer=${footer}>
    <p class="hint">${say("Tap the names clockwise round the table")}</p>
    <${SeatGrid} people=${people} order=${order} onTap=${toggle} />
  <//>`;
}
