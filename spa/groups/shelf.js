import { IconButton } from "../components/icon.js";
import { Empty, Loaded } from "../components/states.js";
import { call } from "../lib/api.js";
import { html } from "../lib/html.js";
import { say, sayCount } from "../lib/language.js";
import { savedDecks, saveDeck } from "../lib/saved.js";
import { useTask } from "../lib/task.js";
import { isolate, listed } from "../lib/words.js";

/** @param {{group: import("./group.js").Group, shelf: import("./screen.js").Decks}} props */
export function Shelf({ group, shelf }) {
  const task = useTask();
  const decks = shelf.data ?? [];
  const mine = savedDecks().filter(({ id, removed }) => !removed && !decks.some((deck) => deck.id === id));

  /** @param {string} deck */
  const put = (deck) =>
    task.run(() =>
      call("POST /groups/{}/decks", { at: [group.id], body: { deck } }, group).then(shelf.retry),
    );

  /** @param {Api.Deck} deck It stays on this phone, so one tap puts it back. */
  const take = (deck) =>
    task.run(async () => {
      await call("DELETE /groups/{}/decks/{}", { at: [group.id, deck.id] }, { ...group.manage });
      saveDeck(deck);
      shelf.retry();
    });

  return html`
    <${Loaded} from=${shelf} />
    ${shelf.data?.length === 0 && html`<${Empty} icon="cards" title=${say("The shelf is empty")} />`}
    <ul class="list">
      ${decks.map(
        (deck) => html`<li key=${deck.id} class="row">
          <span class="row-text">
            <b><bdi>${deck.name}</bdi></b>
            <small>${sayCount("{count} card", "{count} cards", deck.cards.length)} · ${listed(deck.attributes.map(({ name }) => name))}</small>
          </span>
          ${group.manage && html`<${IconButton} icon="minus" label=${say("Take {deck} off the shelf", { deck: isolate(deck.name) })} onClick=${() => take(deck)} />`}
        </li>`,
      )}
    </ul>
    <p class="hint">${say("Everyone in the group can play with the decks on its shelf. A deck of your own goes there when a game starts with it.")}</p>
    ${
      shelf.data &&
      mine.length > 0 &&
      html`<section class="stack">
        <h2>${say("On this phone")}</h2>
        <ul class="list">
          ${mine.map(
            ({ id, name }) => html`<li key=${id} class="row">
              <span class="row-text"><b><bdi>${name}</bdi></b></span>
              <${IconButton} icon="plus" label=${say("Put {deck} on the shelf", { deck: isolate(name) })} onClick=${() => put(id)} />
            </li>`,
          )}
        </ul>
      </section>`
    }`;
}
