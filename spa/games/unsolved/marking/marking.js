import { Icon } from "../../../components/icon.js";
import { Sheet } from "../../../components/sheet.js";
import { Empty, Loaded } from "../../../components/states.js";
import { useDraft } from "../../../lib/draft.js";
import { useFetched } from "../../../lib/fetched.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useStore } from "../../../lib/store.js";
import { LinkStatus } from "../../../session/link-status.js";
import { MoveButton, Reasons } from "../../../session/move-button.js";
import { usePending } from "../../../session/pending.js";
import { useTable } from "../../../session/table.js";
import { useAnswers, useKnownAnswers } from "../answers/answers.js";
import { ClueButtons } from "../clues/clue-board.js";
import { MarkSheet, Tally } from "./mark-sheet.js";
import { addUp } from "./paper-result.js";
import { leastCounts, SolutionCounts } from "./solution.js";
import { Written } from "../answers/written.js";

/** @param {{chapter: Api.Chapter}} props */
function ChapterMarks({ chapter }) {
  const { game } = useTable();
  const { answers, fetched, add, change, split, remove } = useAnswers(chapter);
  if (!fetched.data || !game) return html`<${Loaded} from=${fetched} />`;
  /** @type {import("./mark-sheet.js").Marker} */
  const marker = {
    onAdd: (team, question, verdict) => add({ team, question, verdict }),
    onVerdict(id, verdict) {
      const answer = answers.find((each) => each.id === id);
      if (answer && answer.verdict !== verdict) change(answer, { verdict });
    },
    onSplit: split,
    onRemove: remove,
  };
  return html`<${MarkSheet} questions=${game.questions} teams=${chapter.teams} answers=${answers}
    tallying=${chapter.on_paper} ...${marker} />`;
}

/** @param {{chapter: Api.Chapter}} props */
export function Marking({ chapter }) {
  if (!useTable().seated) {
    return html`<${Empty} icon="envelope" title=${say("The answers are being marked")}><p>${say("Only players see them.")}</p><//>`;
  }
  return html`<${ChapterMarks} chapter=${chapter} /><${ClueButtons} chapter=${chapter} />`;
}

/** The server's score, or while this phone has marks that are not saved, the score with those.
 * @param {{chapter: Api.Chapter, stale?: boolean}} props */
function RunningTally({ chapter, stale }) {
  const { game, live } = useTable();
  const worth = game?.verdict_points;
  const stuck = useStore(live.outbox.struggling);
  const { answers, writing } = useKnownAnswers(chapter);
  const saved = chapter.scores.standings;
  if (!writing || !worth)
    return html`<${Tally} standings=${saved} best=${chapter.best_score} stale=${stale} />`;
  const { standings } = addUp(worth, chapter.teams, answers);
  return html`<${Tally} standings=${standings} best=${chapter.best_score} pending=${stuck} />`;
}

/** @param {{chapter: Api.Chapter}} props */
export function MarkingMoves({ chapter }) {
  const table = useTable();
  const [offered] = table.actions("finish_marking");
  // The server's count of what is left to mark is out of date while marks wait.
  const stuck = useStore(table.live.outbox.struggling);
  const { answers, writing } = useKnownAnswers(chapter);
  // The server asks about a team with no marks, but has not seen those that wait in the outbox.
  const marked = chapter.teams.every(({ id }) => answers.some(({ team, verdict }) => team === id && verdict));
  const finish = offered && writing && marked ? { ...offered, confirm: null } : offered;
  return html`
    <${RunningTally} chapter=${chapter} />
    ${finish && html`${!stuck && html`<${Reasons} actions=${[finish]} />`}<${MoveButton} action=${finish} look="primary" />`}`;
}

/** @param {{chapter: Api.Chapter, onClose: () => void}} props */
function ScoredAnswers({ chapter, onClose }) {
  const { live, session, seats } = useTable();
  const load = () => live.read("GET ~/chapters/{}", { at: [chapter.number] });
  const { data, fresh } = useFetched(chapter.id, load, session.revision);
  const footer = html`<${LinkStatus} live=${live} />
    <${RunningTally} chapter=${data ?? chapter} stale=${!fresh} />`;
  return html`<${Sheet} full title=${say("Answers of chapter {number}", { number: chapter.number })} onClose=${onClose} footer=${footer}>
    <p class="hint">${say("A change here corrects the score, and the table is told.")}</p>
    <${ChapterMarks} chapter=${chapter} />
    ${seats.length > 0 && html`<${Written} chapter=${chapter} />`}
  <//>`;
}

/** @param {{chapter: Api.Chapter, onClose: () => void}} props */
function Comparison({ chapter, onClose }) {
  const { live, session, game } = useTable();
  const at = /** @type {[number]} */ ([chapter.number]);
  const { answers, fetched } = useAnswers(chapter);
  const saved = useFetched(chapter.id, () => live.read("GET ~/chapters/{}", { at }), session.revision);
  const [entered, setEntered] = useDraft(
    `${session.id}/solution/${chapter.id}`,
    /** @type {number[] | null} */ (null),
  );
  const queued = usePending("PATCH ~/chapters/{}", at)
    .filter(({ body }) => body.right_answers !== undefined)
    .at(-1);
  const compared = (queued?.body ?? saved.data)?.right_answers;
  const title = say("Compare with the solution");
  if (!game?.verdict_points || !fetched.data) {
    return html`<${Sheet} title=${title} onClose=${onClose}><${Loaded} from=${fetched} /><//>`;
  }
  const counts = entered ?? compared ?? leastCounts(game, answers);
  const scores = addUp(game.verdict_points, chapter.teams, answers, counts);
  /** @param {readonly number[] | null} given */
  function save(given) {
    const body = { right_answers: given && [...given] };
    live.write("PATCH ~/chapters/{}", { at, body }, { label: title, entered: {} });
    setEntered(null);
    onClose();
  }
  const footer = html`<${Tally} standings=${scores.standings} best=${scores.best_score} />
    <div class="buttons">
      ${compared && html`<button class="button" onClick=${() => save(null)}>${say("Do not compare")}</button>`}
      <button class="button primary" onClick=${() => save(counts)}>${say("Save")}</button>
    </div>`;
  // With no network the counts can still be entered, unless that would overwrite some unseen.
  const ready = queued || saved.data || typeof chapter.best_score !== "number";
  return html`<${Sheet} full title=${title} onClose=${onClose} footer=${ready && footer}>
    ${
      ready
        ? html`<${SolutionCounts} game=${game} teams=${chapter.teams} marks=${answers} counts=${counts} onCounts=${setEntered} />`
        : html`<${Loaded} from=${saved} />`
    }
  <//>`;
}

/** A marked sheet is the solution, so a scored chapter shows it only when asked.
 * @param {{chapter: Api.Chapter}} props */
export function AnswersButton({ chapter }) {
  const { seated, open } = useTable();
  if (!seated || chapter.phase !== "scored") return null;
  return html`<button class="button no-print" onClick=${() => open(ScoredAnswers, { chapter })}>
    <${Icon} name="eye" />${say("Show the answers (spoilers)")}</button>
    <button class="button no-print" onClick=${() => open(Comparison, { chapter })}>
      ${typeof chapter.best_score === "number" ? say("What was missed (spoilers)") : say("Compare with the solution")}</button>`;
}
