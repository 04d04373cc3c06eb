import { Choice } from "../../../components/fields.js";
import { Screen } from "../../../components/screen.js";
import { Sheet } from "../../../components/sheet.js";
import { Waiting } from "../../../components/states.js";
import { call } from "../../../lib/api.js";
import { html } from "../../../lib/html.js";
import { say, sayCount } from "../../../lib/language.js";
import { stockDeck, stockGame, stockUp, useDeck, useReference } from "../../../lib/reference.js";
import { useStore } from "../../../lib/store.js";
import { useState } from "../../../vendor/hooks.js";
import { BoxChoice, BUILT_IN, usualBox } from "./boxes.js";

/** The key under which a chapter's setup is kept, and the way to load it.
 * @param {string} deck
 * @param {number} number */
const setupOf = (deck, number) =>
  /** @type {const} */ ([
    deck === BUILT_IN ? `chapter/${number}` : `chapter/${number}/${deck}`,
    () => call("GET /decks/unsolved/chapters/{}", { at: [number], query: { deck } }),
  ]);

/** @param {Api.Deck | undefined} deck */
const chaptersOf = (deck) => (deck?.attributes[0].values ?? []).map(Number);

/** Fetches all that "Sort the cards" and "Just score" need to know of the game. */
export async function stockUpForPaper() {
  const [deck] = await Promise.all([stockDeck("unsolved"), stockGame("unsolved")]);
  await Promise.all(chaptersOf(deck).map((number) => stockUp(...setupOf(usualBox.value, number))));
}

/** The chapters of a case, as options for a Choice. */
export function useChapterOptions() {
  const numbers = chaptersOf(useDeck("unsolved").data);
  return numbers.map((value) => ({ value, label: say("Chapter {number}", { number: String(value) }) }));
}

/** @param {{label: string, cards: readonly string[]}} props */
export function CardNumbers({ label, cards }) {
  return html`<div class="stack tight">
    <h3>${label}</h3>
    <ul class="card-backs" aria-label=${label}>${cards.map((card) => html`<li>${card}</li>`)}</ul>
  </div>`;
}

/** @param {{box: string, number: number}} props */
export function ChapterDeck({ box, number }) {
  const { data: setup, problem } = useReference(...setupOf(box, number));
  if (!setup) return html`<${Waiting} problem=${problem} />`;
  return html`
    <${CardNumbers} label=${sayCount("Leave out this one", "Leave out these {count}", setup.leave_out.length)} cards=${setup.leave_out} />
    <ol class="steps">${setup.steps.map((step) => html`<li>${step}</li>`)}</ol>`;
}

/** @param {{box: string, number: number, list: "own" | "basic", label: string}} props */
function Pile({ box, number, list, label }) {
  const { data: setup } = useReference(...setupOf(box, number));
  return setup && html`<${CardNumbers} label=${label} cards=${setup[list]} />`;
}

/** @param {{box: string, first?: number}} props */
function Sorting({ box, first = 1 }) {
  const [number, setNumber] = useState(first);
  const chapters = useChapterOptions();
  return html`
    <${Choice} label=${say("Build the deck for")} options=${chapters} value=${number} onValue=${setNumber} />
    <section class="panel stack">
      <h2>${say("Chapter {number}", { number })}</h2>
      <${ChapterDeck} box=${box} number=${number} />
      <${Pile} box=${box} number=${number} list="own" label=${say("Afterwards, take out")} />
    </section>
    <section class="panel stack">
      <h2>${say("Sort a mixed box")}</h2>
      ${chapters.map(({ value }) => html`<${Pile} box=${box} number=${value} list="own" label=${say("Chapter {number} only", { number: String(value) })} />`)}
      <${Pile} box=${box} number=${number} list="basic" label=${say("In every chapter")} />
    </section>`;
}

export function DeckHelper() {
  const box = useStore(usualBox);
  return html`<${Screen} title=${say("Sort the cards")} subtitle="Unsolved" game="unsolved">
    <div><${BoxChoice} box=${box} /></div><${Sorting} box=${box} />
  <//>`;
}

/** @param {{box: string, first?: number, onClose: () => void}} props */
export function DeckSheet({ box, first, onClose }) {
  return html`<${Sheet} title=${say("Sort the cards")} onClose=${onClose}><${Sorting} box=${box} first=${first} /><//>`;
}
