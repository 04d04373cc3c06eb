// What a table sees of a challenge or a daily puzzle once its own round has ended.
import { Loaded } from "../../../components/states.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { PuzzleResult } from "./puzzle.js";
import { Ranking, useResults } from "./results.js";

/** @param {{code: string}} props */
function Tables({ code }) {
  const results = useResults(code);
  // An imported game's challenge stayed behind on its own server.
  if (results.problem?.status === 404) return null;
  return html`<section class="stack tight">
    <h2>${say("Tables")}</h2>
    <${Loaded} from=${results}>${(/** @type {Api.ChallengeResults} */ { items }) => html`<${Ranking} items=${items} />`}<//>
  </section>`;
}

/** @param {{session: Api.Session, round: Api.Round}} props */
export function ChallengeResult({ session, round }) {
  const attempt = round.challenge;
  if (!attempt) return null;
  return attempt.date
    ? html`<${PuzzleResult} session=${session} round=${round} attempt=${attempt} />`
    : html`<${Tables} code=${attempt.code} />`;
}
