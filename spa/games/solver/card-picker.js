import { html } from "../../lib/html.js";
import { capitalise } from "../../lib/words.js";
import { Pip } from "./card-face.js";
import { shapeOf, tintOf } from "./symbols.js";

/** @typedef {Record<string, unknown>} Picked A value for some of the deck's attributes. */

/** Which card some taps name. Copies look alike, so it is the first one that is not on the table.
 * @param {Api.Deck} deck
 * @param {Picked} picked
 * @param {readonly Api.Play[]} played
 * @returns {{card?: string, trouble?: string}} Neither, if nothing is picked. */
export function pickedCard(deck, picked, played) {
  const open = deck.attributes.filter(({ name, values }) => picked[name] === undefined && values.length > 1);
  if (!Object.keys(picked).length) return {};
  if (open.length) return { trouble: `Tap its ${open[0].name} too.` };
  const copies = deck.cards.filter((card) =>
    Object.entries(picked).every(([name, value]) => card.values[name] === value),
  );
  if (!copies.length) return { trouble: "The deck has no such card." };
  return { card: (copies.find((copy) => !played.some(({ card }) => card === copy.id)) ?? copies[0]).id };
}

/** Names a card with one tap for each attribute. A second tap takes it back.
 * @param {{deck: Api.Deck, picked: Picked, onPick: (picked: Picked) => void}} props */
export function CardPicker({ deck, picked, onPick }) {
  /** @param {string} name
   * @param {unknown} value */
  function toggle(name, value) {
    const { [name]: old, ...rest } = picked;
    onPick(old === value ? rest : { ...rest, [name]: value });
  }
  return html`<div class="picker">
    ${deck.attributes
      .filter(({ values }) => values.length > 1)
      .map(
        (
          attribute,
        ) => html`<div role="group" aria-label=${capitalise(attribute.name)} class=${attribute.ordered ? "numbers" : ""}>
          ${attribute.values.map((value, index) => {
            const [shape, tint] = [shapeOf(String(value)), tintOf(attribute, value)];
            return html`<button type="button" aria-pressed=${picked[attribute.name] === value}
              onClick=${() => toggle(attribute.name, value)}>
              ${shape ? html`<${Pip} shape=${shape} tint=${tint} />` : tint && html`<span class="swatch" style=${{ background: tint }}></span>`}
              <span>${attribute.labels[index]}</span>
            </button>`;
          })}
        </div>`,
      )}
  </div>`;
}
