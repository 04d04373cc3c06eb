import { submitting, TextField } from "../components/fields.js";
import { Sheet } from "../components/sheet.js";
import { useDraft } from "../lib/draft.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { useState } from "../vendor/hooks.js";
import { useTable } from "./table.js";

/** @param {{onClose: () => void}} props */
export function TitleSheet({ onClose }) {
  const { live, session } = useTable();
  const draft = `${session.id}/title`;
  const [typed, setTyped] = useDraft(draft, "");
  const [emptied, setEmptied] = useState(false);
  const title = typed || (emptied ? "" : (session.title ?? ""));
  /** @param {string} text */
  function type(text) {
    setTyped(text);
    setEmptied(!text);
  }
  function save() {
    live.write("PATCH ~", { body: { title: title.trim() } }, { draft, label: say("The new title") });
    onClose();
  }
  return html`<${Sheet} title=${say("Change the title")} onClose=${onClose}>
    <form class="stack" onSubmit=${submitting(save)}>
      <${TextField} label=${say("Title of this game")} value=${title} onValue=${type} />
      <p class="hint">${say("It shows in lists and on the TV, so keep spoilers out of it.")}</p>
      <button class="button primary">${say("Save the title")}</button>
    </form>
  <//>`;
}
