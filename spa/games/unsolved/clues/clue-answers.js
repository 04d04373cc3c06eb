// From clues to answers: what stands under a question on the answer sheet. One tap makes an answer of each.
import { Icon } from "../../../components/icon.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useTable } from "../../../session/table.js";
import { useState } from "../../../vendor/hooks.js";
import { ClueText } from "./clue-list.js";
import { cardsNamed, folded } from "./clue-sorting.js";
import { cardsOf } from "./clues.js";

/** @typedef {{sheet: import("../answers/answer-sheet.js").OpenSheet, chapter: Api.Chapter, question: number,
 *   clues: import("./clues.js").Shown[]}} Props */

const CLUES_AT_FIRST = 5;

/** @param {Props} props
 * @param {string} text */
function offer({ sheet, question }, text) {
  const given = sheet.answers.some(
    (answer) => answer.question === question && folded(answer.text) === folded(text),
  );
  return { given, give: () => given || sheet.add({ team: sheet.boxes.team, question, text }) };
}

/** Only an answer's text is marked, and "has the red key" names nobody.
 * @param {import("./clues.js").Shown} clue */
function withSubject({ subject, text }) {
  return subject && !folded(text).includes(folded(subject))
    ? say("{subject}: {clue}", { subject, clue: text })
    : text;
}

/** The cards on display and those that clues name for this question, and on request the rest of the deck.
 * @param {Props} props */
function CardOffers(props) {
  const { chapter, clues, question } = props;
  const [all, setAll] = useState(false);
  const onDisplay = useTable().session.chapter?.display.cards.map((card) => ({ card })) ?? [];
  const likely = cardsNamed([...onDisplay, ...clues.filter((clue) => clue.questions.includes(question))]);
  return html`<div class="card-grid" role="group" aria-label=${say("Cards as evidence")}>
    ${(all ? cardsOf(chapter) : likely).map((card) => {
      const { given, give } = offer(props, say("Card {card}", { card }));
      return html`<button key=${card} aria-label=${say("Answer with card {card}", { card })} aria-disabled=${given} onClick=${give}>${card}</button>`;
    })}
    ${!all && html`<button class="chip" onClick=${() => setAll(true)}>${likely.length ? say("Other cards") : say("Name a card")}</button>`}
  </div>`;
}

/** @param {Props} props */
export function ClueAnswers(props) {
  const { clues, question } = props;
  const isEvidence = useTable().game?.evidence_question === question;
  const [length, setLength] = useState(0);
  const own = clues.filter((clue) => clue.questions.includes(question));
  const ranked = [...own, ...clues.filter((clue) => !own.includes(clue))];
  const shown = ranked.slice(0, length || Math.min(own.length, CLUES_AT_FIRST));
  const next = shown.length < own.length ? own.length : ranked.length;
  const more = next - shown.length;
  return html`
    <ul class="clues offers" aria-label=${say("Clues for question {number}", { number: question })}>
      ${shown.map((clue) => {
        const words = withSubject(clue);
        const { given, give } = offer(
          props,
          isEvidence && clue.card ? say("Card {card}: {clue}", { card: clue.card, clue: words }) : words,
        );
        return html`<li key=${clue.id}><button class="clue" aria-disabled=${given} onClick=${give}>
          <${Icon} name=${given ? "check" : "plus"} /><span class="unseen">${say("Answer with:")} </span>
          <${ClueText} clue=${clue} without="question" />
        </button></li>`;
      })}
    </ul>
    ${
      (more > 0 || length > 0) &&
      html`<div class="split">
        ${
          more > 0 &&
          html`<button class="button quiet" onClick=${() => setLength(next)}>
            ${shown.length < own.length ? say("More for this question ({number})", { number: more }) : say("Other clues ({number})", { number: more })}</button>`
        }
        ${length > 0 && html`<button class="button quiet" onClick=${() => setLength(0)}>${say("Fewer")}</button>`}
      </div>`
    }
    ${isEvidence && html`<${CardOffers} ...${props} />`}`;
}
