// What a table sees of a challenge or a daily puzzle once its own round has ended.
import { Loaded } from "../../../components/states.js";
import { useFetched } from "../../../lib/fetched.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useTable } from "../../../session/table.js";
import { parLine } from "../recap/recap.js";
import { ReadAs } from "../rule/read-back.js";
import { PuzzleResult } from "./puzzle.js";
import { Ranking, useResults } from "./results.js";

/** What a table wants to know once the rule is out: what it means, and the par for dealt cards. A rule that an
 * organiser typed stands as it was typed, perhaps in a language that this table does not read.
 * @param {{round: Api.Round}} props */
export function ReadingAndPar({ round }) {
  const { live } = useTable();
  const typed = !round.difficulty;
  const wanted = round.challenge && round.outcome?.rule && (typed || round.dealt);
  const { data } = useFetched(wanted ? round.id : null, () =>
    live.read("GET ~/rounds/{}/recap", { at: [round.number] }),
  );
  if (!data) return null;
  return html`
    ${typed && data.reading && data.reading !== data.rule && html`<p><${ReadAs} reading=${data.reading} /></p>`}
    ${data.par !== null && html`<p><b>${parLine(data.par)}</b></p>`}`;
}

/** @param {{code: string, ours: string}} props */
function Tables({ code, ours }) {
  const results = useResults(code);
  // An imported game's challenge stayed behind on its own server.
  if (results.problem?.status === 404) return null;
  return html`<section class="stack tight">
    <h2>${say("Tables")}</h2>
    <${Loaded} from=${results}>${(/** @type {Api.ChallengeResults} */ { items }) => html`<${Ranking} items=${items} ours=${ours} />`}<//>
  </section>`;
}

/** @param {{session: Api.Session, round: Api.Round}} props */
export function ChallengeResult({ session, round }) {
  const attempt = round.challenge;
  if (!attempt) return null;
  return attempt.date
    ? html`<${PuzzleResult} session=${session} round=${round} attempt=${attempt} />`
    : html`<${Tables} code=${attempt.code} ours=${round.id} />`;
}
