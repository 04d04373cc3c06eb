import { html } from "../../lib/html.js";
import { capitalise } from "../../lib/words.js";
import { useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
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

/** Keys in as few rows as hold them, shared out evenly, so that no key is left alone on the last.
 * @param {{label: string, look: string, keys: Children[]}} props */
function KeyRows({ label, look, keys }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const [{ width, rows }, setLayout] = useState({ width: 0, rows: 1 });
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (box.current);
    /** @param {Element} row */
    const wraps = (row) => row.clientHeight > (row.firstElementChild?.clientHeight ?? 0) * 1.5;
    const fit = () => {
      if (element.clientWidth !== width) setLayout({ width: element.clientWidth, rows: 1 });
      else if ([...element.children].some(wraps)) setLayout({ width, rows: rows + 1 });
    };
    fit();
    const observer = new ResizeObserver(() => requestAnimationFrame(() => observing && fit()));
    let observing = true;
    observer.observe(element);
    return () => {
      observing = false;
      observer.disconnect();
    };
  }, [width, rows]);
  /** @param {number} row */
  const start = (row) => Math.ceil((keys.length * row) / rows);
  return html`<div ref=${box} role="group" aria-label=${label} class=${look}>
    ${Array.from({ length: rows }, (_, row) => html`<div class="keys">${keys.slice(start(row), start(row + 1))}</div>`)}
  </div>`;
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
  /** @param {Api.Attribute} attribute */
  const keysOf = (attribute) =>
    attribute.values.map((value, index) => {
      const [shape, tint] = [shapeOf(String(value)), tintOf(attribute, value)];
      return html`<button type="button" aria-pressed=${picked[attribute.name] === value}
        onClick=${() => toggle(attribute.name, value)}>
        ${shape ? html`<${Pip} shape=${shape} tint=${tint} />` : tint && html`<span class="swatch" style=${{ background: tint }}></span>`}
        <span>${attribute.labels[index]}</span>
      </button>`;
    });
  return html`<div class="picker">
    ${deck.attributes
      .filter(({ values }) => values.length > 1)
      .map(
        (attribute) => html`<${KeyRows} key="${deck.id}/${attribute.name}" label=${capitalise(attribute.name)}
          look=${attribute.ordered ? "numbers" : ""} keys=${keysOf(attribute)} />`,
      )}
  </div>`;
}
