import { Icon } from "../../../components/icon.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { isolate, listed } from "../../../lib/words.js";
import { PendingTag } from "../../../session/pending.js";
import { useTable } from "../../../session/table.js";

/** @typedef {import("./clues.js").Shown} Shown */
/** @typedef {import("./clue-sorting.js").Grouping} Grouping */

/** A clue's words, with its card beside them and its tags below.
 * @param {{clue: Shown, without?: Grouping, withTeam?: boolean}} props `without` is what the heading already says. */
export function ClueText({ clue, without, withTeam }) {
  const { game, session } = useTable();
  const topics = game?.question_topics ?? [];
  const tags = [
    without !== "subject" && clue.subject && isolate(clue.subject),
    without !== "question" && listed(clue.questions.map((question) => topics[question - 1])),
    withTeam && session.chapter?.teams.find(({ id }) => id === clue.team)?.name,
  ].filter(Boolean);
  return html`
    <span class="clue-text">
      <span dir="auto">${clue.text}</span>
      ${tags.length > 0 && html`<small>${tags.join(" · ")}</small>`}
      ${clue.pending && html`<${PendingTag} />`}
    </span>
    ${without !== "card" && clue.card && html`<span class="card-number"><span class="unseen">${say("Card {card}", { card: clue.card })}</span><span aria-hidden="true">${clue.card}</span></span>`}`;
}

/** Whoever has just written a clue sees where it went, once the board has been laid out again.
 * @param {Element | null} line */
function bringIntoView(line) {
  queueMicrotask(() => line?.scrollIntoView({ block: "nearest" }));
}

/** @param {{clues: Shown[], without?: Grouping, withTeam?: boolean, editing?: string,
 *   onEdit?: (clue: Shown) => void}} props */
export function ClueList({ clues, editing, onEdit, ...shown }) {
  return html`<ul class="list clues">
    ${clues.map((clue) => {
      const text = html`<${ClueText} clue=${clue} ...${shown} />`;
      return html`<li key=${clue.id} ref=${clue.pending === "new" ? bringIntoView : undefined}>
        ${
          onEdit && clue.pending !== "new"
            ? html`<button class="clue" aria-current=${clue.id === editing} onClick=${() => onEdit(clue)}>
              <span class="unseen">${say("Change:")} </span>${text}</button>`
            : html`<p class="clue">${text}</p>`
        }
      </li>`;
    })}
  </ul>`;
}

/** Clues of scored chapters, to read only, a list for each chapter.
 * @param {{clues: Shown[], without?: Grouping}} props */
export function EarlierClues({ clues, without }) {
  const withTeam = useTable().session.mode === "teams";
  return [...new Set(clues.map(({ chapter }) => chapter))].map(
    (
      number,
    ) => html`<section key=${number} class="clue-group earlier" aria-label=${say("In chapter {number}", { number })}>
      <h4><${Icon} name="clock" />${say("In chapter {number}", { number })}</h4>
      <${ClueList} clues=${clues.filter(({ chapter }) => chapter === number)} without=${without} withTeam=${withTeam} />
    </section>`,
  );
}
