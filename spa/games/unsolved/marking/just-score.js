import { agreed } from "../../../components/confirm.js";
import { Choice, Select } from "../../../components/fields.js";
import { HelpSheet } from "../../../components/help.js";
import { IconButton } from "../../../components/icon.js";
import { Screen } from "../../../components/screen.js";
import { Callout, Waiting } from "../../../components/states.js";
import { randomKey } from "../../../lib/api.js";
import { engine } from "../../../lib/engine.js";
import { html } from "../../../lib/html.js";
import { say, sayCount } from "../../../lib/language.js";
import { clearNotices } from "../../../lib/notices.js";
import { useGame } from "../../../lib/reference.js";
import { redirect } from "../../../lib/router.js";
import { useStore } from "../../../lib/store.js";
import { drop, unsent } from "../../../lib/unsent.js";
import { day, joinNames, leadersLine } from "../../../lib/words.js";
import { useState } from "../../../vendor/hooks.js";
import { BoxSelect, usualBox } from "../investigate/boxes.js";
import { useChapterOptions } from "../investigate/deck-helper.js";
import { MarkSheet, Tally } from "./mark-sheet.js";
import { addUp, BLANK, paper, plan } from "./paper-result.js";
import { leastCounts, SolutionCounts } from "./solution.js";
import { teamsIn } from "../teams.js";
import { keepResult, resultsAmong } from "./kept-results.js";

/** @typedef {import("./kept-results.js").Unsent} Unsent */

// After this the sheet is free for the next chapter, while the result goes on being sent.
const PATIENCE_MS = 2000;

/** @param {import("./paper-result.js").Case} each */
function caseOption({ id, session, made, after }) {
  const name = session?.title || joinNames(session?.players.map((player) => player.name) ?? []) || day(made);
  return { value: id, label: say("{name}, after chapter {number}", { name, number: after }) };
}

/** @param {Unsent} result */
function takeBack({ item, marks, counts, teams, chapter }) {
  paper.set({ marks, counts, teams, chapter, into: "" });
  drop(item);
}

/** @param {{result: Unsent, game: Api.Game, sheetFree: boolean}} props */
function UnsentResult({ result, game, sheetFree }) {
  const { chapter: number, marks } = result;
  const { refusal } = result.item;
  const teams = teamsIn(game, "teams").slice(0, result.teams);
  const title = say("Chapter {number}", { number });
  const scores = game.verdict_points && addUp(game.verdict_points, teams, marks, result.counts);
  return html`<section class="panel stack tight" aria-label=${title}>
    <h2>${title}</h2>
    ${scores && html`<${Tally} standings=${scores.standings} best=${scores.best_score} />`}
    ${
      refusal
        ? html`
          <${Callout} tone="warning">${say("Not saved. {reason}", { reason: refusal })}<//>
          <button class="button" disabled=${!sheetFree} onClick=${() => takeBack(result)}>${say("Put its marks back on the sheet")}</button>
          ${!sheetFree && html`<p class="hint">${say("First keep or clear the marks below.")}</p>`}`
        : !engine &&
          html`<p class="hint">${say("Kept on this phone. It is sent once Tableside is open and can reach the server.")}</p>`
    }
  </section>`;
}

export function JustScore() {
  const { data: game, problem } = useGame("unsolved");
  const state = useStore(paper);
  const { counts } = state;
  const box = useStore(usualBox);
  const chapters = useChapterOptions();
  const waiting = resultsAmong(useStore(unsent));
  const [busy, setBusy] = useState(false);
  // Marks outlive the page, and a couple who never keep their result would add next month's to them.
  const [leftOver, setLeftOver] = useState(state.marks.length > 0);
  const [helping, setHelping] = useState(false);
  /** @param {Partial<import("./paper-result.js").Paper>} changes */
  const change = (changes) => paper.set({ ...paper.value, ...changes });
  const {
    chapter,
    cases,
    into,
    teams: sides,
  } = plan(
    state,
    waiting,
    chapters.map(({ value }) => value),
  );
  const rivals = teamsIn(game, "teams");
  const teams = rivals.slice(0, sides);
  const marks = state.marks.filter((mark) => teams.some(({ id }) => id === mark.team));
  const mode = teams.length > 1 ? "teams" : "cooperative";
  const scores = game?.verdict_points && addUp(game.verdict_points, teams, marks, counts);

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
    paper.set(BLANK);
    setLeftOver(false);
  }
  async function keep() {
    if (!paper.value.marks.length) return; // A double tap.
    const key = randomKey();
    const saving = keepResult(
      { keptAt: Date.now(), teams: sides, chapter, marks, counts, box },
      key,
      into || key,
    );
    paper.set(BLANK);
    clearNotices();
    setLeftOver(false);
    setBusy(true);
    setTimeout(() => setBusy(false), PATIENCE_MS);
    const { value: session } = await saving;
    const stillHere = location.hash.startsWith("#/score") && !paper.value.marks.length;
    if (session && stillHere && !resultsAmong(unsent.value).length) redirect(`play/${session.id}`);
    else setBusy(false);
  }
  const dock = html`
    ${scores && html`<${Tally} standings=${scores.standings} best=${scores.best_score} />`}
    ${scores && teams.length > 1 && html`<p class="prompt">${marks.length ? leadersLine(scores) : say("No marks yet")}</p>`}
    <div class="buttons">
      <button class="button" onClick=${() => change({ teams: teams.length > 1 ? 1 : 2 })}>
        ${teams.length > 1 ? say("Just one team") : say("Add a team")}</button>
      <button class="button primary" disabled=${!marks.length} onClick=${keep}>${say("Keep the result")}</button>
    </div>`;
  const tools = html`<${IconButton} icon="help" label=${say("How to play")} onClick=${() => setHelping(true)} />`;

  return html`
    <${Screen} title=${say("Just score")} subtitle="Unsolved" game="unsolved" scene=${String(waiting.length)} dock=${!busy && dock} tools=${tools}>
      ${
        !game || busy
          ? html`<${Waiting} problem=${problem} />`
          : html`
            ${waiting.map((result) => html`<${UnsentResult} key=${result.item.key} result=${result} game=${game} sheetFree=${!state.marks.length} />`)}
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
              ${!into && html`<${BoxSelect} box=${box} />`}
            </div>
            <${MarkSheet} questions=${game.questions} teams=${teams} tallying=${teams.map(({ id }) => id)} answers=${marks} ...${marker} />
            ${
              counts
                ? html`<${SolutionCounts} game=${game} teams=${teams} marks=${marks} counts=${counts}
                    onCounts=${(/** @type {number[]} */ changed) => change({ counts: changed })} />
                  <button class="button quiet" onClick=${() => change({ counts: undefined })}>${say("Do not compare")}</button>`
                : marks.length > 0 &&
                  html`<button class="button" onClick=${() => change({ counts: leastCounts(game, marks) })}>${say("Compare with the solution")}</button>`
            }
            ${marks.length > 0 && html`<button class="button quiet" onClick=${clear}>${say("Clear the marks")}</button>`}`
      }
    <//>
    ${helping && html`<${HelpSheet} gameId="unsolved" mode=${mode} chosen=${{}} onClose=${() => setHelping(false)} />`}`;
}
