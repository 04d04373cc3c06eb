// What the table sees once a chapter is scored.
import { Standings, Winners } from "../../../components/standings.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { joinNames, playerName } from "../../../lib/words.js";
import { useTable } from "../../../session/table.js";
import { CardNumbers } from "../investigate/deck-helper.js";
import { AnswersButton } from "./marking.js";

/** @param {{scores: import("../../../components/standings.js").Result, teams: Api.Chapter["teams"]}} props */
function WinningTeam({ scores, teams }) {
  const { session } = useTable();
  const [team, tied] = teams.filter(({ id }) => scores.winners.includes(id));
  const names = team && !tied && joinNames(team.players.map((id) => playerName(session, id)));
  return html`<${Winners} scores=${scores}>${names}<//>`;
}

/** The first panel names the winners: of the case once it is closed, and until then of the chapter.
 * @param {{chapter: Api.Chapter}} props */
export function Result({ chapter }) {
  const { scores } = useTable().session;
  const { final, counted = 0 } = scores;
  const caseFirst = final && counted > 1;
  const total =
    counted > 1 && html`<${Standings} scores=${scores} title=${say("Case total")} leaders=${!caseFirst} />`;
  const top = html`<p class="stamp">${final ? say("Case closed") : say("Scored")}</p>
    <${WinningTeam} scores=${caseFirst ? scores : chapter.scores} teams=${chapter.teams} />`;
  return html`
    ${caseFirst && html`<section class="panel file stack">${top}${total}</section>`}
    <section class="panel file stack">
      ${!caseFirst && top}
      <${Standings} scores=${chapter.scores} title=${say("Chapter {number}", { number: chapter.number })} leaders=${caseFirst} />
      <${CardNumbers} label=${say("Take these out")} cards=${chapter.setup.own} />
      <${AnswersButton} chapter=${chapter} />
    </section>
    ${!caseFirst && total}`;
}

/** The server's prompt would repeat the result and the cards that stand above it. */
export function usePromptAfterResult() {
  const { code } = useTable().session.prompt;
  if (code === "chapter_scored") return say("Play on now, or on another day.");
  return code === "case_closed" ? say("That was the last chapter.") : undefined;
}

/** A screen reader still announces the whole result. */
export function SpokenResult() {
  const { prompt } = useTable().session;
  return usePromptAfterResult() && html`<p class="unseen">${prompt.text}</p>`;
}
