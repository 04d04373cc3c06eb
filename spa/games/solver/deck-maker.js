import { FileButton, submitting, TextField } from "../../components/fields.js";
import { Icon, IconButton } from "../../components/icon.js";
import { Screen } from "../../components/screen.js";
import { call } from "../../lib/api.js";
import { useDraft } from "../../lib/draft.js";
import { html } from "../../lib/html.js";
import { redirect } from "../../lib/router.js";
import { ownerKey, saveDeck } from "../../lib/saved.js";
import { setupDraft } from "../../lib/setup-draft.js";
import { useTask } from "../../lib/task.js";
import { count } from "../../lib/words.js";
import { useState } from "../../vendor/hooks.js";
import { CardFace } from "./card-face.js";

const EXAMPLES = [
  { name: "colour", values: "red, blue, green" },
  { name: "number", values: "1-9" },
  { name: "shape", values: "circle, square, star" },
];
const NO_ATTRIBUTE = { name: "", values: "" };
const BLANK = { name: "", copies: "1", attributes: [NO_ATTRIBUTE, NO_ATTRIBUTE] };

/** "red, blue" gives two values, and "1-3" gives three.
 * @param {string} text */
function valuesIn(text) {
  return text
    .split(/[,;，、]/)
    .map((value) => value.trim())
    .filter(Boolean)
    .flatMap((value) => {
      const [, from, to] = (/^(\d{1,3})\s*(?:-|–|to)\s*(\d{1,3})$/.exec(value) ?? []).map(Number);
      return from < to ? Array.from({ length: to - from + 1 }, (_, step) => String(from + step)) : [value];
    });
}

/** @param {{deck: Api.Deck, onChange: () => void}} props */
function Preview({ deck, onChange }) {
  function use() {
    const setup = setupDraft("solver");
    saveDeck(deck);
    setup.set({ ...setup.value, deck: deck.id });
    redirect("new/solver");
  }
  const dock = html`<div class="buttons">
    <button class="button" onClick=${onChange}>Change it</button>
    <button class="button primary wide" onClick=${use}>Use this deck</button>
  </div>`;
  return html`<${Screen} title="Your deck" game="solver" back="new/solver" dock=${dock}>
    <div><h2 class="headline"><bdi>${deck.name}</bdi></h2><p>${count(deck.cards.length, "card")}. Do they match your box?</p></div>
    <dl class="facts">${deck.attributes.map(({ name, labels }) => html`<div><dt>${name}</dt><dd>${labels.join(", ")}</dd></div>`)}</dl>
    <div class="felt example">${deck.cards.map(({ id }) => html`<${CardFace} deck=${deck} id=${id} />`)}</div>
  <//>`;
}

export function DeckMaker() {
  const [form, setForm] = useDraft("deck", BLANK);
  const [deck, setDeck] = useState(/** @type {Api.Deck | null} */ (null));
  const task = useTask();
  if (deck) return html`<${Preview} deck=${deck} onChange=${() => setDeck(null)} />`;

  const attributes = form.attributes
    .filter(({ name, values }) => name.trim() || values.trim())
    .map(({ name, values }) => ({ name, values: valuesIn(values) }));
  const copies = Number(form.copies || 1);
  const size = attributes.reduce((cards, { values }) => cards * values.length, attributes.length && copies);
  const name = form.name.trim() || undefined;
  /** @param {Api.Options<"POST /decks">} options */
  const make = (options) =>
    task.run(async () => setDeck(await call("POST /decks", options, { token: ownerKey() })));
  /** @param {File} file */
  const upload = (file) =>
    make({
      body: new Blob([file], { type: "text/csv" }),
      query: { name: name ?? file.name.replace(/\.\w+$/, "") },
    });
  /** @param {number} index
   * @param {typeof NO_ATTRIBUTE[]} replacement */
  const splice = (index, ...replacement) =>
    setForm({
      ...form,
      attributes: form.attributes.flatMap((each, at) => (at === index ? replacement : each)),
    });

  const dock = html`<button class="button primary large" form="deck" disabled=${!attributes.length} aria-busy=${task.busy}>
    Make the deck${size > 0 && ` (${count(size, "card")})`}</button>`;
  return html`<${Screen} title="Describe your deck" subtitle="SOLVER" game="solver" back="new/solver" dock=${dock}>
    <p>List the ways in which your cards differ, with commas between the values. You get one card for every combination.</p>
    <form id="deck" class="stack" onSubmit=${submitting(() => make({ body: { name, attributes, copies } }))}>
      <${TextField} label="Name of the deck" value=${form.name} onValue=${(/** @type {string} */ text) => setForm({ ...form, name: text })} />
      ${form.attributes.map((attribute, index) => {
        const example = EXAMPLES[index % EXAMPLES.length];
        return html`<div class="panel stack tight">
          <div class="inline">
            <${TextField} label="Attribute ${index + 1}" placeholder="Such as ${example.name}" value=${attribute.name}
              onValue=${(/** @type {string} */ text) => splice(index, { ...attribute, name: text })} />
            <${IconButton} icon="bin" label="Remove attribute ${index + 1}" onClick=${() => splice(index)} />
          </div>
          <${TextField} label="Values of attribute ${index + 1}" placeholder="Such as ${example.values}" maxlength="10000"
            value=${attribute.values} onValue=${(/** @type {string} */ text) => splice(index, { ...attribute, values: text })} />
        </div>`;
      })}
      <button type="button" class="button" onClick=${() => setForm({ ...form, attributes: [...form.attributes, NO_ATTRIBUTE] })}>
        <${Icon} name="plus" />Add an attribute</button>
      <${TextField} label="Copies of each card" type="number" min="1" value=${form.copies}
        onValue=${(/** @type {string} */ text) => setForm({ ...form, copies: text })} />
    </form>
    <section class="stack tight">
      <h2>Or use a spreadsheet</h2>
      <p class="hint">A CSV file with the attributes as its first row, then one card a row.</p>
      <${FileButton} label="Choose a CSV file" accept=".csv,.tsv,.txt,text/csv" onFile=${upload} />
    </section>
  <//>`;
}
