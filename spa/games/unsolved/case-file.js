import { Standings } from "../../components/standings.js";
import { Waiting } from "../../components/states.js";
import { useFetched } from "../../lib/fetched.js";
import { html } from "../../lib/html.js";
import { count, joinNames, playerName } from "../../lib/words.js";
import { useTable } from "../../session/table.js";
import { useChapterOptions } from "./deck-helper.js";
import { AnswersButton } from "./marking.js";
import { RoundsSheet } from "./rounds-sheet.js";

/** @param {{chapter: Api.Chapter}} props */
function ChapterFile({ chapter }) {
  const { session, open } = useTable();
  const { number, teams, rounds, display } = chapter;
  return html`
    <${Standings} scores=${chapter.scores} title="Chapter ${number}" />
    <div class="hint">
      ${teams.map(
        ({ name, players }) =>
          players.length > 0 &&
          html`<p>${name}: ${joinNames(players.map((id) => playerName(session, id)))}</p>`,
      )}
      <p>${chapter.score_only ? "Played on paper" : `${count(rounds, "round")}, ${count(display.count, "card")} on display`}</p>
    </div>
    <${AnswersButton} chapter=${chapter} />
    ${
      !chapter.score_only &&
      html`<button class="button quiet no-print" onClick=${() => open(RoundsSheet, { number })}>See the rounds</button>`
    }`;
}

export function CaseFile() {
  const { live, session } = useTable();
  const all = useChapterOptions();
  const { data: chapters, problem } = useFetched(
    "chapters",
    () => live.list("GET ~/chapters", {}),
    session.revision,
  );
  if (!chapters) return html`<${Waiting} problem=${problem} />`;
  return all.map(({ value, label }) => {
    const chapter = chapters.find(({ number }) => number === value);
    const skipped = session.chapter?.skipped.includes(Number(value));
    return html`<section class="panel file stack">
      ${
        chapter
          ? html`<${ChapterFile} chapter=${chapter} />`
          : html`<h2>${label}</h2><p class="hint">${skipped ? "Played elsewhere" : "Not played yet"}</p>`
      }
    </section>`;
  });
}
