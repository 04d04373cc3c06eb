import { engine } from "../lib/engine.js";
import { say } from "../lib/language.js";
import { IconButton } from "../components/icon.js";
import { Sheet } from "../components/sheet.js";
import { memberWithId, openGroup } from "../groups/group.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { savedGroup } from "../lib/saved.js";
import { isolate } from "../lib/words.js";
import { useState } from "../vendor/hooks.js";
import { LinkStatus } from "./link-status.js";
import { PendingTag, usePending } from "./pending.js";
import { Phones, useDevices } from "./phones.js";
import { NewPlayer, PlayerEditor } from "./player-editor.js";
import { SeatOrderSheet } from "./seat-order-sheet.js";
import { gatherSeats, getSeat, giveSeatsBack, isRival, mustAsk, seatsElsewhere, sideOf } from "./seats.js";
import { useTable } from "./table.js";

/** What a phone that does not host can do about a seat.
 * @param {{player: Api.Player}} props */
function SeatChip({ player }) {
  const table = useTable();
  const name = isolate(player.name);
  // While a seat is on its way, this phone's team is not known yet.
  if (usePending("PUT ~/players/{}/device").length) return null;
  if (table.claims.includes(player)) {
    return html`<button class="chip" aria-label=${say("Give back: {name}", { name })} onClick=${() => giveSeatsBack(table, [player])}>${say("Give back")}</button>`;
  }
  if (!player.active) return null;
  // A rival's seat is offered only when that team has lost its phones.
  const team = sideOf(table.session, player.id)?.players ?? [];
  if (isRival(table, player) && table.session.players.some(({ id, claimed }) => claimed && team.includes(id)))
    return null;
  const [word, label] = mustAsk(table, player)
    ? [say("Ask for it"), say("Ask for it: {name}", { name })]
    : [say("Sit here"), say("Sit here: {name}", { name })];
  return html`<button class="chip" aria-label=${label} onClick=${() => getSeat(table, player)}>${word}</button>`;
}

/** In a group's game, a latecomer who is tapped here counts in the standings. One who is typed is a guest. */
function AbsentMembers() {
  const { live, session } = useTable();
  const taken = [...session.players, ...usePending("POST ~/players").map(({ body }) => body)];
  const saved = savedGroup(session.group);
  const group = useFetched(saved?.id ?? null, () => openGroup(saved?.id ?? "")).data ??
    saved ?? { members: [] };
  const absent = group.members.filter(
    ({ id, name }) =>
      !taken.some((player) => memberWithId(group, player.member)?.id === id || player.name === name),
  );
  /** @param {{id: string, name: string}} member */
  function chip({ id, name }) {
    const label = say("Add {name}", { name: isolate(name) });
    const add = () => live.write("POST ~/players", { body: { name, member: id } }, { label });
    return html`<button key=${id} class="chip" onClick=${add}>${label}</button>`;
  }
  return (
    absent.length > 0 &&
    html`<details><summary>${say("Add a member of the group")}</summary><div class="chips">${absent.map(chip)}</div></details>`
  );
}

/** @param {{onClose: () => void}} props */
export function PlayersSheet({ onClose }) {
  const table = useTable();
  const { live, session, isHost, plays } = table;
  const devices = useDevices();
  const [editing, setEditing] = useState("");
  const added = usePending("POST ~/players");
  const changed = [
    ...usePending("PATCH ~/players/{}"),
    ...usePending("PUT ~/players/{}/device"),
    ...usePending("DELETE ~/players/{}/device"),
  ];
  const reorders = isHost && !session.in_play && session.players.filter((player) => player.active).length > 1;
  const gathers = isHost && seatsElsewhere(table).length > 1;

  /** @param {Api.Player} player */
  function describe({ device, device_name: phone, team, active }) {
    const teamName = session.sides.find(({ id }) => id === team)?.name;
    return [
      !active && say("Has left"),
      teamName,
      device === live.device ? say("This phone") : (phone ?? say("No phone")),
    ]
      .filter(Boolean)
      .join(" · ");
  }

  return html`<${Sheet} title=${engine ? say("Players") : say("Players and phones")} onClose=${onClose} footer=${html`<${LinkStatus} live=${live} />`}>
    <ul class="list">
      ${session.players.map(
        (player) => html`<li key=${player.id}>
          <div class="row">
            <span class="row-text">
              <b><bdi>${player.name}</bdi></b>
              ${changed.some(({ at }) => at[0] === player.id) ? html`<${PendingTag} />` : html`<small>${describe(player)}</small>`}
            </span>
            ${
              isHost
                ? html`<${IconButton} icon=${editing === player.id ? "minus" : "pen"} label=${say("Change {name}", { name: player.name })}
                  onClick=${() => setEditing(editing === player.id ? "" : player.id)} />`
                : html`<${SeatChip} player=${player} />`
            }
          </div>
          ${isHost && editing === player.id && html`<${PlayerEditor} player=${player} devices=${devices.data ?? []} />`}
        </li>`,
      )}
      ${added.map(
        ({ key, body }) =>
          html`<li key=${key} class="row"><span class="row-text"><b><bdi>${body.name}</bdi></b><${PendingTag} /></span></li>`,
      )}
    </ul>
    ${gathers && html`<button class="button" onClick=${() => gatherSeats(table)}>${say("Move every seat to this phone")}</button>`}
    ${reorders && html`<button class="button" onClick=${() => table.open(SeatOrderSheet)}>${say("Change the seat order")}</button>`}
    ${isHost ? html`<${AbsentMembers} /><${NewPlayer} />` : html`<p class="hint">${say("The host adds and renames players.")}</p>`}
    ${plays && !engine && html`<${Phones} devices=${devices} />`}
  <//>`;
}
