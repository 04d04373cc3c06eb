import { agreed } from "../components/confirm.js";
import { submitting, TextField } from "../components/fields.js";
import { Row } from "../components/rows.js";
import { Sheet } from "../components/sheet.js";
import { call } from "../lib/api.js";
import { engine } from "../lib/engine.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { redirect } from "../lib/router.js";
import { forgetGroup, savedGroup } from "../lib/saved.js";
import { useTask } from "../lib/task.js";
import { isolate } from "../lib/words.js";
import { useState } from "../vendor/hooks.js";

/** @param {{group: import("./group.js").Group, refresh: () => void, onClose: () => void}} props */
export function SettingsSheet({ group, refresh, onClose }) {
  const [name, setName] = useState(group.name);
  const task = useTask();
  const named = { group: isolate(group.name) };

  const rename = () =>
    task.run(async () => {
      await call("PATCH /groups/{}", { at: [group.id], body: { name } }, { ...group.manage });
      refresh();
      onClose();
    });

  function leave() {
    forgetGroup(group.id);
    redirect("");
  }

  async function forget() {
    const warning = group.organiser
      ? say(
          "This phone will forget “{group}”. Only the organiser’s link makes it the organiser again.",
          named,
        )
      : say("This phone will forget “{group}”. The group’s link brings it back.", named);
    if (await agreed(warning, say("Forget it"))) leave();
  }

  async function remove() {
    const warning = say(
      "This deletes “{group}”, its members and its standings for everyone. Its games stay on the phones that played them.",
      named,
    );
    if (await agreed(warning, say("Delete for good")))
      task.run(() => call("DELETE /groups/{}", { at: [group.id] }, { ...group.manage }).then(leave));
  }

  return html`<${Sheet} title=${say("Menu")} onClose=${onClose}>
    ${
      group.manage
        ? html`<form class="inline" onSubmit=${submitting(() => name.trim() && rename())}>
      <${TextField} label=${say("Name of the group")} value=${name} onValue=${setName} />
      <button class="button" aria-busy=${task.busy}>${say("Rename")}</button>
    </form>`
        : html`<p class="hint">${say("The group’s organiser can rename, merge and remove things.")}</p>`
    }
    <ul class="list">
      ${!engine && savedGroup(group.id) && html`<${Row} icon="close" title=${say("Forget this group")} detail=${say("Only on this phone")} onClick=${forget} />`}
      ${group.manage && html`<${Row} icon="bin" title=${say("Delete this group")} detail=${say("For everyone")} onClick=${remove} />`}
    </ul>
  <//>`;
}
