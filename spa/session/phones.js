import { say, sayIn } from "../lib/language.js";
import { agreed } from "../components/confirm.js";
import { Loaded } from "../components/states.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { listed, playerName } from "../lib/words.js";
import { useTable } from "./table.js";
import { TakeOverButton } from "./take-over.js";

/** @typedef {Api.Listed<"GET ~/devices">} Device */

export function useDevices() {
  const { live, session, plays } = useTable();
  return useFetched(plays ? "devices" : null, () => live.list("GET ~/devices", {}), session.revision);
}

/** @param {{devices: import("../lib/fetched.js").Fetched<Device[]>}} props */
export function Phones({ devices }) {
  const { live, session, isHost } = useTable();

  /** @param {Device} device */
  async function drop({ id, name: phone }) {
    const warning = say("{phone} will be shut out of this game, and its seats left free for you to move.", {
      phone,
    });
    const label = say("Drop {phone}", { phone });
    if (await agreed(warning, label)) live.write("DELETE ~/devices/{}", { at: [id] }, { label });
  }

  /** @param {Device} device */
  function describe({ host, away, players }) {
    const seats = listed(players.map((id) => playerName(session, id))) || say("No seat");
    return [host && (away ? say("Host, not seen lately") : say("Host")), seats].filter(Boolean).join(" · ");
  }

  return html`
    <h3>${say("Phones")}</h3>
    <${Loaded} from=${devices} />
    <ul class="list">
      ${devices.data?.map(
        (device) => html`<li key=${device.id} class="row wrap">
          <span class="row-text">
            <b>${device.id === live.device ? say("{phone} (this one)", { phone: device.name }) : device.name}</b><small>${describe(device)}</small>
          </span>
          ${
            isHost &&
            device.id !== live.device &&
            html`<span class="chips">
            <button class="chip" aria-label=${say("Make host: {phone}", { phone: device.name })}
              onClick=${() => live.write("PUT ~/host", { body: { device: device.id } })}>${say("Make host")}</button>
            <button class="chip" aria-label=${say("Drop {phone}", { phone: device.name })} onClick=${() => drop(device)}>${sayIn("shut a phone out of the game", "Drop")}</button>
          </span>`
          }
        </li>`,
      )}
    </ul>
    ${
      !isHost &&
      html`<${TakeOverButton} look="button">${say("Take over as host")}<//>
      <p class="hint">${say("For when the host’s phone has died.")}</p>`
    }`;
}
