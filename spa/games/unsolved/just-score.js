import { Choice } from "../../components/fields.js";
import { HelpSheet } from "../../components/help.js";
import { IconButton } from "../../components/icon.js";
import { Screen } from "../../components/screen.js";
import { Waiting } from "../../components/states.js";
import { call, randomKey } from "../../lib/api.js";
import { draft } from "../../lib/draft.js";
import { useFetched } from "../../lib/fetched.js";
import { html } from "../../lib/html.js";
import { liveSession } from "../../lib/live-session.js";
import { useGame } from "../../lib/reference.js";
import { redirect } from "../../lib/router.js";
import { ownerKey, saveAdmission } from "../../lib/saved.js";
import { useStore } from "../../lib/store.js";
import { useTask } from "../../lib/task.js";
import { leadersLine, TEAMS } from "../../lib/words.js";
import { useState } from "../../vendor/hooks.js";
import { useChapterOptions } from "./deck-helper.js";
import { MarkSheet, Tally } from "./mark-sheet.js";

/** @typedef {{id: string, team: Api.TeamId, question: number, verdict: Api.Verdict}} Mark */

const BLANK = { teams: 1, chapter: 1, marks: /** @type {Mark[]} */ ([]) };
const paper = draft("just-score", BLANK);

/** Makes a session with no players. The marks go through its outbox, so a dropped connection loses none.
 * @param {{mode: "teams" | "cooperative", chapter: number, marks: Mark[]}} result
 * @param {string} key */
async function keepResult({ mode, chapter, marks }, key) {
  const body = { game: /** @type {const} */ ("unsolved"), mode, players: [] };
  const admission = await call("POST /sessions", { body }, { key, token: ownerKey() });
  saveAdmission(admission, admission.join_code);
  const live = liveSession(admission.session.id);
  live?.write("POST ~/chapters", { body: { number: chapter, score_only: true } });
  for (const { team, question, verdict } of marks) {
    live?.write("POST ~/chapters/{}/guesses", { at: [chapter], body: { team, question, verdict } });
  }
  const scored = live?.write("PATCH ~/chapters/{}", { at: [chapter], body: { phase: "scored" } });
  paper.set(BLANK);
  await scored;
  if (location.hash.startsWith("#/score")) redirect(`play/${admission.session.id}`);
}

export function JustScore() {
  const { data: game, problem } = useGame("unsolved");
  const state = useStore(paper);
  const chapters = useChapterOptions();
  const task = useTask();
  // Marks outlive the page, and a couple who never keep their result would add next month's to them.
  const [leftOver, setLeftOver] = useState(state.marks.length > 0);
  const [helping, setHelping] = useState(false);
  /** @param {Partial<typeof BLANK>} changes */
  const change = (changes) => paper.set({ ...paper.value, ...changes });
  const teams = TEAMS.slice(0, state.teams).map(({ value, label }) => ({ id: value, name: label }));
  const marks = state.marks.filter((mark) => teams.some(({ id }) => id === mark.team));
  const mode = teams.length > 1 ? "teams" : "cooperative";
  const sheets = teams.map(({ id }) => ({
    team: id,
    guesses: marks.filter(({ team }) => team === id).map(({ question, verdict }) => ({ question, verdict })),
  }));
  const scores = useFetched(
    "scores",
    () => call("POST /scores", { body: { sheets } }),
    JSON.stringify(sheets),
  );

  /** @type {import("./mark-sheet.js").Marker} */
  const marker = {
    onAdd: (team, question, verdict) =>
      change({ marks: [...paper.value.marks, { id: randomKey(), team, question, verdict }] }),
    onRemove: (id) => change({ marks: paper.value.marks.filter((mark) => mark.id !== id) }),
  };
  function clear() {
    change({ marks: [] });
    setLeftOver(false);
  }
  const keep = () => task.run((key) => keepResult({ mode, chapter: state.chapter, marks }, key), state);
  const dock = html`
    ${
      scores.problem
        ? html`<${Waiting} problem=${scores.problem} />`
        : scores.data && html`<${Tally} standings=${scores.data.standings} stale=${!scores.fresh} />`
    }
    ${scores.data && teams.length > 1 && html`<p class="prompt">${marks.length ? leadersLine(scores.data) : "No marks yet"}</p>`}
    <div class="buttons">
      <button class="button" onClick=${() => change({ teams: teams.length > 1 ? 1 : 2 })}>
        ${teams.length > 1 ? "Just one team" : "Add a team"}</button>
      <button class="button primary" disabled=${!marks.length} onClick=${keep}>Keep the result</button>
    </div>`;
  const tools = html`<${IconButton} icon="help" label="How to play" onClick=${() => setHelping(true)} />`;

  return html`
    <${Screen} title="Just score" subtitle="Unsolved" game="unsolved" dock=${!task.busy && dock} tools=${tools}>
      ${
        !game || task.busy
          ? html`<${Waiting} problem=${problem} />`
          : html`
            ${
              leftOver &&
              html`<div class="split"><p>Marks from earlier</p><button class="chip" onClick=${clear}>Start afresh</button></div>`
            }
            <${MarkSheet} questions=${game.questions} teams=${teams} tallying=${teams.map(({ id }) => id)} answers=${marks} ...${marker} />
            <${Choice} label="Keep it as" options=${chapters} value=${state.chapter}
              onValue=${(/** @type {number} */ chapter) => change({ chapter })} />
            ${marks.length > 0 && html`<button class="button quiet" onClick=${clear}>Clear the marks</button>`}`
      }
    <//>
    ${helping && html`<${HelpSheet} gameId="unsolved" mode=${mode} chosen=${{}} onClose=${() => setHelping(false)} />`}`;
}
