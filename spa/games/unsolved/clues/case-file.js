import { Standings } from "../../../components/standings.js";
import { Waiting } from "../../../components/states.js";
import { useFetched } from "../../../lib/fetched.js";
import { html } from "../../../lib/html.js";
import { say, sayCount } from "../../../lib/language.js";
import { joinNames, playerName } from "../../../lib/words.js";
import { useTable } from "../../../session/table.js";
import { useState } from "../../../vendor/hooks.js";
import { useChapterOptions } from "../investigate/deck-helper.js";
import { AnswersButton } from "../marking/marking.js";
import { RoundsSheet } from "../investigate/rounds-sheet.js";
import { Written } from "../answers/written.js";

/** @param {{chapter: Api.Chapter}} props */
function ChapterFile({ chapter }) {
  const { session, open } = useTable();
  const { number, teams, rounds, display } = chapter;
  return html`
    <${Standings} scores=${chapter.scores} title=${say("Chapter {number}", { number })} />
    <div class="hint">
      ${teams.map(
        ({ name, players }) =>
          players.length > 0 &&
          html`<p>${say("{team}: {players}", { team: name, players: joinNames(players.map((id) => playerName(session, id))) })}</p>`,
      )}
      <p>${chapter.score_only ? say("Played on paper") : [sayCount("{count} round", "{count} rounds", rounds), sayCount("{count} card on display", "{count} cards on display", display.count)].join(" · ")}</p>
    </div>
    <${AnswersButton} chapter=${chapter} />
    ${
      !chapter.score_only &&
      html`<button class="button quiet no-print" onClick=${() => open(RoundsSheet, { number })}>${say("See the rounds")}</button>`
    }`;
}

export function CaseFile() {
  const { live, session, seats } = useTable();
  const all = useChapterOptions();
  const { data: chapters, problem } = useFetched(
    "chapters",
    () => live.list("GET ~/chapters", {}),
    session.revision,
  );
  const [withClues, setWithClues] = useState(false);
  if (!chapters) return html`<${Waiting} problem=${problem} />`;
  const scored = chapters.filter(({ phase, score_only: onPaper }) => phase === "scored" && !onPaper);
  const files = all.map(({ value, label }) => {
    const chapter = chapters.find(({ number }) => number === value);
    const skipped = session.chapter?.skipped.includes(Number(value));
    return html`<section class="panel file stack">
      ${
        chapter
          ? html`<${ChapterFile} chapter=${chapter} />`
          : html`<h2>${label}</h2><p class="hint">${skipped ? say("Played elsewhere") : say("Not played yet")}</p>`
      }
    </section>
    ${withClues && chapter && scored.includes(chapter) && html`<${Written} chapter=${chapter} />`}`;
  });
  return html`${files}
    ${
      seats.length > 0 &&
      scored.length > 0 &&
      html`<button class="button no-print" onClick=${() => setWithClues(!withClues)}>
        ${withClues ? say("Leave the clues out") : say("Include the clues and notes (spoilers)")}</button>`
    }`;
}
