import { Icon } from "../../../components/icon.js";
import { Callout } from "../../../components/states.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { joinNames, playerName } from "../../../lib/words.js";
import { GuardedButton, MoveButton } from "../../../session/move-button.js";
import { useTable } from "../../../session/table.js";
import { AnswerSheet, lockAction, teamAction } from "./answer-sheet.js";
import { ClueButtons } from "../clues/clue-board.js";
import { TableDisplay } from "../investigate/slot-sheet.js";

/** @param {{chapter: Api.Chapter}} props */
export function Answering({ chapter }) {
  const { session, game } = useTable();
  /** @param {Api.Team} team */
  function status({ id }) {
    if (chapter.on_paper.includes(id)) return say("Locked, on paper");
    return chapter.locked.includes(id) ? say("Locked") : say("Answering");
  }
  return html`
    ${chapter.frozen && html`<${Callout} icon="lock">${say("The answers have been opened, so by house rule they can’t change. Lock again to mark them.")}<//>`}
    <section class="panel file stack tight">
      <h2>${say("Chapter {number}: the questions", { number: chapter.number })}</h2>
      <ol class="steps">${game?.questions.map((question) => html`<li>${question}</li>`)}</ol>
    </section>
    <${ClueButtons} chapter=${chapter} />
    <ul class="list">
      ${chapter.teams.map(
        (team) => html`<li class="row wrap">
          <${Icon} name=${chapter.locked.includes(team.id) ? "lock" : "pen"} />
          <span class="row-text">
            <b>${team.name}</b><small>${joinNames(team.players.map((id) => playerName(session, id)))}</small>
          </span>
          <span class="tag">${status(team)}</span>
        </li>`,
      )}
    </ul>
    ${chapter.display.count > 0 && html`<${TableDisplay} chapter=${chapter} />`}`;
}

/** The lock for typed answers is inside the answer sheet, where nothing typed can be left behind.
 * @param {{chapter: Api.Chapter}} props */
export function AnsweringMoves({ chapter }) {
  const table = useTable();
  const typing = chapter.frozen ? say("See answers") : say("Type answers");
  return html`<div class="buttons">
    ${chapter.teams.map((team) => {
      const [paper, unlock] = [lockAction(table, "lock_on_paper", team), teamAction(table, "unlock", team)];
      if (!paper && !unlock) return null;
      return html`<div key=${team.id} class="stack tight team-moves">
        ${chapter.teams.length > 1 && html`<p class="team-name">${team.name}</p>`}
        ${
          paper &&
          html`<${GuardedButton} look="primary" label=${chapter.frozen ? say("{team}: see answers", { team: team.name }) : say("{team}: type answers", { team: team.name })}
            onTap=${() => table.open(AnswerSheet, { chapter, team })}>${typing}<//>
          <${MoveButton} action=${paper} extra=${chapter.frozen ? undefined : { drafts: [] }}>${say("Answered on paper")}<//>`
        }
        ${unlock && html`<${MoveButton} action=${unlock}>${say("Unlock")}<//>`}
      </div>`;
    })}
  </div>`;
}
