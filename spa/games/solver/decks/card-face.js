import { html } from "../../../lib/html.js";
import { labelOf, shapeOf, tintOf, titleOf } from "./symbols.js";

/** @param {{shape: string, tint?: string}} props */
export function Pip({ shape, tint }) {
  return html`<svg class="pip" viewBox="0 0 24 24" aria-hidden="true"><path d=${shape} fill=${tint ?? "#59606b"} /></svg>`;
}

const SAYS_NOTHING = /^(?:yes|no|y|n|true|false|none|x|[✓✔✗-])$/i;
const NUMBER = /^-?\d+$/;

/** Whether a value could be taken for another attribute's, as with two numbers, or says nothing alone, as "yes".
 * @param {Api.Deck} deck
 * @param {Api.Attribute} attribute
 * @param {string} label */
function isUnclear(deck, attribute, label) {
  const others = deck.attributes.flatMap((other) => (other === attribute ? [] : other.labels));
  if (attribute.labels.every((each) => SAYS_NOTHING.test(each))) return true;
  if (attribute.labels.every((each) => NUMBER.test(each))) return others.some((other) => NUMBER.test(other));
  return !NUMBER.test(label) && others.some((other) => other.toLowerCase() === label.toLowerCase());
}

/** Whether the values that have a place in the order are short enough for a card's corner.
 * @param {Api.Attribute} attribute */
const hasShortRanks = ({ ordered, values, labels, unplaced }) =>
  ordered && values.every((value, index) => unplaced?.includes(value) || labels[index].length <= 4);

/** The values that a card has. `text` adds the attribute's name where the label needs it.
 * @param {Api.Deck | undefined} deck
 * @param {string | null | undefined} id */
function valuesOf(deck, id) {
  const card = deck?.cards.find((each) => each.id === id);
  return (
    card &&
    deck?.attributes
      .filter(({ name }) => card.values[name] !== null)
      .map((attribute) => {
        const value = card.values[attribute.name];
        const label = labelOf(attribute, value);
        return {
          attribute,
          value,
          label,
          text: isUnclear(deck, attribute, label) ? `${titleOf(attribute)} ${label}` : label,
        };
      })
  );
}

/** A card with no values at all goes by its id, without the number of its copy.
 * @param {Api.Deck | undefined} deck
 * @param {string | null | undefined} id */
export function cardName(deck, id) {
  const translated = deck?.cards.find((each) => each.id === id)?.label;
  if (translated) return translated;
  const values = valuesOf(deck, id);
  return values && (values.map(({ text }) => text).join(" ") || String(id).replace(/_\d+$/, ""));
}

/** A card of any deck: its first short number in the corner, its first shape in the middle, and every other value
 * in words. Colours are among the words, so no two cards differ by colour alone.
 * @param {{deck?: Api.Deck, id?: string | null, label?: string | null, only?: string, children?: Children}} props
 *   `only` names the one attribute to show. The children show on a card that was not named. */
export function CardFace({ deck, id, label, only, children }) {
  const values = valuesOf(deck, id)?.filter(({ attribute }) => !only || attribute.name === only);
  if (!values) {
    return html`<span class="card plain">${label ? html`<span class="words" dir="auto">${label}</span>` : children}</span>`;
  }
  const name = cardName(deck, id);
  const clear = values.filter((each) => only || each.text === each.label);
  const corner = clear.find(
    ({ attribute, value }) => hasShortRanks(attribute) && !attribute.unplaced?.some((each) => each === value),
  );
  const middle = clear.find(({ attribute }) => attribute.values.every((value) => shapeOf(String(value))));
  const tint = values.map(({ attribute, value }) => tintOf(attribute, value)).find(Boolean);
  const words = values
    .filter((each) => each !== corner && each !== middle)
    .map((each) => (only ? each.label : each.text));
  return html`<span class="card ${only ? "single" : ""}" role="img" aria-label=${name}>
    ${corner && html`<span class="corner">${corner.label}</span>`}
    ${
      middle
        ? html`<${Pip} shape=${shapeOf(String(middle.value))} tint=${tint} />`
        : tint && html`<span class="swatch" style=${{ background: tint }}></span>`
    }
    <span class="words">
      ${(values.length ? words : [only ? "–" : name]).map((word) => html`<span dir="auto">${word}</span>`)}
    </span>
  </span>`;
}
