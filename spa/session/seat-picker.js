import { html } from "../lib/html.js";
import { useTable } from "./table.js";

/** "Tap your name", for a phone that has just joined.
 * @param {{onWatch: () => void}} props */
export function SeatPicker({ onWatch }) {
  const { live, session } = useTable();
  const players = session.players.filter((player) => player.active);
  /** @param {Api.Player} player */
  const claim = (player) => live.write("PUT ~/players/{}/device", { at: [player.id], body: {} });
  return html`<section class="stack">
    <h2 class="headline">Who are you?</h2>
    <div class="name-grid">
      ${players.map(
        (player) => html`<button key=${player.id} class="button large" disabled=${!player.claimable}
          onClick=${() => claim(player)}><bdi>${player.name}</bdi></button>`,
      )}
    </div>
    <p class="hint">
      ${players.some((player) => !player.claimable) && "Only the host can move a greyed name. "}
      If you can’t pick yours, ask the host to seat you on this phone.
    </p>
    <button class="button quiet" onClick=${onWatch}>Just watch</button>
  </section>`;
}
