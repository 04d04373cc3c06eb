import { FileButton, submitting, TextField } from "../../../components/fields.js";
import { Icon, IconButton } from "../../../components/icon.js";
import { Screen } from "../../../components/screen.js";
import { call } from "../../../lib/api.js";
import { draft, useDraft } from "../../../lib/draft.js";
import { html } from "../../../lib/html.js";
import { say, sayIn } from "../../../lib/language.js";
import { redirect } from "../../../lib/router.js";
import { ownerKey } from "../../../lib/saved.js";
import { setupDraft } from "../../../lib/setup-draft.js";
import { useTask } from "../../../lib/task.js";
import { ValueChips } from "./deck-column.js";
import { BLANK_CHALLENGE, CHALLENGE_FORM } from "../challenges/organise.js";
import { DeckPreview } from "./deck-preview.js";
import { saveDeck } from "../../../lib/saved.js";
import { COLOUR_WORDS, SHAPE_WORDS } from "./symbols.js";

/** @typedef {import("./deck-preview.js").Choices} Choices */
/** @typedef {import("./deck-preview.js").Work} Work */

/** The usual attributes, each with values to tap. Of the spans of numbers, only one is picked. */
const USUAL = [
  { name: sayIn("an attribute of cards", "colour"), offered: Object.values(COLOUR_WORDS) },
  { name: sayIn("an attribute of cards", "number"), offered: ["1-5", "1-6", "1-9", "1-10"], one: true },
  { name: sayIn("an attribute of cards", "shape"), offered: Object.values(SHAPE_WORDS) },
];
const NO_ATTRIBUTE = { name: "", values: "" };
const BLANK = { name: "", copies: "1", attributes: USUAL.map(({ name }) => ({ name, values: "" })) };
const FILE_TYPES = ".csv,.tsv,.txt,.xlsx,.ods,text/csv,text/comma-separated-values";

/** @param {File} file */
async function inBase64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {{attribute: typeof NO_ATTRIBUTE, number: number, onChange: (...kept: typeof NO_ATTRIBUTE[]) => void}} props */
function AttributeFields({ attribute, number, onChange }) {
  const usual = USUAL.find(({ name }) => name === attribute.name);
  const typed = attribute.values.split(",").flatMap((value) => value.trim() || []);
  /** @param {string[]} picked */
  function pick(picked) {
    const kept = picked.filter(
      (value) => !(usual?.one && usual.offered.includes(value) && typed.includes(value)),
    );
    onChange({ ...attribute, values: kept.join(", ") });
  }
  return html`<div class="panel stack tight">
    <div class="inline">
      <${TextField} quiet label=${say("Attribute {number}", { number })} placeholder=${say("Such as colour")} value=${attribute.name}
        onValue=${(/** @type {string} */ name) => onChange({ ...attribute, name })} />
      <${IconButton} icon="bin" label=${say("Remove attribute {number}", { number })} onClick=${() => onChange()} />
    </div>
    ${usual && html`<${ValueChips} label=${usual.name} values=${usual.offered} picked=${typed} onPicked=${pick} />`}
    <${TextField} quiet label=${say("Values of attribute {number}", { number })} placeholder=${say("Values, with commas between")}
      maxlength="10000" value=${attribute.values} onValue=${(/** @type {string} */ values) => onChange({ ...attribute, values })} />
  </div>`;
}

/** @param {{parts: string[]}} props After "deck" in the address comes the session that wants one, if any,
 *   or "challenge", or else "group" and a group's id. */
export function DeckMaker({ parts: [first, group] }) {
  const challenge = first === "challenge";
  const session = group || challenge ? "" : first;
  const [form, setForm] = useDraft("deck", BLANK);
  const [work, setWork] = useDraft("deck-preview", /** @type {Work & {open: boolean} | null} */ (null));
  const task = useTask();
  const back = challenge
    ? "challenges"
    : session
      ? `play/${session}`
      : group
        ? `group/${group}/-/new/solver`
        : "new/solver";

  /** @param {Api.Deck} deck */
  function use(deck) {
    /** @type {import("../../../lib/store.js").Store<any>} */
    const setup = challenge ? draft(CHALLENGE_FORM, BLANK_CHALLENGE) : setupDraft("solver", group);
    saveDeck(deck);
    if (session) draft(`${session}/deck-wish`, "").set(deck.id);
    else setup.set({ ...setup.value, deck: deck.id });
    setWork(null);
    redirect(back);
  }
  if (work?.open) {
    return html`<${DeckPreview} work=${work} onWork=${setWork} back=${back} onUse=${use}
      onChange=${() => setWork(work.source.file ? null : { ...work, open: false })} />`;
  }

  const attributes = form.attributes.filter(({ values }) => values.trim());
  const name = form.name.trim();
  /** A refusal leaves the form up. What was chosen for an attribute stays while it keeps its name and place.
   * @param {() => Promise<Choices>} read */
  const show = (read) =>
    task.run(async () => {
      const source = await read();
      const { deck } = await call("POST /decks/previews", { body: source }, { token: ownerKey() });
      const nameAt = (/** @type {Choices} */ from, /** @type {number} */ at) =>
        from.form?.attributes[at - 1]?.name;
      const columns = work?.choices.columns?.filter(
        ({ number }) => nameAt(work.source, number) === nameAt(source, number),
      );
      setWork({
        source,
        choices: { columns },
        name: source.name || work?.name || deck?.name || "",
        open: true,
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
    <form id="deck" class="stack" onSubmit=${submitting(submit)}>
      <p>${say("Tap or type what is on your cards, and skip the rest. You get one card for every combination.")}</p>
      ${form.attributes.map(
        (attribute, index) => html`<${AttributeFields} attribute=${attribute} number=${index + 1}
          onChange=${(/** @type {typeof NO_ATTRIBUTE[]} */ ...kept) => splice(index, ...kept)} />`,
      )}
      <button type="button" class="button" onClick=${() => setForm({ ...form, attributes: [...form.attributes, NO_ATTRIBUTE] })}>
        <${Icon} name="plus" />${say("Add an attribute")}</button>
      <${TextField} label=${say("Copies of each card")} type="number" min="1" value=${form.copies}
        onValue=${(/** @type {string} */ text) => setForm({ ...form, copies: text })} />
      <${TextField} label=${say("Name of the deck")} value=${form.name} onValue=${(/** @type {string} */ text) => setForm({ ...form, name: text })} />
    </form>
    <section class="stack tight">
      <${FileButton} label=${say("Choose a spreadsheet")} accept=${FILE_TYPES} onFile=${upload} />
      <p class="hint">${say("A CSV, Excel or OpenDocument file with one card a row.")}</p>
    </section>
  <//>`;
}
