// Ways to look at the tracks: one attribute alone, or only the cards with some value.
import { useDraft } from "../../../lib/draft.js";
import { html } from "../../../lib/html.js";
import { say, sayIn } from "../../../lib/language.js";
import { capitalise } from "../../../lib/words.js";
import { wordsOf } from "../play/labels.js";
import { titleOf } from "../decks/symbols.js";

/** @typedef {object} Highlight
 * @property {string} id
 * @property {string} label
 * @property {string} [only] The one attribute that the cards show.
 * @property {(play: Api.Play) => boolean} [lit] The other cards are dimmed. */
/** @typedef {{title: string, highlights: Highlight[]}} Group */

/** @param {Api.Deck} deck
 * @param {Api.Attribute} attribute
 * @returns {Group} */
function ofAttribute(deck, attribute) {
  const { name, values, labels, groups, ordered } = attribute;
  /** @param {string} label
   * @param {readonly unknown[]} among
   * @returns {Highlight} */
  const some = (label, among) => ({
    id: `${name}/${label}`,
    label,
    lit: (play) => among.includes(deck.cards.find(({ id }) => id === play.card)?.values[name]),
  });
  /** @param {number} rest */
  const leaving = (rest) => values.filter((value) => Math.abs(Number(value)) % 2 === rest);
  const highlights = [
    { id: name, label: say("Only {attribute}", { attribute: titleOf(attribute) }), only: name },
    ...groups.map((group) => some(titleOf(group), group.values)),
    ...(ordered
      ? [some(sayIn("numbers", "even"), leaving(0)), some(sayIn("numbers", "odd"), leaving(1))]
      : []),
    ...values.map((value, index) => some(labels[index], [value])),
  ];
  return { title: capitalise(titleOf(attribute)), highlights };
}

/** @param {Api.Round} round
 * @returns {Group[]} */
function ofLabels(round) {
  const words = [...new Set(round.cards.flatMap(({ label }) => wordsOf(label)))].sort();
  /** @type {Highlight[]} */
  const highlights = words.map((word) => ({
    id: word,
    label: word,
    lit: ({ label }) => wordsOf(label).includes(word),
  }));
  return words.length ? [{ title: say("Labels"), highlights }] : [];
}

/** This phone's choice for a round, and the control that changes it. There is none while no card is named.
 * @param {Api.Session} session
 * @param {Api.Round} round
 * @param {Api.Deck} [deck] */
export function useHighlight(session, round, deck) {
  const [chosen, choose] = useDraft(`${session.id}/highlight/${round.id}`, "");
  const groups =
    deck && round.cards.some(({ card }) => card)
      ? deck.attributes.filter(({ values }) => values.length > 1).map((each) => ofAttribute(deck, each))
      : ofLabels(round);
  const highlight = groups.flatMap((group) => group.highlights).find(({ id }) => id === chosen);
  const control =
    groups.length > 0 &&
    html`<select class="highlighter ${highlight ? "on" : ""}" aria-label=${say("Highlight")} value=${highlight?.id ?? ""}
      onChange=${(/** @type {import("../../../components/fields.js").FieldEvent} */ event) => choose(event.currentTarget.value)}>
      <option value="">${highlight ? say("No highlight") : say("Highlight…")}</option>
      ${groups.map(
        ({ title, highlights }) => html`<optgroup label=${title}>
          ${highlights.map(({ id, label }) => html`<option value=${id}>${label}</option>`)}
        </optgroup>`,
      )}
    </select>`;
  return { highlight, control };
}
