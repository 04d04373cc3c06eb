import { FileButton, submitting, TextField } from "../../../components/fields.js";
import { Icon, IconButton } from "../../../components/icon.js";
import { Screen } from "../../../components/screen.js";
import { call } from "../../../lib/api.js";
import { draft, useDraft } from "../../../lib/draft.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { redirect } from "../../../lib/router.js";
import { ownerKey } from "../../../lib/saved.js";
import { setupDraft } from "../../../lib/setup-draft.js";
import { useTask } from "../../../lib/task.js";
import { useState } from "../../../vendor/hooks.js";
import { DeckPreview } from "./deck-preview.js";
import { saveDeck } from "./my-decks.js";

/** @typedef {import("./deck-preview.js").Choices} Choices */

const EXAMPLES = [
  { name: say("Such as colour"), values: say("Such as red, blue, green") },
  { name: say("Such as number"), values: say("Such as 1-9") },
  { name: say("Such as shape"), values: say("Such as circle, square, star") },
];
const NO_ATTRIBUTE = { name: "", values: "" };
const BLANK = { name: "", copies: "1", attributes: [NO_ATTRIBUTE, NO_ATTRIBUTE] };
const FILE_TYPES = ".csv,.tsv,.txt,.xlsx,.ods,text/csv,text/comma-separated-values";

/** @param {File} file */
async function inBase64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {{parts: string[]}} props After "deck" in the address comes the session that wants one, if any,
 *   or else "group" and a group's id. */
export function DeckMaker({ parts: [first, group] }) {
  const session = group ? "" : first;
  const [form, setForm] = useDraft("deck", BLANK);
  const [shown, setShown] = useState(
    /** @type {{source: Choices, first: import("./deck-preview.js").Preview} | null} */ (null),
  );
  const task = useTask();
  const back = session ? `play/${session}` : group ? `group/${group}/-/new/solver` : "new/solver";

  /** @param {Api.Deck} deck */
  function use(deck) {
    const setup = setupDraft("solver", group);
    saveDeck(deck);
    if (session) draft(`${session}/deck-wish`, "").set(deck.id);
    else setup.set({ ...setup.value, deck: deck.id });
    redirect(back);
  }
  if (shown)
    return html`<${DeckPreview} ...${shown} back=${back} onChange=${() => setShown(null)} onUse=${use} />`;

  const attributes = form.attributes.filter(({ name, values }) => name.trim() || values.trim());
  const name = form.name.trim();
  /** @param {() => Promise<Choices>} read */
  const show = (read) =>
    task.run(async () => {
      const source = await read();
      setShown({
        source,
        first: await call("POST /decks/previews", { body: source }, { token: ownerKey() }),
      });
    });
  const submit = () => show(async () => ({ name, form: { attributes, copies: Number(form.copies || 1) } }));
  /** @param {File} file */
  const upload = (file) =>
    show(async () => ({ name: file.name.replace(/\.\w+$/, "").slice(0, 200), file: await inBase64(file) }));
  /** @param {number} index
   * @param {typeof NO_ATTRIBUTE[]} replacement */
  const splice = (index, ...replacement) =>
    setForm({
      ...form,
      attributes: form.attributes.flatMap((each, at) => (at === index ? replacement : each)),
    });

  const dock = html`<button class="button primary large" form="deck" disabled=${!attributes.length} aria-busy=${task.busy}>
    ${say("Show the cards")}</button>`;
  return html`<${Screen} title=${say("Describe your deck")} subtitle="SOLVER" game="solver" back=${back} dock=${dock}>
    <section class="stack tight">
      <${FileButton} label=${say("Choose a spreadsheet")} accept=${FILE_TYPES} onFile=${upload} />
      <p class="hint">${say("A CSV, Excel or OpenDocument file with one card a row.")}</p>
    </section>
    <form id="deck" class="stack" onSubmit=${submitting(submit)}>
      <h2>${say("Or type it in")}</h2>
      <p>${say("List the ways in which your cards differ, with commas between the values. You get one card for every combination.")}</p>
      <${TextField} label=${say("Name of the deck")} value=${form.name} onValue=${(/** @type {string} */ text) => setForm({ ...form, name: text })} />
      ${form.attributes.map((attribute, index) => {
        const example = EXAMPLES[index % EXAMPLES.length];
        return html`<div class="panel stack tight">
          <div class="inline">
            <${TextField} label=${say("Attribute {number}", { number: index + 1 })} placeholder=${example.name} value=${attribute.name}
              onValue=${(/** @type {string} */ text) => splice(index, { ...attribute, name: text })} />
            <${IconButton} icon="bin" label=${say("Remove attribute {number}", { number: index + 1 })} onClick=${() => splice(index)} />
          </div>
          <${TextField} label=${say("Values of attribute {number}", { number: index + 1 })} placeholder=${example.values} maxlength="10000"
            value=${attribute.values} onValue=${(/** @type {string} */ text) => splice(index, { ...attribute, values: text })} />
        </div>`;
      })}
      <button type="button" class="button" onClick=${() => setForm({ ...form, attributes: [...form.attributes, NO_ATTRIBUTE] })}>
        <${Icon} name="plus" />${say("Add an attribute")}</button>
      <${TextField} label=${say("Copies of each card")} type="number" min="1" value=${form.copies}
        onValue=${(/** @type {string} */ text) => setForm({ ...form, copies: text })} />
    </form>
  <//>`;
}
