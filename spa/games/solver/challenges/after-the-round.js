// What a table sees of a challenge or a daily puzzle once its own round has ended.
import { Loaded } from "../../../components/states.js";
import { useFetched } from "../../../lib/fetched.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useTable } from "../../../session/table.js";
import { ReadAs } from "../rule/read-back.js";
import { PuzzleResult } from "./puzzle.js";
import { Ranking, useResults } from "./results.js";

/** A rule that an organiser typed stands as it was typed, perhaps in a language that this table does not read.
 * @param {{round: Api.Round}} props */
export function OrganisersRule({ round }) {
  const { live } = useTable();
  const typed = round.challenge && !round.difficulty && round.outcome?.rule;
  const { data } = useFetched(typed ? round.id : null, () =>
    live.read("GET ~/rounds/{}/recap", { at: [round.number] }),
  );
  return data?.reading && data.reading !== data.rule && html`<p><${ReadAs} reading=${data.reading} /></p>`;
}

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
