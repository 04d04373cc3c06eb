import { call } from "../lib/api.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { notify } from "../lib/notices.js";
import { updateSaved } from "../lib/saved.js";
import { useTask } from "../lib/task.js";
import { TextField } from "./fields.js";
import { QrCode } from "./qr.js";
import { Callout, Waiting } from "./states.js";

const UNREACHABLE =
  "Other phones can’t reach this address. Connect the server’s computer to the Wi-Fi, or let Tableside listen on it.";

/** @param {{label: string, url: string}} props */
function Address({ label, url }) {
  /** @param {import("./fields.js").FieldEvent} event Plain http has no clipboard, so the text is selected instead. */
  const select = (event) => event.currentTarget.select();
  return html`<${TextField} label=${label} value=${url} readonly onFocus=${select} />`;
}

/** The ways into a session, for its host or the server's owner.
 * @param {{access: {id: string, token?: string}, children?: Children}} props */
export function Invitation({ access, children }) {
  const { data, problem, amend } = useFetched(access.id, () => call("GET ~/invitation", {}, access));
  const task = useTask();
  if (!data) return html`<${Waiting} problem=${problem} />`;

  /** @param {boolean} watchKey */
  const renew = (watchKey) =>
    task.run(async (key) => {
      const renewed = await call("POST ~/invitation", { body: { watch_key: watchKey } }, { ...access, key });
      amend(() => renewed);
      updateSaved(access.id, { code: renewed.join_code });
      notify(watchKey ? "The old code and table view link no longer work." : "The old code no longer works.");
    }, watchKey);

  return html`
    ${!data.reachable && html`<${Callout} tone="warning">${UNREACHABLE}<//>`}
    <div class="invitation">
      <${QrCode} rows=${data.qr} label="QR code for joining this game" />
      <p>Scan it, or open <b>${data.join_url.split("/#")[0].replace(/^http:\/\//, "")}</b> and join with</p>
      <p class="join-code">${data.join_code}</p>
    </div>
    ${children}
    <h3>For a TV or a stream</h3>
    <p class="hint">Read-only, with no secrets and no spoilers.</p>
    <div class="buttons">
      <a class="button" href=${data.watch_url} target="_blank" rel="noreferrer">Open the table view</a>
      <a class="button" href="${data.watch_url}/overlay" target="_blank" rel="noreferrer">Open the overlay</a>
    </div>
    <details>
      <summary>Links and new codes</summary>
      <div class="stack">
        <${Address} label="Link for joining" url=${data.join_url} />
        <${Address} label="Link to the table view" url=${data.watch_url} />
        <button class="button" onClick=${() => renew(false)}>Renew the code</button>
        <button class="button" onClick=${() => renew(true)}>Renew both links</button>
      </div>
    </details>`;
}
