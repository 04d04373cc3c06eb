import { Standings } from "../../components/standings.js";
import { html } from "../../lib/html.js";
import { say } from "../../lib/language.js";
import { playerName } from "../../lib/words.js";
import { ChapterProgress, Display, RoundFigures } from "./investigate/display.js";

/** @param {{session: Api.Session}} props */
function Board({ session }) {
  const { chapter } = session;
  if (!chapter || chapter.score_only) return null;
  return html`<${ChapterProgress} chapter=${chapter}><${RoundFigures} session=${session} chapter=${chapter} /><//>
    <${Display} display=${chapter.display} />`;
}

/** @param {{session: Api.Session, chapter: Api.Chapter}} props */
function Teams({ session, chapter: { teams, lead } }) {
  return teams
    .filter(({ players }) => players.length > 0)
    .map(
      ({ id, name, players }) => html`<section key=${id} class="watch-players">
        <h2>${teams.length > 1 ? name : say("Players")}</h2>
        <ol>
          ${players.map((player) => html`<li aria-current=${player === lead}><b>${playerName(session, player)}</b></li>`)}
        </ol>
      </section>`,
    );
}

/** Who plays with whom, until the marking brings scores to show.
 * @param {{session: Api.Session}} props */
function Side({ session }) {
  const { chapter } = session;
  // The best score tells onlookers how long the solution is.
  const plain = (/** @type {Api.Scores} */ all) => ({ ...all, best_score: null });
  const scores = plain(session.scores);
  const marked = chapter && ["marking", "scored"].includes(chapter.phase) && plain(chapter.scores);
  if (chapter && !marked) {
    return html`<${Teams} session=${session} chapter=${chapter} />
      ${scores.counted > 0 && html`<${Standings} scores=${scores} title=${say("Totals")} />`}`;
  }
  return html`
    ${marked && html`<${Standings} scores=${marked} title=${say("Chapter {number}", { number: chapter.number })} />`}
    ${!(marked && scores.counted < 2) && html`<${Standings} scores=${scores} title=${say("Totals")} />`}`;
}

/** @type {import("../../screens/watch.js").WatchView} */
export const unsolvedWatch = { begun: ({ chapter }) => Boolean(chapter), Board, Side };
