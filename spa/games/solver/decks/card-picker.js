import { html } from "../../../lib/html.js";
import { locale, say } from "../../../lib/language.js";

import { useLayoutEffect, useRef, useState } from "../../../vendor/hooks.js";
import { Pip } from "./card-face.js";
import { labelOf, shapeOf, tintOf, titleOf } from "./symbols.js";

/** @typedef {Record<string, unknown>} Picked A value for some of the deck's attributes, or null for none. */

/** With more values than this, an attribute's keys scroll in a box of their own. */
const FEW = 14;
/** How far an attribute's name stands above its keys. */
const LABEL_PX = 6;

/** @param {Api.Deck} deck
 * @param {Picked} picked */
function matching(deck, picked) {
  return deck.cards.filter((card) =>
    Object.entries(picked).every(([name, value]) => card.values[name] === value),
  );
}

/** @param {readonly Api.Card[]} cards
 * @param {string} name
 * @returns {Set<unknown>} */
const valuesAmong = (cards, name) => new Set(cards.map((card) => card.values[name]));

/** Which card some taps name. Copies look alike, so it is the first one that is not on the table.
 * @param {Api.Deck} deck
 * @param {Picked} picked
 * @param {readonly Api.Play[]} played
 * @returns {{card?: string, trouble?: string}} Neither, if nothing is picked. */
export function pickedCard(deck, picked, played) {
  if (!Object.keys(picked).length) return {};
  const cards = matching(deck, picked);
  if (!cards.length) return { trouble: say("The deck has no such card.") };
  const open = deck.attributes.find(({ name }) => valuesAmong(cards, name).size > 1);
  if (open) return { trouble: say("Tap its {attribute} too.", { attribute: titleOf(open) }) };
  return { card: (cards.find((copy) => !played.some(({ card }) => card === copy.id)) ?? cards[0]).id };
}

/** Keys in as few rows as hold them, shared out evenly, so that no key is left alone on the last.
 * @param {{keys: Children[]}} props */
function KeyRows({ keys }) {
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
  return html`<div ref=${box} class="key-rows">
    ${Array.from({ length: rows }, (_, row) => html`<div class="keys">${keys.slice(start(row), start(row + 1))}</div>`)}
  </div>`;
}

/** Names a card with at most one tap for each attribute. A second tap takes it back.
 * @param {{deck: Api.Deck, picked: Picked, onPick: (picked: Picked) => void}} props */
export function CardPicker({ deck, picked, onPick }) {
  const left = matching(deck, picked);
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  // A keypad that is too tall for the dock scrolls. It moves on to the next attribute, so that nobody has to swipe.
  useLayoutEffect(() => {
    const rows = [...(box.current?.children ?? [])];
    const next = rows.find((each) => !each.querySelector('[aria-pressed="true"]'));
    if (box.current && next instanceof HTMLElement) {
      const { scrollTop, clientHeight } = box.current;
      const inView =
        next.offsetTop >= scrollTop && next.offsetTop + next.offsetHeight <= scrollTop + clientHeight;
      if (!inView) box.current.scrollTop = next.offsetTop - LABEL_PX;
    }
  }, [JSON.stringify(picked)]);

  /** @param {Api.Attribute} attribute */
  function row(attribute) {
    const { name, ordered } = attribute;
    const title = titleOf(attribute);
    const { [name]: old, ...others } = picked;
    const printed = valuesAmong(deck.cards, name);
    if (printed.size < 2 || (old === undefined && valuesAmong(left, name).size === 1)) return null;
    const possible = valuesAmong(matching(deck, others), name);

    /** A value that no card has along with the other picks starts afresh.
     * @param {unknown} value */
    const toggle = (value) =>
      onPick(old === value ? others : { ...(possible.has(value) && others), [name]: value });
    /** @param {unknown} value */
    function key(value) {
      const [shape, tint] = [shapeOf(String(value)), tintOf(attribute, value)];
      return html`<button key=${value} type="button" aria-pressed=${old === value} class=${possible.has(value) ? "" : "unlikely"}
        aria-label=${value === null ? say("No {attribute}", { attribute: title }) : undefined} onClick=${() => toggle(value)}>
        ${shape ? html`<${Pip} shape=${shape} tint=${tint} />` : tint && html`<span class="swatch" style=${{ background: tint }}></span>`}
        <span dir="auto">${value === null ? "–" : labelOf(attribute, value)}</span>
      </button>`;
    }

    const many = attribute.values.length > FEW;
    const values = attribute.values.filter((value) => (many ? possible : printed).has(value));
    if (many && !ordered)
      values.sort((a, b) => String(a).localeCompare(String(b), locale(), { numeric: true }));
    const keys = [...values, ...(printed.has(null) ? [null] : [])].map(key);
    const short = attribute.labels.every((label) => label.length <= 4);
    return html`<div key="${deck.id}/${name}" role="group" aria-label=${title} class=${ordered && short ? "numbers" : ""}>
      <span class="key-label" aria-hidden="true">${title}</span>
      ${many ? html`<div class="many-keys">${keys}</div>` : html`<${KeyRows} keys=${keys} />`}
    </div>`;
  }
  return html`<div ref=${box} class="picker">${deck.attributes.map(row)}</div>`;
}
