// Other boxes of the series. A table enters one once, and its phone then starts from that box.
import { onEnter, Select, TextField } from "../../../components/fields.js";
import { call } from "../../../lib/api.js";
import { draft, useDraft } from "../../../lib/draft.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useDeck, useGame } from "../../../lib/reference.js";
import { ownerKey, removeDeck, saveDeck, savedDecks } from "../../../lib/saved.js";
import { useStore } from "../../../lib/store.js";
import { useTask } from "../../../lib/task.js";
import { useLayoutEffect, useState } from "../../../vendor/hooks.js";

/** @typedef {import("../../../screens/setup.js").BeforeStart} BeforeStart */

export const BUILT_IN = "unsolved";
const BLANK = { name: "", lists: ["", "", ""] };

export const usualBox = draft("usual-box", BUILT_IN);

const ownBoxes = () => savedDecks().filter(({ game, removed }) => game === "unsolved" && !removed);

/** "11-16" stands for six numbers. Whatever is no number and no range is left for the server to name.
 * @param {string} list */
function numbersIn(list) {
  const words = list
    .replace(/\s*[-–—]\s*/g, "-")
    .split(/[\s,;.#]+/)
    .filter(Boolean);
  return words.flatMap((word) => {
    const [first, last] = /^\d\d?-\d\d?$/.test(word) ? word.split("-").map(Number) : [];
    return first <= last ? Array.from({ length: last - first + 1 }, (_, step) => String(first + step)) : word;
  });
}

/** It shows only once there is a choice.
 * @param {{box: string, onBox?: (id: string) => void}} props */
export function BoxSelect({ box, onBox }) {
  const { data: game } = useGame("unsolved");
  const own = ownBoxes();
  const known = box === BUILT_IN || own.some(({ id }) => id === box);
  // That of a group's last game, or of a game that this phone joined.
  const { data: borrowed } = useDeck(known ? null : box);
  const others = known ? own : [...own, { id: box, name: borrowed?.name ?? "…" }];
  if (!others.length) return null;
  const options = [{ id: BUILT_IN, name: game?.name ?? "Unsolved" }, ...others];
  /** @param {string} id */
  function choose(id) {
    usualBox.set(id);
    onBox?.(id);
  }
  return html`<${Select} label=${say("Box")} value=${box} onValue=${choose}
    options=${options.map(({ id, name }) => ({ value: id, label: name }))} />`;
}

/** @param {{onBox: (id: string) => void, beforeStart?: BeforeStart}} props */
function NewBox({ onBox, beforeStart }) {
  const [typed, setTyped] = useDraft("new-box", BLANK);
  const task = useTask();
  // Or a new game would start with the old box, while the new one is on screen.
  useLayoutEffect(() => {
    if (!beforeStart || !typed.lists.some((list) => list.trim())) return;
    beforeStart.current = save;
    return () => void (beforeStart.current = null);
  });
  function save() {
    const chapters = typed.lists.map(numbersIn);
    const body = {
      game: /** @type {const} */ ("unsolved"),
      name: typed.name.trim() || say("Another box"),
      chapters,
    };
    return task.run(async (key) => {
      const deck = await call("POST /decks", { body }, { key, token: ownerKey() });
      // Entering a box again under its name corrects it.
      ownBoxes()
        .filter(({ name }) => name === deck.name)
        .forEach(removeDeck);
      saveDeck(deck);
      setTyped(BLANK);
      usualBox.set(deck.id);
      onBox(deck.id);
    }, body);
  }
  return html`<div class="stack">
    <p class="hint">${say("Type the numbers of each chapter’s own six cards, from the box’s rulebook. A range is written 13-18.")}</p>
    <${TextField} label=${say("Name of the box")} value=${typed.name} onKeyDown=${onEnter(save)}
      onValue=${(/** @type {string} */ name) => setTyped({ ...typed, name })} />
    ${typed.lists.map(
      (
        list,
        index,
      ) => html`<${TextField} label=${say("Chapter {number} only", { number: String(index + 1) })} value=${list}
        inputmode="decimal" placeholder="3, 8, 21-24" onKeyDown=${onEnter(save)}
        onValue=${(/** @type {string} */ text) => setTyped({ ...typed, lists: typed.lists.map((each, at) => (at === index ? text : each)) })} />`,
    )}
    <button type="button" class="button" aria-busy=${task.busy} onClick=${save}>${say("Use this box")}</button>
  </div>`;
}

/** @param {{box: string, onBox?: (id: string) => void, beforeStart?: BeforeStart}} props */
export function BoxChoice({ box, onBox, beforeStart }) {
  const [open, setOpen] = useState(false);
  /** @param {string} id */
  function use(id) {
    setOpen(false);
    onBox?.(id);
  }
  const own = ownBoxes().find(({ id }) => id === box);
  /** Games that use it keep it.
   * @param {import("../../../lib/saved.js").SavedDeck} deck */
  function remove(deck) {
    removeDeck(deck);
    usualBox.set(BUILT_IN);
    onBox?.(BUILT_IN);
  }
  return html`<${BoxSelect} box=${box} onBox=${onBox} />
    ${own && html`<button type="button" class="button quiet" onClick=${() => remove(own)}>${say("Remove this box from the list")}</button>`}
    <details open=${open} onToggle=${(/** @type {{currentTarget: HTMLDetailsElement}} */ event) => setOpen(event.currentTarget.open)}>
      <summary>${say("Another box")}</summary>${open && html`<${NewBox} onBox=${use} beforeStart=${beforeStart} />`}
    </details>`;
}

/** @type {import("../../../screens/setup.js").SetupOptions} */
export function BoxOptions({ form, change, beforeStart }) {
  const usual = useStore(usualBox);
  useLayoutEffect(() => {
    if (!form.deck && usual !== BUILT_IN) change({ deck: usual });
  }, []);
  return html`<${BoxChoice} box=${form.deck || BUILT_IN} beforeStart=${beforeStart}
    onBox=${(/** @type {string} */ deck) => change({ deck })} />`;
}
