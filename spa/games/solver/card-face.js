import { html } from "../../lib/html.js";
import { labelOf, shapeOf, tintOf } from "./symbols.js";

/** @param {{shape: string, tint?: string}} props */
export function Pip({ shape, tint }) {
  return html`<svg class="pip" viewBox="0 0 24 24" aria-hidden="true"><path d=${shape} fill=${tint ?? "#59606b"} /></svg>`;
}

/** @param {Api.Deck | undefined} deck
 * @param {string | null | undefined} id */
function valuesOf(deck, id) {
  const card = deck?.cards.find((each) => each.id === id);
  return (
    card &&
    deck?.attributes.map((attribute) => {
      const value = card.values[attribute.name];
      return { attribute, value, label: labelOf(attribute, value) };
    })
  );
}

/** @param {Api.Deck | undefined} deck
 * @param {string | null | undefined} id */
export function cardName(deck, id) {
  return valuesOf(deck, id)
    ?.map(({ label }) => label)
    .join(" ");
}

/** A card of any deck: its first number in the corner, its first shape in the middle, and every other value in
 * words. Colours are among the words, so no two cards differ by colour alone.
 * @param {{deck?: Api.Deck, id?: string | null, label?: string | null, only?: string, children?: Children}} props
 *   `only` names the one attribute to show. The children show on a card that was not named. */
export function CardFace({ deck, id, label, only, children }) {
  const values = valuesOf(deck, id)?.filter(({ attribute }) => !only || attribute.name === only);
  if (!values) {
    return html`<span class="card plain">${label ? html`<span class="words" dir="auto">${label}</span>` : children}</span>`;
  }
  const corner = values.find(({ attribute }) => attribute.ordered);
  const middle = values.find(({ attribute }) => attribute.values.every((value) => shapeOf(String(value))));
  const tint = values.map(({ attribute, value }) => tintOf(attribute, value)).find(Boolean);
  const words = values.filter((each) => each !== corner && each !== middle);
  return html`<span class="card ${only ? "single" : ""}" role="img" aria-label=${cardName(deck, id)}>
    ${corner && html`<span class="corner">${corner.label}</span>`}
    ${
      middle
        ? html`<${Pip} shape=${shapeOf(String(middle.value))} tint=${tint} />`
        : tint && html`<span class="swatch" style=${{ background: tint }}></span>`
    }
    <span class="words">
      ${words.map(({ attribute, label: word }) => html`<span dir="auto">${attribute.ordered ? `${attribute.name} ${word}` : word}</span>`)}
    </span>
  </span>`;
}
