import { call } from "../lib/api.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { say, sayWith } from "../lib/language.js";
import { notify } from "../lib/notices.js";
import { updateSaved } from "../lib/saved.js";
import { recall, remember } from "../lib/storage.js";
import { useTask } from "../lib/task.js";
import { useState } from "../vendor/hooks.js";
import { Select, TextField } from "./fields.js";
import { QrCode } from "./qr.js";
import { Callout, Waiting } from "./states.js";

const UNREACHABLE = say(
  "Other phones can’t reach this address. Connect the server’s computer to the Wi-Fi, or let Tableside listen on it.",
);

/** @param {{label: string, url: string}} props */
export function Address({ label, url }) {
  /** @param {import("./fields.js").FieldEvent} event Plain http has no clipboard, so the text is selected instead. */
  const select = (event) => event.currentTarget.select();
  return html`<${TextField} label=${label} value=${url} readonly onFocus=${select} />`;
}

/** @param {string} url */
export const shortly = (url) => url.split("/#")[0].replace(/^http:\/\//, "");

export function Unreachable() {
  return html`<${Callout} tone="warning">${UNREACHABLE}<//>`;
}

/** Loads a link at the server's own choice of address, unless this phone has picked one that the server still has.
 * @template {{addresses: readonly string[]}} T
 * @param {string} key
 * @param {(address?: string) => Promise<T>} load */
export function useInvitation(key, load) {
  const [address, setAddress] = useState(recall("invitation-address", ""));
  async function loadPicked() {
    const usual = await load();
    return usual.addresses.indexOf(address) > 0 ? load(address) : usual;
  }
  /** @param {string} picked */
  function pick(picked) {
    remember("invitation-address", picked); // The next game is on the same network.
    setAddress(picked);
  }
  return { ...useFetched(key, loadPicked, address), address, pick };
}

/** @param {{addresses: string[], address: string, onPick: (address: string) => void}} props */
export function AddressChoice({ addresses, address, onPick }) {
  return (
    addresses.length > 1 &&
    html`<${Select} label=${say("If a phone can’t open it, try another address")} onValue=${onPick}
      value=${addresses.includes(address) ? address : addresses[0]}
      options=${addresses.map((value) => ({ value, label: shortly(value) }))} />`
  );
}

/** The ways into a session, for its host or the server's owner.
 * @param {{access: {id: string, token?: string}, beforeCode?: Children, children?: Children}} props
 *   `beforeCode` is a step to take first, and stands in place of the join code. */
export function Invitation({ access, beforeCode, children }) {
  const { data, problem, retry, address, pick } = useInvitation(access.id, (wanted) =>
    call("GET ~/invitation", { query: { address: wanted } }, access),
  );
  const task = useTask();
  if (!data) return html`<${Waiting} problem=${problem} />`;

  /** @param {boolean} watchKey */
  const renew = (watchKey) =>
    task.run(async (key) => {
      const renewed = await call("POST ~/invitation", { body: { watch_key: watchKey } }, { ...access, key });
      retry();
      updateSaved(access.id, { code: renewed.join_code });
      notify(
        watchKey
          ? say("The old codes and table view link no longer work.")
          : say("The old code no longer works."),
      );
    }, watchKey);

  return html`
    ${problem && html`<${Waiting} problem=${problem} />`}
    ${!data.reachable && html`<${Unreachable} />`}
    ${
      beforeCode ||
      html`<div class="invitation">
      <${QrCode} rows=${data.qr} label=${say("QR code for joining this game")} />
      <p>${sayWith("Scan it, or open {address} and join with this code:", { address: html`<b>${shortly(data.join_url)}</b>` })}</p>
      <p class="join-code">${data.join_code}</p>
    </div>`
    }
    <${AddressChoice} addresses=${data.addresses} address=${address} onPick=${pick} />
    ${children}
    <h3>${say("For a TV or a stream")}</h3>
    <p class="hint">${say("Read-only, with no secrets and no spoilers.")}</p>
    ${
      data.tv_code &&
      html`<div class="invitation">
        <p>${sayWith("On the TV, open {address} and type this code:", { address: html`<b>${shortly(data.tv_url)}</b>` })}</p>
        <p class="tv-code">${data.tv_code}</p>
      </div>`
    }
    <div class="buttons">
      <a class="button" href=${data.watch_url} target="_blank" rel="noreferrer">${say("Open the table view")}</a>
      <a class="button" href="${data.watch_url}/overlay" target="_blank" rel="noreferrer">${say("Open the overlay")}</a>
    </div>
    <details>
      <summary>${say("Links and new codes")}</summary>
      <div class="stack">
        ${!beforeCode && html`<${Address} label=${say("Link for joining")} url=${data.join_url} />`}
        <${Address} label=${say("Link to the table view")} url=${data.watch_url} />
        <button class="button" onClick=${() => renew(false)}>${say("Renew the code")}</button>
        <button class="button" onClick=${() => renew(true)}>${say("Renew both links")}</button>
      </div>
    </details>`;
}
