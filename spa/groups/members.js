import { submitting, TextField } from "../components/fields.js";
import { Icon } from "../components/icon.js";
import { call } from "../lib/api.js";
import { draft, useDraft } from "../lib/draft.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { notify } from "../lib/notices.js";
import { useTask } from "../lib/task.js";
import { isolate } from "../lib/words.js";
import { byName } from "./group.js";

/** @param {{group: import("./group.js").Group, refresh: () => void}} props */
export function Members({ group, refresh }) {
  const key = `${group.id}/new-member`;
  const [name, setName] = useDraft(key, "");
  const task = useTask();
  const add = () =>
    task.run(async () => {
      const member = await call("POST /groups/{}/members", { at: [group.id], body: { name } }, group);
      if (draft(key, "").value === name) setName(""); // Unless the next name is being typed.
      notify(say("{name} is now a member.", { name: isolate(member.name) }));
      refresh();
    });
  return html`
    <form class="inline" onSubmit=${submitting(() => name.trim() && add())}>
      <${TextField} label=${say("New member")} autocapitalize="words" value=${name} onValue=${setName} />
      <button class="button" aria-busy=${task.busy}>${say("Add")}</button>
    </form>
    <ul class="list">
      ${byName(group.members).map(
        (member) => html`<li key=${member.id}>
          <a class="row" href="#/${group.path}/members/${member.id}">
            <span class="row-text"><b><bdi>${member.name}</bdi></b></span><${Icon} name="next" />
          </a>
        </li>`,
      )}
    </ul>
    ${group.manage && group.members.length > 0 && html`<p class="hint">${say("Tap a member to see their record, or to rename or merge them.")}</p>`}`;
}
