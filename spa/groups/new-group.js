import { submitting, TextBox, TextField } from "../components/fields.js";
import { Screen } from "../components/screen.js";
import { useDraft } from "../lib/draft.js";
import { engine } from "../lib/engine.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { redirect } from "../lib/router.js";
import { useTask } from "../lib/task.js";
import { makeGroup } from "./group.js";

const BLANK = { name: "", members: "" };

export function NewGroup() {
  const [form, setForm] = useDraft("group", BLANK);
  const task = useTask();
  const names = form.members.split("\n").flatMap((line) => line.trim() || []);
  const make = () =>
    task.run(async (key) => {
      const group = await makeGroup(form.name.trim(), names, key);
      setForm(BLANK);
      redirect(group.path);
    }, form);
  const dock = html`<button class="button primary large" form="group" disabled=${!form.name.trim()} aria-busy=${task.busy}>
    ${say("Make the group")}</button>`;
  return html`<${Screen} title=${say("New group")} dock=${dock}>
    <form id="group" class="stack loose" onSubmit=${submitting(make)}>
      ${!engine && html`<p>${say("A group keeps its games, standings and decks on the server. One link opens it, and nobody needs an account.")}</p>`}
      <${TextField} label=${say("Name of the group")} value=${form.name}
        onValue=${(/** @type {string} */ name) => setForm({ ...form, name })} />
      <${TextBox} label=${say("Members, one on each line")} rows="4" autocapitalize="words" value=${form.members}
        onValue=${(/** @type {string} */ members) => setForm({ ...form, members })} />
      <p class="hint">${say("You can add members and earlier games later.")}</p>
    </form>
  <//>`;
}
