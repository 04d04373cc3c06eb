import { Choice, Select, submitting, TextField } from "../components/fields.js";
import { IconButton } from "../components/icon.js";
import { Sheet } from "../components/sheet.js";
import { useDraft } from "../lib/draft.js";
import { html } from "../lib/html.js";
import { isolate, TEAMS } from "../lib/words.js";
import { useState } from "../vendor/hooks.js";
import { Phones, useDevices } from "./phones.js";
import { useTable } from "./table.js";

/** @typedef {import("./phones.js").Device} Device */

/** @param {{player: Api.Player, devices: Device[]}} props */
function PlayerEditor({ player, devices }) {
  const { live, session } = useTable();
  const [name, setName] = useState(player.name);
  /** @param {Api.Body<"PATCH ~/players/{}">} body */
  const change = (body) => live.write("PATCH ~/players/{}", { at: [player.id], body });
  /** @param {string | null} device */
  const moveSeat = (device) =>
    device && live.write("PUT ~/players/{}/device", { at: [player.id], body: { device } });
  const phones = devices.map(({ id, name: label }) => ({
    value: id,
    label: id === live.device ? "This phone" : label,
  }));
  return html`<div class="stack editor">
    <form class="inline" onSubmit=${submitting(() => name !== player.name && change({ name }))}>
      <${TextField} label="Name" value=${name} onValue=${setName} />
      <button class="button">Rename</button>
    </form>
    ${
      session.mode === "teams" &&
      html`<${Choice} label="Team" options=${TEAMS} value=${player.team}
      onValue=${(/** @type {Api.TeamId} */ team) => change({ team })} />`
    }
    <${Select} label="Seat is on" value=${player.device} onValue=${moveSeat}
      options=${player.device ? phones : [{ value: null, label: "No phone" }, ...phones]} />
    <button class="button" onClick=${() => change({ active: !player.active })}>
      ${isolate(player.name)} ${player.active ? "leaves the game" : "comes back"}
    </button>
  </div>`;
}

function NewPlayer() {
  const { live, session } = useTable();
  const [name, setName] = useDraft(`${session.id}/new-player`, "");
  const [team, setTeam] = useState(/** @type {Api.TeamId} */ ("a"));
  const inTeams = session.mode === "teams";
  async function add() {
    if (!name.trim()) return;
    setName("");
    const { problem } = await live.write("POST ~/players", {
      body: { name, team: inTeams ? team : undefined },
    });
    if (problem) setName(name);
  }
  return html`<form class="stack" onSubmit=${submitting(add)}>
    <div class="inline">
      <${TextField} label="New player" value=${name} onValue=${setName} />
      <button class="button">Add</button>
    </div>
    ${inTeams && html`<${Choice} quiet label="New player’s team" options=${TEAMS} value=${team} onValue=${setTeam} />`}
  </form>`;
}

/** @param {{onClose: () => void}} props */
export function PlayersSheet({ onClose }) {
  const { live, session, isHost, plays } = useTable();
  const devices = useDevices();
  const [editing, setEditing] = useState("");
  const elsewhere = session.players.filter((player) => player.active && player.device !== live.device);
  /** @param {Api.Player} player */
  const sitHere = (player) => live.write("PUT ~/players/{}/device", { at: [player.id], body: {} });

  /** @param {Api.Player} player */
  function describe({ device, team, active }) {
    const phone = device === live.device ? "This phone" : devices.find(({ id }) => id === device)?.name;
    const teamName = session.mode === "teams" && TEAMS.find(({ value }) => value === team)?.label;
    return [!active && "Has left", teamName, device ? (phone ?? "Another phone") : "No phone"]
      .filter(Boolean)
      .join(" · ");
  }

  return html`<${Sheet} title="Players and phones" onClose=${onClose}>
    <ul class="list">
      ${session.players.map(
        (player) => html`<li key=${player.id}>
          <div class="row">
            <span class="row-text"><b><bdi>${player.name}</bdi></b><small>${describe(player)}</small></span>
            ${
              isHost
                ? html`<${IconButton} icon=${editing === player.id ? "minus" : "pen"} label="Change ${player.name}"
                  onClick=${() => setEditing(editing === player.id ? "" : player.id)} />`
                : player.claimable &&
                  player.device !== live.device &&
                  html`<button class="chip" aria-label="Sit here: ${player.name}"
                  onClick=${() => sitHere(player)}>Sit here</button>`
            }
          </div>
          ${isHost && editing === player.id && html`<${PlayerEditor} player=${player} devices=${devices} />`}
        </li>`,
      )}
    </ul>
    ${isHost && elsewhere.length > 1 && html`<button class="button" onClick=${() => elsewhere.forEach(sitHere)}>Move every seat to this phone</button>`}
    ${isHost ? html`<${NewPlayer} />` : html`<p class="hint">The host adds players and moves seats.</p>`}
    ${plays && html`<${Phones} devices=${devices} />`}
  <//>`;
}
