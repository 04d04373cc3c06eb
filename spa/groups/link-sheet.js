import { agreed } from "../components/confirm.js";
import { Address, AddressChoice, Unreachable, useInvitation } from "../components/invitation.js";
import { QrCode } from "../components/qr.js";
import { Sheet } from "../components/sheet.js";
import { Waiting } from "../components/states.js";
import { call } from "../lib/api.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { notify } from "../lib/notices.js";
import { ownerKey, saveGroup } from "../lib/saved.js";
import { useTask } from "../lib/task.js";
import { useEffect } from "../vendor/hooks.js";
import { renewKeys } from "./group.js";

/** @typedef {import("./group.js").Group} Group */

/** @param {{group: Group}} props */
function Link({ group }) {
  const { data, problem, address, pick } = useInvitation(group.token, (wanted) =>
    call("GET /groups/{}/invitation", { at: [group.id], query: { address: wanted } }, group),
  );
  useEffect(() => saveGroup(group.id, { unshared: undefined }), []);
  if (!data) return html`<${Waiting} problem=${problem} />`;
  // Only a secure page has these.
  const share = () => navigator.share({ title: group.name, url: data.url }).catch(() => {});
  return html`
    ${!data.reachable && html`<${Unreachable} />`}
    <div class="invitation">
      <${QrCode} rows=${data.qr} label=${say("QR code for opening this group")} />
      <p>${say("Scan it, or keep the link in your group’s chat. It brings everything back to a phone that has forgotten.")}</p>
    </div>
    <${Address} label=${say("The group’s link")} url=${data.url} />
    ${"share" in navigator && html`<button class="button" onClick=${share}>${say("Send the link")}</button>`}
    <${AddressChoice} addresses=${data.addresses} address=${address} onPick=${pick} />
    <p class="hint">${say("Anyone with the link can see the standings, start and join games, and add members.")}</p>
    ${
      group.organiser &&
      html`<${Address} label=${say("The organiser’s link")} url=${data.url.replace(/[^/]+$/, group.token)} />
      <p class="hint">${say("Keep this one to yourself, somewhere safe. Only it can merge members, take out games, renew the links and delete the group.")}</p>`
    }`;
}

/** @param {{group: Group, refresh: () => void, onClose: () => void}} props */
export function LinkSheet({ group, refresh, onClose }) {
  const task = useTask();
  async function renew() {
    const warning = say("Both old links will stop working, and you will have to share the new one.");
    if (!(await agreed(warning, say("Renew the link")))) return;
    task.run(async (attempt) => {
      await renewKeys(group.id, group.manage?.token ?? "", attempt);
      notify(say("The old link no longer works."));
      refresh();
    });
  }
  return html`<${Sheet} title=${say("Share the group")} onClose=${onClose}>
    ${
      group.token === ownerKey()
        ? html`<p>${say("The server does not keep a group’s link. If the group has lost it, renew it here.")}</p>`
        : html`<${Link} group=${group} />`
    }
    ${group.manage && html`<button class="button" aria-busy=${task.busy} onClick=${renew}>${say("Renew the link")}</button>`}
  <//>`;
}
