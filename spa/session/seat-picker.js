import { say, sayWith } from "../lib/language.js";
import { html } from "../lib/html.js";
import { PendingTag, usePending } from "./pending.js";
import { getSeats, sideOf, wayTo } from "./seats.js";
import { useTable } from "./table.js";

/** "Tap your name", for a phone that has just joined.
 * @param {{onWatch: () => void}} props */
export function SeatPicker({ onWatch }) {
  const table = useTable();
  const { session } = table;
  const players = session.players.filter((player) => player.active);
  // One at a time: a second name, queued behind the first, could bring a rival's seat to this phone.
  const [picked] = [
    ...usePending("PUT ~/players/{}/device").map(({ at }) => at[0]),
    ...usePending("POST ~/seat-requests").map(({ body }) => body.player),
  ];

  /** @param {Api.Player} player */
  function nameButton(player) {
    const asks = wayTo(table, player) === "ask";
    const name = html`<bdi>${player.name}</bdi>`;
    return html`<button key=${player.id} class="button large seat" disabled=${Boolean(picked)}
      onClick=${() => getSeats(table, [player])}>
      ${asks ? html`<span class="asking">${sayWith("Ask for {name}’s seat", { name })}</span>` : name}
      ${player.id === picked && html`<${PendingTag} />`}
    </button>`;
  }

  /** @param {Api.Session["sides"][number] | undefined} side */
  function group(side) {
    const members = players.filter(({ id }) => sideOf(session, id) === side);
    if (!members.length) return null;
    return html`<div class="stack tight" role="group" aria-label=${side?.name ?? say("Players")}>
      ${side && html`<h3>${side.name}</h3>`}
      <div class="name-grid">${members.map(nameButton)}</div>
    </div>`;
  }

  return html`<section class="stack">
    <h2 class="headline">${say("Who are you?")}</h2>
    ${[...session.sides, undefined].map(group)}
    ${session.sides.length > 0 && html`<p class="hint">${say("Your name brings your whole team to this phone. Team-mates can still join on their own.")}</p>`}
    <button class="button quiet" onClick=${onWatch}>${say("Just watch")}</button>
  </section>`;
}
