import { Choice, TextField } from "../../../components/fields.js";
import { Icon, IconButton } from "../../../components/icon.js";
import { Sheet } from "../../../components/sheet.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useState } from "../../../vendor/hooks.js";

/** @typedef {import("./deck-preview.js").ColumnChoice} ColumnChoice */
/** @typedef {{name: string, values: (string | number)[]}} Group */

export const USES = {
  attribute: say("On the card"),
  copies: say("Number of copies"),
  id: say("The card’s id"),
  left_out: say("Left out"),
};

/** Ordering a column changes how its words are capitalised.
 * @param {unknown} one
 * @param {unknown} other */
const same = (one, other) => String(one).toLowerCase() === String(other).toLowerCase();

/** @param {{label: string, values: string[], picked: (string | number)[], numbered?: boolean,
 *   onPicked: (picked: (string | number)[]) => void}} props */
export function ValueChips({ label, values, picked, numbered, onPicked }) {
  return html`<div class="chips value-chips" role="group" aria-label=${label}>
    ${values.map((value) => {
      const place = picked.findIndex((each) => same(each, value)) + 1;
      return html`<button type="button" class="chip" aria-pressed=${place > 0}
        onClick=${() => onPicked(place ? picked.filter((each) => !same(each, value)) : [...picked, value])}>
        <bdi>${value}</bdi>${numbered && place > 0 && html`<small aria-hidden="true">${place}</small>`}</button>`;
    })}
  </div>`;
}

/** @param {{values: string[], order: string[], unplaced: string[],
 *   onChange: (changes: {order: string[], unplaced: string[]}) => void}} props */
function Ordering({ values, order, unplaced, onChange }) {
  const [tapped, setTapped] = useState(/** @type {string[]} */ ([]));
  /** @param {string} value */
  const hasPlace = (value) => !unplaced.some((each) => same(each, value));
  /** @param {string[]} words */
  const onOrder = (words) => onChange({ order: words, unplaced });
  /** @param {string[]} picked */
  function tap(picked) {
    setTapped(picked);
    onOrder([...picked, ...values.filter((value) => !picked.includes(value))]);
  }
  return html`
    <${Choice} label=${say("Order")} value=${order.length > 0} onValue=${(/** @type {boolean} */ on) => (on ? tap(tapped) : onOrder([]))}
      options=${[
        { value: false, label: say("No order") },
        { value: true, label: say("Low to high") },
      ]}
      hint=${order.length ? order.filter(hasPlace).join(" < ") : say("With an order, a rule can say “higher”.")} />
    ${
      order.length > 0 &&
      html`<div class="stack tight"><p class="hint">${say("To change the order, tap the values from the lowest up.")}</p>
        <${ValueChips} label=${say("Values in order")} values=${values.filter(hasPlace)} picked=${tapped} numbered onPicked=${tap} />
        <details open=${unplaced.length > 0}><summary>${say("Outside the order, like a joker")}</summary>
          <${ValueChips} label=${say("Outside the order, like a joker")} values=${values} picked=${unplaced}
            onPicked=${(/** @type {string[]} */ picked) => onChange({ order, unplaced: picked })} /></details></div>`
    }`;
}

/** @param {{values: string[], groups: Group[], onGroups: (groups: Group[]) => void}} props */
function Grouping({ values, groups, onGroups }) {
  /** @param {Group} old
   * @param {Group[]} replacement */
  const replace = (old, ...replacement) =>
    onGroups(groups.flatMap((group) => (group === old ? replacement : group)));
  return html`
    ${groups.map(
      (group, index) => html`<div class="panel stack tight">
        <div class="inline">
          <${TextField} label=${say("Name of group {number}", { number: index + 1 })} placeholder=${say("Such as red")} value=${group.name}
            onValue=${(/** @type {string} */ name) => replace(group, { ...group, name })} />
          <${IconButton} icon="bin" label=${say("Remove group {number}", { number: index + 1 })} onClick=${() => replace(group)} />
        </div>
        <${ValueChips} label=${say("Values of group {number}", { number: index + 1 })} values=${values} picked=${group.values}
          onPicked=${(/** @type {string[]} */ picked) => replace(group, { ...group, values: picked })} />
      </div>`,
    )}
    <button type="button" class="button" onClick=${() => onGroups([...groups, { name: "", values: [] }])}>
      <${Icon} name="plus" />${say("Add a group")}</button>
    ${!groups.length && html`<p class="hint">${say("A group is one word for several values, as red is for hearts and diamonds.")}</p>`}`;
}

/** What one column means. Closing the sheet in any way keeps the choices.
 * @param {{column: import("./deck-preview.js").Column, chosen?: ColumnChoice, onDone: (choice: ColumnChoice) => void}} props */
export function ColumnSheet({ column, chosen, onDone }) {
  const [choice, setChoice] = useState({ ...chosen, number: column.number, use: column.use });
  const [family, setFamily] = useState(chosen?.groups?.[0]?.family ?? "");
  const { values } = column;
  const { groups = [], order = column.ordered ? values : [], unplaced = column.unplaced } = choice;
  /** @param {Partial<ColumnChoice>} changes */
  const change = (changes) => setChoice({ ...choice, ...changes });
  function done() {
    const begun = groups.filter((group) => group.name.trim() || group.values.length);
    const shared = (begun.length > 1 && family.trim()) || null;
    onDone({ ...choice, groups: begun.map((group) => ({ ...group, family: shared })) });
  }
  const footer = html`<button class="button primary large" onClick=${done}>${say("Done")}</button>`;
  return html`<${Sheet} title=${say("Column {number}", { number: column.number })} full onClose=${done} footer=${footer}>
    <${TextField} label=${say("Name")} placeholder=${column.name} value=${choice.name ?? ""} onValue=${(/** @type {string} */ name) => change({ name })} />
    <${Choice} label=${say("What it holds")} value=${choice.use} onValue=${(/** @type {typeof column.use} */ use) => change({ use })}
      options=${Object.entries(USES).map(([value, label]) => ({ value, label }))} />
    ${
      choice.use === "attribute" &&
      values.length > 1 &&
      html`${!column.numeric && html`<${Ordering} values=${values} order=${order} unplaced=${unplaced} onChange=${change} />`}
        <${Grouping} values=${values} groups=${groups} onGroups=${(/** @type {Group[]} */ all) => change({ groups: all })} />
        ${
          groups.length > 1 &&
          html`<${TextField} label=${say("One word for these groups (optional)")} placeholder=${say("Such as colour")} value=${family} onValue=${setFamily} />
          <p class="hint">${say("A rule can then say “the same colour”. Each value has to be in exactly one group.")}</p>`
        }`
    }
  <//>`;
}
