import { Select } from "../../components/fields.js";
import { list } from "../../lib/api.js";
import { useFetched } from "../../lib/fetched.js";
import { html } from "../../lib/html.js";
import { ownerKey, savedDecks } from "../../lib/saved.js";

/** @type {import("../../screens/setup.js").SetupOptions} */
export function DeckChoice({ form, change }) {
  const listed = useFetched("decks", () =>
    list("GET /decks", {}, { token: ownerKey() }).catch(() => list("GET /decks", {})),
  );
  const decks = [...(listed.data ?? []).filter((deck) => deck.game === "solver"), ...savedDecks()];
  const options = [...new Map(decks.map(({ id, name }) => [id, { value: id, label: name }])).values()];
  return html`<section class="stack">
    <${Select} label="Deck (optional)" value=${form.deck} onValue=${(/** @type {string} */ deck) => change({ deck })}
      options=${[{ value: "", label: "None: a person judges the cards" }, ...options]} />
    <p class="hint">With a deck, the app can judge cards and guesses, or be the Master so that everyone investigates.</p>
    <a class="button quiet" href="#/deck">Describe your own deck</a>
  </section>`;
}
