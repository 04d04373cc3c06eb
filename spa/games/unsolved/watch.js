import { Standings } from "../../components/standings.js";
import { html } from "../../lib/html.js";
import { ChapterProgress, Display } from "./display.js";

/** @param {{session: Api.Session}} props */
function Board({ session }) {
  const { chapter } = session;
  if (!chapter || chapter.score_only) return null;
  return html`<${ChapterProgress} session=${session} chapter=${chapter} /><${Display} display=${chapter.display} />`;
}

/** @param {{session: Api.Session}} props */
function Side({ session: { chapter, scores } }) {
  const marked = chapter && ["marking", "scored"].includes(chapter.phase) && chapter.scores;
  return html`
    ${marked && html`<${Standings} scores=${marked} title="Chapter ${chapter.number}" />`}
    ${!(marked && scores.counted < 2) && html`<${Standings} scores=${scores} title="Totals" />`}`;
}

/** @type {import("../../screens/watch.js").WatchView} */
export const unsolvedWatch = { begun: ({ chapter }) => Boolean(chapter), Board, Side };
