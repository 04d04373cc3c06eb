import { agreed } from "../../components/confirm.js";
import { Choice, Select } from "../../components/fields.js";
import { HelpSheet } from "../../components/help.js";
import { IconButton } from "../../components/icon.js";
import { Screen } from "../../components/screen.js";
import { Waiting } from "../../components/states.js";
import { call, randomKey } from "../../lib/api.js";
import { useFetched } from "../../lib/fetched.js";
import { html } from "../../lib/html.js";
import { say, sayCount } from "../../lib/language.js";
import { useGame } from "../../lib/reference.js";
import { redirect } from "../../lib/router.js";
import { useStore } from "../../lib/store.js";
import { useTask } from "../../lib/task.js";
import { day, joinNames, leadersLine } from "../../lib/words.js";
import { useState } from "../../vendor/hooks.js";
import { useChapterOptions } from "./deck-helper.js";
import { MarkSheet, Tally } from "./mark-sheet.js";
import { keepResult, paper, plan } from "./paper-result.js";
import { teamsIn } from "./teams.js";

/** @param {Api.Session} session */
function caseOption({ id, title, players, created_at: made, chapter }) {
  const name = title || joinNames(players.map((player) => player.name)) || day(made);
  return { value: id, label: say("{name}, after chapter {number}", { name, number: chapter?.number ?? 0 }) };
}

export function JustScore() {
  const { data: game, problem } = useGame("unsolved");
  const state = useStore(paper);
  const chapters = useChapterOptions();
  const task = useTask();
  // Marks outlive the page, and a couple who never keep their result would add next month's to them.
  const [leftOver, setLeftOver] = useState(state.marks.length > 0);
  const [helping, setHelping] = useState(false);
  /** @param {Partial<import("./paper-result.js").Paper>} changes */
  const change = (changes) => paper.set({ ...paper.value, ...changes });
  const { chapter, cases, into, teams: sides } = plan(state);
  const rivals = teamsIn(game, "teams");
  const teams = rivals.slice(0, sides);
  const marks = state.marks.filter((mark) => teams.some(({ id }) => id === mark.team));
  const mode = teams.length > 1 ? "teams" : "cooperative";
  const sheets = teams.map(({ id }) => ({
    team: id,
    guesses: marks.filter(({ team }) => team === id).map(({ question, verdict }) => ({ question, verdict })),
  }));
  const scores = useFetched(
    teams.length ? "scores" : null,
    () => call("POST /scores", { body: { sheets } }),
    JSON.stringify(sheets),
  );

  /** @type {import("./mark-sheet.js").Marker} */
  const marker = {
    onAdd: (team, question, verdict) =>
      change({ teams: sides, marks: [...paper.value.marks, { id: randomKey(), team, question, verdict }] }),
    onRemove: (id) => change({ marks: paper.value.marks.filter((mark) => mark.id !== id) }),
  };
  async function clear() {
    const warning = sayCount(
      "This clears {count} mark, and can’t be undone.",
      "This clears {count} marks, and can’t be undone.",
      state.marks.length,
    );
    if (!(await agreed(warning, say("Clear the marks")))) return;
    paper.set({ marks: [] });
    setLeftOver(false);
  }
  function keep() {
    // An attempt that fails half-way changes the cases on this phone, so a second one needs the same plan.
    change({ teams: sides, chapter, into });
    task.run(async (key) => {
      const id = await keepResult({ mode, chapter, into, marks }, key);
      if (location.hash.startsWith("#/score")) redirect(`play/${id}`);
    }, paper.value);
  }
  const dock = html`
    ${
      scores.problem
        ? html`<${Waiting} problem=${scores.problem} />`
        : scores.data && html`<${Tally} standings=${scores.data.standings} stale=${!scores.fresh} />`
    }
    ${scores.data && teams.length > 1 && html`<p class="prompt">${marks.length ? leadersLine(scores.data) : say("No marks yet")}</p>`}
    <div class="buttons">
      <button class="button" onClick=${() => change({ teams: teams.length > 1 ? 1 : 2 })}>
        ${teams.length > 1 ? say("Just one team") : say("Add a team")}</button>
      <button class="button primary" disabled=${!marks.length} onClick=${keep}>${say("Keep the result")}</button>
    </div>`;
  const tools = html`<${IconButton} icon="help" label=${say("How to play")} onClick=${() => setHelping(true)} />`;

  return html`
    <${Screen} title=${say("Just score")} subtitle="Unsolved" game="unsolved" dock=${!task.busy && dock} tools=${tools}>
      ${
        !game || task.busy
          ? html`<${Waiting} problem=${problem} />`
          : html`
            ${
              leftOver &&
              html`<div class="split"><p>${say("Marks from earlier")}</p><button class="chip" onClick=${clear}>${say("Start afresh")}</button></div>`
            }
            <div class="stack tight">
              <${Choice} label=${say("Keep it as")} options=${chapters} value=${chapter}
                onValue=${(/** @type {number} */ number) => change({ chapter: number })} />
              ${
                cases.length > 0 &&
                html`<${Select} label=${say("In the case")} value=${into} onValue=${(/** @type {string} */ id) => change({ into: id })}
                  options=${[...cases.map(caseOption), { value: "", label: say("A new case") }]} />`
              }
            </div>
            <${MarkSheet} questions=${game.questions} teams=${teams} tallying=${teams.map(({ id }) => id)} answers=${marks} ...${marker} />
            ${marks.length > 0 && html`<button class="button quiet" onClick=${clear}>${say("Clear the marks")}</button>`}`
      }
    <//>
    ${helping && html`<${HelpSheet} gameId="unsolved" mode=${mode} chosen=${{}} onClose=${() => setHelping(false)} />`}`;
}
