import { Icon } from "../../components/icon.js";
import { Sheet } from "../../components/sheet.js";
import { Empty, Waiting } from "../../components/states.js";
import { useFetched } from "../../lib/fetched.js";
import { html } from "../../lib/html.js";
import { MoveButton, Reasons } from "../../session/move-button.js";
import { useTable } from "../../session/table.js";
import { useAnswers } from "./answers.js";
import { MarkSheet, Tally } from "./mark-sheet.js";
import { NotesButtons, teamTitle } from "./notes.js";

/** @param {{chapter: Api.Chapter}} props */
function ChapterMarks({ chapter }) {
  const { game } = useTable();
  const { answers, problem, add, change, remove } = useAnswers(chapter);
  if (!answers || !game) return html`<${Waiting} problem=${problem} />`;
  /** @type {import("./mark-sheet.js").Marker} */
  const marker = {
    onAdd: (team, question, verdict) => add({ team, question, verdict }),
    onVerdict: (id, verdict) =>
      answers.some((each) => each.id === id && each.verdict !== verdict) && change(id, { verdict }),
    onRemove: remove,
  };
  return html`<${MarkSheet} questions=${game.questions} teams=${chapter.teams} answers=${answers}
    tallying=${chapter.phase === "marking" ? chapter.on_paper : []} ...${marker} />`;
}

/** @param {{chapter: Api.Chapter}} props */
export function Marking({ chapter }) {
  if (!useTable().seated) {
    return html`<${Empty} icon="envelope" title="The answers are being marked"><p>Only players see them.</p><//>`;
  }
  return html`<${ChapterMarks} chapter=${chapter} /><div class="chips even"><${NotesButtons} chapter=${chapter} /></div>`;
}

/** @param {{chapter: Api.Chapter}} props */
export function MarkingMoves({ chapter }) {
  const [finish] = useTable().actions("finish_marking");
  return html`
    <${Tally} standings=${chapter.scores.standings} />
    ${finish && html`<${Reasons} actions=${[finish]} /><${MoveButton} action=${finish} look="primary" />`}`;
}

/** @param {{chapter: Api.Chapter, onClose: () => void}} props */
function ScoredAnswers({ chapter, onClose }) {
  return html`<${Sheet} full title="Answers of chapter ${chapter.number}" onClose=${onClose}>
    <p class="hint">Tap a verdict to correct it.</p>
    <${ChapterMarks} chapter=${chapter} />
    ${chapter.teams.map((team) => html`<${OldNotes} chapter=${chapter} team=${team} />`)}
  <//>`;
}

/** @param {import("./notes.js").TeamProps} props */
function OldNotes({ chapter, team }) {
  const { live } = useTable();
  const load = () => live.read("GET ~/chapters/{}/notes/{}", { at: [chapter.number, team.id] });
  const text = useFetched(team.players.length ? team.id : null, load).data?.text;
  return (
    text && html`<h3>${teamTitle({ chapter, team }, "notes")}</h3><p class="written" dir="auto">${text}</p>`
  );
}

/** A marked sheet is the solution, so a scored chapter shows it only when asked.
 * @param {{chapter: Api.Chapter}} props */
export function AnswersButton({ chapter }) {
  const { seated, open } = useTable();
  if (!seated || chapter.phase !== "scored") return null;
  return html`<button class="button no-print" onClick=${() => open(ScoredAnswers, { chapter })}>
    <${Icon} name="eye" />Show the answers (spoilers)</button>`;
}
