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
function Address({ label, url }) {
  /** @param {import("./fields.js").FieldEvent} event Plain http has no clipboard, so the text is selected instead. */
  const select = (event) => event.currentTarget.select();
  return html`<${TextField} label=${label} value=${url} readonly onFocus=${select} />`;
}

/** @param {string} url */
const shortly = (url) => url.split("/#")[0].replace(/^http:\/\//, "");

/** The server's own choice of address, unless the host has picked one that the server still has.
 * @param {{id: string, token?: string}} access
 * @param {string} address */
async function load(access, address) {
  const usual = await call("GET ~/invitation", {}, access);
  return usual.addresses.indexOf(address) > 0
    ? call("GET ~/invitation", { query: { address } }, access)
    : usual;
}

/** The ways into a session, for its host or the server's owner.
 * @param {{access: {id: string, token?: string}, children?: Children}} props */
export function Invitation({ access, children }) {
  const [address, setAddress] = useState(recall("invitation-address", ""));
  const [renewals, setRenewals] = useState(0);
  const { data, problem } = useFetched(access.id, () => load(access, address), `${address} ${renewals}`);
  const task = useTask();
  if (!data) return html`<${Waiting} problem=${problem} />`;

  /** @param {boolean} watchKey */
  const renew = (watchKey) =>
    task.run(async (key) => {
      const renewed = await call("POST ~/invitation", { body: { watch_key: watchKey } }, { ...access, key });
      setRenewals((count) => count + 1);
      updateSaved(access.id, { code: renewed.join_code });
      notify(
        watchKey
          ? say("The old codes and table view link no longer work.")
          : say("The old code no longer works."),
      );
    }, watchKey);

  /** @param {string} picked */
  function pick(picked) {
    remember("invitation-address", picked); // The next game is on the same network.
    setAddress(picked);
  }

  return html`
    ${problem && html`<${Waiting} problem=${problem} />`}
    ${!data.reachable && html`<${Callout} tone="warning">${UNREACHABLE}<//>`}
    <div class="invitation">
      <${QrCode} rows=${data.qr} label=${say("QR code for joining this game")} />
      <p>${sayWith("Scan it, or open {address} and join with this code:", { address: html`<b>${shortly(data.join_url)}</b>` })}</p>
      <p class="join-code">${data.join_code}</p>
    </div>
    ${
      data.addresses.length > 1 &&
      html`<${Select} label=${say("If a phone can’t open it, try another address")} onValue=${pick}
        value=${data.addresses.includes(address) ? address : data.addresses[0]}
        options=${data.addresses.map((value) => ({ value, label: shortly(value) }))} />`
    }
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
        <${Address} label=${say("Link for joining")} url=${data.join_url} />
        <${Address} label=${say("Link to the table view")} url=${data.watch_url} />
        <button class="button" onClick=${() => renew(false)}>${say("Renew the code")}</button>
        <button class="button" onClick=${() => renew(true)}>${say("Renew both links")}</button>
      </div>
    </details>`;
}
