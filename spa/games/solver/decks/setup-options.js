import { Select } from "../../../components/fields.js";
import { list } from "../../../lib/api.js";
import { useFetched } from "../../../lib/fetched.js";
import { html } from "../../../lib/html.js";
import { say, sayCount } from "../../../lib/language.js";
import { ownerKey } from "../../../lib/saved.js";
import { recall, remember } from "../../../lib/storage.js";
import { useEffect } from "../../../vendor/hooks.js";
import { deckSummary, removeDeck, savedDecks } from "../../../lib/saved.js";
import { learnDecks } from "./my-decks.js";

/** @typedef {import("../../../lib/saved.js").SavedDeck} SavedDeck */

/** @param {string} id */
const isOwn = (id) => savedDecks().some((deck) => deck.id === id && !deck.removed);

/** A new game begins with the deck of one's own that was chosen last. Choosing any other puts an end to that.
 * @param {string} id */
export function preferDeck(id) {
  remember("usual-deck", id || null);
}

/** @param {string} chosen */
async function listedDecks(chosen) {
  const builtIn = await list("GET /decks", {});
  const all = ownerKey() ? await list("GET /decks", {}, { token: ownerKey() }).catch(() => builtIn) : builtIn;
  await learnDecks(
    all.map(({ id }) => id),
    chosen,
  );
  return all
    .filter((deck) => deck.game === "solver")
    .map((deck) =>
      builtIn.some(({ id }) => id === deck.id) ? { id: deck.id, name: deck.name } : deckSummary(deck),
    );
}

/** Decks that share a name, a size and their attributes differ by the start of their ids.
 * @param {SavedDeck[]} decks */
function optionsFor(decks) {
  /** @param {SavedDeck} deck */
  const about = ({ name, cards, attributes = [] }) =>
    cards
      ? sayCount("{name} ({count} card: {attributes})", "{name} ({count} cards: {attributes})", cards, {
          name,
          attributes: attributes.join(", "),
        })
      : name;
  return decks.map((deck) => {
    const hasTwin = decks.some((other) => other !== deck && about(other) === about(deck));
    return {
      value: deck.id,
      label: about(hasTwin ? { ...deck, name: `${deck.name} #${deck.id.slice(0, 4)}` } : deck),
    };
  });
}

/** @param {{form: {deck: string}, change: (changes: {deck: string}) => void, session?: string, group?: string,
 *   challenge?: boolean}} props
 *   With a session's or a group's id, a deck that is made from here goes back there. */
export function DeckChoice({ form, change, session, group, challenge }) {
  const listed = useFetched("decks", () => listedDecks(form.deck)).data ?? [];
  const mine = savedDecks().filter(
    ({ id, game = "solver", removed }) =>
      game === "solver" && (!removed || id === form.deck) && !listed.some((deck) => deck.id === id),
  );
  const removable = mine.find(({ id }) => id === form.deck);
  /** @param {string} deck */
  function choose(deck) {
    preferDeck(isOwn(deck) ? deck : "");
    change({ deck });
  }
  useEffect(() => {
    if (session || group || challenge) return;
    if (isOwn(form.deck)) preferDeck(form.deck);
    else if (!form.deck && isOwn(recall("usual-deck", ""))) change({ deck: recall("usual-deck", "") });
  }, []);
  /** @param {SavedDeck} deck */
  function remove(deck) {
    removeDeck(deck);
    choose("");
  }
  const none = challenge ? [] : [{ value: "", label: say("None: a person judges the cards") }];
  const wanting = challenge ? "/challenge" : session ? `/${session}` : group ? `/group/${group}` : "";
  return html`<section class="stack">
    <${Select} label=${challenge ? say("Deck") : say("Deck (optional)")} value=${form.deck} onValue=${choose}
      options=${[...none, ...optionsFor([...listed, ...mine])]} />
    ${!challenge && html`<p class="hint">${say("With a deck, the app can judge cards and guesses, or be the Master so that everyone investigates.")}</p>`}
    <a class="button quiet" href="#/deck${wanting}">${say("Describe your own deck")}</a>
    ${removable && !session && !challenge && html`<button type="button" class="button quiet" onClick=${() => remove(removable)}>${say("Remove this deck from the list")}</button>`}
  </section>`;
}
