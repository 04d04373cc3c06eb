import { Select } from "../../components/fields.js";
import { list } from "../../lib/api.js";
import { useFetched } from "../../lib/fetched.js";
import { html } from "../../lib/html.js";
import { ownerKey } from "../../lib/saved.js";
import { count } from "../../lib/words.js";
import { keptDecks, learnDecks, removeDeck, summary } from "./my-decks.js";

/** @typedef {import("./my-decks.js").KeptDeck} KeptDeck */

/** @param {string} chosen */
async function listedDecks(chosen) {
  const builtIn = await list("GET /decks", {});
  const all = ownerKey() ? await list("GET /decks", {}, { token: ownerKey() }).catch(() => builtIn) : builtIn;
  await learnDecks(all.map(({ id }) => id), chosen);
  return all
    .filter((deck) => deck.game === "solver")
    .map((deck) =>
      builtIn.some(({ id }) => id === deck.id) ? { id: deck.id, name: deck.name } : summary(deck),
    );
}

/** Decks that share a name, a size and their attributes differ by the start of their ids.
 * @param {KeptDeck[]} decks */
function optionsFor(decks) {
  const labels = decks.map(({ name, cards, attributes = [] }) =>
    cards ? `${name} (${count(cards, "card")}: ${attributes.join(", ")})` : name,
  );
  return decks.map(({ id, name }, index) => {
    const label = labels[index];
    const hasTwin = labels.indexOf(label) !== labels.lastIndexOf(label);
    return { value: id, label: hasTwin ? `${name} #${id.slice(0, 4)}${label.slice(name.length)}` : label };
  });
}

/** @param {{form: {deck: string}, change: (changes: {deck: string}) => void, session?: string}} props
 *   With a session's id, a deck that is made from here goes to that session. */
export function DeckChoice({ form, change, session }) {
  const listed = useFetched("decks", () => listedDecks(form.deck)).data ?? [];
  const mine = keptDecks().filter(
    ({ id, removed }) => (!removed || id === form.deck) && !listed.some((deck) => deck.id === id),
  );
  const removable = mine.find(({ id }) => id === form.deck);
  /** @param {KeptDeck} deck */
  function remove(deck) {
    removeDeck(deck);
    change({ deck: "" });
  }
  return html`<section class="stack">
    <${Select} label="Deck (optional)" value=${form.deck} onValue=${(/** @type {string} */ deck) => change({ deck })}
      options=${[{ value: "", label: "None: a person judges the cards" }, ...optionsFor([...listed, ...mine])]} />
    <p class="hint">With a deck, the app can judge cards and guesses, or be the Master so that everyone investigates.</p>
    <a class="button quiet" href=${session ? `#/deck/${session}` : "#/deck"}>Describe your own deck</a>
    ${removable && !session && html`<button type="button" class="button quiet" onClick=${() => remove(removable)}>Remove this deck from the list</button>`}
  </section>`;
}
