import { Standings } from "../../components/standings.js";
import { html } from "../../lib/html.js";
import { Guesses, Hands } from "./investigators.js";
import { Outcome } from "./outcome.js";
import { Tracks } from "./tracks.js";

const GUESSES_SHOWN = 4;

/** @param {{session: Api.Session, deck?: Api.Deck}} props */
function Board({ session, deck }) {
  const { round } = session;
  return html`
    <${Outcome} session=${session} round=${round} /><${Tracks} session=${session} round=${round} deck=${deck} />
    ${!round?.outcome && html`<${Hands} session=${session} round=${round} />`}`;
}

/** @param {{session: Api.Session}} props */
function Side({ session }) {
  const { round, scores } = session;
  return html`
    <${Standings} scores=${scores} title=${scores.unit === "wins" ? "Wins" : "Totals"} />
    ${round && html`<${Guesses} session=${session} guesses=${round.guesses.slice(-GUESSES_SHOWN)} />`}`;
}

/** @type {import("../../screens/watch.js").WatchView} */
export const solverWatch = { begun: ({ round }) => Boolean(round), Board, Side };
