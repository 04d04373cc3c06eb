import { agreed } from "../components/confirm.js";
import { Loaded } from "../components/states.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { playerName } from "../lib/words.js";
import { useTable } from "./table.js";

/** @typedef {Api.Listed<"GET ~/devices">} Device */

export function useDevices() {
  const { live, session, plays } = useTable();
  return useFetched(plays ? "devices" : null, () => live.list("GET ~/devices", {}), session.revision);
}

/** @param {{devices: import("../lib/fetched.js").Fetched<Device[]>}} props */
export function Phones({ devices }) {
  const { live, session, isHost } = useTable();

  /** @param {Device} device */
  async function drop({ id, name }) {
    const warning = `${name} will be shut out of this game, and its seats left free for you to move.`;
    if (await agreed(warning, `Drop ${name}`))
      live.write("DELETE ~/devices/{}", { at: [id] }, { label: `Drop ${name}` });
  }

  /** @param {Device} device */
  function describe({ host, away, players }) {
    const seats = players.map((id) => playerName(session, id)).join(", ") || "No seat";
    return [host && (away ? "Host, not seen lately" : "Host"), seats].filter(Boolean).join(" · ");
  }

  return html`
    <h3>Phones</h3>
    <${Loaded} from=${devices} />
    <ul class="list">
      ${devices.data?.map(
        (device) => html`<li key=${device.id} class="row wrap">
          <span class="row-text">
            <b>${device.name}${device.id === live.device && " (this one)"}</b><small>${describe(device)}</small>
          </span>
          ${
            isHost &&
            device.id !== live.device &&
            html`<span class="chips">
            <button class="chip" aria-label="Make host: ${device.name}"
              onClick=${() => live.write("PUT ~/host", { body: { device: device.id } })}>Make host</button>
            <button class="chip" aria-label="Drop ${device.name}" onClick=${() => drop(device)}>Drop</button>
          </span>`
          }
        </li>`,
      )}
    </ul>
    ${
      !isHost &&
      html`<button class="button" onClick=${() => live.write("PUT ~/host", { body: {} })}>Take over as host</button>
      <p class="hint">For when the host’s phone has died.</p>`
    }`;
}
