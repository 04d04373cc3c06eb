import { say, sayWith } from "../lib/language.js";
import { useDraft } from "../lib/draft.js";
import { html } from "../lib/html.js";
import { isolate } from "../lib/words.js";
import { PendingTag, usePending } from "./pending.js";
import { gatherSeats, getSeat, mustAsk, sideOf } from "./seats.js";
import { useTable } from "./table.js";

/** Whether the person at this phone has said that they only watch, or only keep the score.
 * @param {Api.Session} session */
export function useNotPlaying({ id }) {
  return useDraft(`${id}/watching`, false);
}

/** "Tap your name" for the host or the first phone, which can go on with the game meanwhile. */
export function WhoAreYou() {
  const table = useTable();
  const [, setNotPlaying] = useNotPlaying(table.session);
  const picking = usePending("PUT ~/players/{}/device").length > 0;
  // A host with no seat at all may be on a new phone, and need the claim of their lost one.
  const players = table.session.players.filter(({ active, claimed }) => active && !(claimed && table.seated));
  return html`<section class="stack tight" aria-label=${say("Who are you?")}>
    <h3>${say("Who are you?")}</h3>
    <div class="chips">
      ${players.map(
        (
          player,
        ) => html`<button key=${player.id} class="chip" disabled=${picking} onClick=${() => getSeat(table, player)}>
          ${say("I am {name}", { name: isolate(player.name) })}</button>`,
      )}
      ${!table.seated && html`<button class="chip" disabled=${picking} onClick=${() => gatherSeats(table)}>${say("Move every seat to this phone")}</button>`}
      <button class="chip" onClick=${() => setNotPlaying(true)}>${say("I am not playing")}</button>
    </div>
  </section>`;
}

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
    const asks = mustAsk(table, player);
    const name = html`<bdi>${player.name}</bdi>`;
    return html`<button key=${player.id} class="button large seat" disabled=${Boolean(picked)}
      onClick=${() => getSeat(table, player)}>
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
    <button class="button quiet" onClick=${onWatch}>${say("Just watch")}</button>
  </section>`;
}
