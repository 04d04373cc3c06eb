// What the board shows above the writer: all clues in groups, or what is known of one card or subject.
import { Icon } from "../../../components/icon.js";
import { Loaded } from "../../../components/states.js";
import { html } from "../../../lib/html.js";
import { say, sayCount } from "../../../lib/language.js";
import { useTable } from "../../../session/table.js";
import { useState } from "../../../vendor/hooks.js";
import { ClueList, EarlierClues } from "./clue-list.js";
import { about, cardNumber, cardsNamed, folded, grouped, matching, subjectsOf } from "./clue-sorting.js";
import { cardsOf } from "./clues.js";

/** @typedef {{clues: import("./clues.js").Clues, writer: import("./clue-draft.js").ClueDraft}} Board */
/** @typedef {import("./clue-sorting.js").Grouping} Grouping */

/** @param {Board & {group: import("./clue-sorting.js").Group, by: Grouping}} props */
function ClueGroup({ clues, writer, group: { title, question, pick, clues: own }, by }) {
  const earlier = pick ? about(clues.earlier, pick).length : 0;
  return html`<section class="clue-group" aria-label=${title}>
    <h3 class=${question ? "question" : ""}>
      ${question && html`<span>${question}</span>`}
      ${
        pick
          ? html`<button onClick=${() => writer.pick(pick)}><bdi>${title}</bdi>
            ${earlier > 0 && html`<small>${sayCount("{count} from earlier", "{count} from earlier", earlier)}</small>`}<${Icon} name="next" /></button>`
          : title
      }
      ${!pick && html`<small>${own.length || say("Nothing yet")}</small>`}
    </h3>
    <${ClueList} clues=${own} without=${by} editing=${writer.editing} onEdit=${writer.edit} />
  </section>`;
}

/** The cards or subjects that earlier chapters have clues about, to pick from.
 * @param {Board & {by: Grouping}} props */
function EarlierPicks({ clues: { earlier }, writer, by }) {
  const picks = [
    ...(by === "card"
      ? cardsNamed(earlier).map((card) => ({
          text: card,
          name: say("Card {card}", { card }),
          pick: { card },
        }))
      : []),
    ...(by === "subject"
      ? subjectsOf(earlier).map((subject) => ({ text: subject, name: subject, pick: { subject } }))
      : []),
  ];
  if (!picks.length) return null;
  return html`<section class="clue-group" aria-label=${say("From earlier chapters")}>
    <h3>${say("From earlier chapters")}</h3>
    <div class="chips">
      ${picks.map(
        ({ text, name, pick }) =>
          html`<button class="chip" aria-label=${name} onClick=${() => writer.pick(pick)}><bdi>${text}</bdi></button>`,
      )}
    </div>
  </section>`;
}

/** @param {{clues: import("./clues.js").Clue[]}} props */
function FoldedClues({ clues }) {
  const [open, setOpen] = useState(false);
  return html`<details onToggle=${(/** @type {{currentTarget: HTMLDetailsElement}} */ event) => setOpen(event.currentTarget.open)}>
    <summary>${say("Earlier clues ({number})", { number: clues.length })}</summary>
    ${open && html`<div class="stack"><${EarlierClues} clues=${clues} /></div>`}
  </details>`;
}

/** @param {Board & {by: Grouping, search: string}} props */
export function AllClues({ by, search, ...board }) {
  const { game } = useTable();
  const { now, earlier, fetched } = board.clues;
  const searching = Boolean(search.trim());
  const found = matching(now, search);
  const foundEarlier = searching ? matching(earlier, search) : [];
  const groups = grouped(found, by, game?.questions ?? []).filter(
    (group) => !searching || group.clues.length,
  );
  return html`
    ${searching && !found.length && !foundEarlier.length && html`<p class="hint" role="status">${say("No clue has those words.")}</p>`}
    ${
      !searching &&
      !now.length &&
      fetched.data &&
      (earlier.length
        ? html`<p class="hint">${say("No clues in this chapter yet. Those of earlier chapters are below.")}</p>`
        : html`<p class="hint">${say("No clues yet. Write one line for each thing that you notice. Its card, subject and questions are optional.")}</p>`)
    }
    ${groups.map((group) => html`<${ClueGroup} key=${group.title} ...${board} group=${group} by=${by} />`)}
    ${searching ? html`<${EarlierClues} clues=${foundEarlier} />` : html`<${EarlierPicks} ...${board} by=${by} />`}
    ${!searching && earlier.length > 0 && html`<${now.length ? FoldedClues : EarlierClues} clues=${earlier} />`}`;
}

/** What this chapter and the earlier ones say about the card and the subject that are picked.
 * @param {Board & {chapter: Api.Chapter}} props */
export function PickedClues({ clues, writer, chapter }) {
  const card = cardNumber(writer.picked.card);
  const subject = writer.picked.subject.trim();
  /** @param {string} title
   * @param {"card" | "subject"} kind
   * @param {(clue: import("./clues.js").Shown) => boolean} fits */
  function section(title, kind, fits) {
    const [now, earlier] = [clues.now.filter(fits).reverse(), clues.earlier.filter(fits)];
    const absent = kind === "card" && !cardsOf(chapter).includes(card);
    const without = kind === "card" ? kind : undefined;
    return html`<section class="stack tight" aria-label=${title}>
      <div class="split picked">
        <h3><bdi>${title}</bdi></h3>
        <button class="chip" onClick=${() => writer.pick({ [kind]: "" })}><${Icon} name="close" />${kind === "card" ? say("No card") : say("No subject")}</button>
      </div>
      ${absent && html`<p class="hint bad">${say("Chapter {number} has no such card.", { number: chapter.number })}</p>`}
      ${!absent && !now.length && !earlier.length && clues.past.data && html`<p class="hint">${say("Nothing is written about it yet.")}</p>`}
      <${ClueList} clues=${now} without=${without} editing=${writer.editing} onEdit=${writer.edit} />
      <${EarlierClues} clues=${earlier} without=${without} />
    </section>`;
  }
  return html`
    ${card && section(say("Card {card}", { card }), "card", (clue) => clue.card === card)}
    ${subject && section(subject, "subject", (clue) => folded(`${clue.subject ?? ""}\n${clue.text}`).includes(folded(subject)))}
    ${!clues.fetched.problem && html`<${Loaded} from=${clues.past} />`}`;
}
