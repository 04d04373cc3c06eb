import { agreed } from "../../components/confirm.js";
import { Icon } from "../../components/icon.js";
import { Sheet } from "../../components/sheet.js";
import { Callout, Loaded } from "../../components/states.js";
import { useFetched } from "../../lib/fetched.js";
import { html } from "../../lib/html.js";
import { ruleText } from "../../lib/reference.js";
import { LinkStatus } from "../../session/link-status.js";
import { MixedPhones } from "../../session/mixed-phones.js";
import { MoveButton } from "../../session/move-button.js";
import { useTable } from "../../session/table.js";
import { useMemo, useRef, useState } from "../../vendor/hooks.js";
import { AnswerBoxes } from "./answer-boxes.js";
import { Question } from "./answer-question.js";
import { useAnswers } from "./answers.js";
import { NotesPad, TeamCover, teamTitle } from "./notes.js";

/** @typedef {import("./notes.js").TeamProps & {onClose: () => void}} Props */
/** @typedef {ReturnType<typeof useOpenSheet>} OpenSheet */

/** The action of this kind that belongs to a team.
 * @param {import("../../session/table.js").Table} table
 * @param {Api.Action["kind"]} kind
 * @param {Api.Team} team */
export function teamAction(table, kind, team) {
  return table.actions(kind).find((action) => action.seats?.some((seat) => team.players.includes(seat)));
}

/** A team's answers, with what is still being typed on this phone and on others.
 * @param {Props} props */
function useOpenSheet({ chapter, team }) {
  const table = useTable();
  const { live, session } = table;
  const saved = useAnswers(chapter, team.id);
  const boxes = useMemo(() => new AnswerBoxes(live, chapter, team.id), [chapter.id, team.id]);
  const lock = teamAction(table, "lock", team);
  const writable = Boolean(lock) && !session.chapter?.frozen;
  const load = () => live.list("GET ~/chapters/{}/drafts", { at: [chapter.number] });
  const drafts = useFetched(writable ? "drafts" : null, load, session.revision).data ?? [];
  const latest = useRef(saved.answers);
  latest.current = saved.answers;
  return {
    ...saved,
    boxes,
    lock,
    writable,
    othersDrafts: drafts.filter(
      (draft) => draft.team === team.id && draft.id !== boxes.draftId(draft.question),
    ),
    has: (/** @type {string} */ id) => latest.current.some((answer) => answer.id === id),
    /** @param {number} question */
    handIn(question) {
      const text = boxes.box(question).value;
      const body = { team: team.id, question, text, draft: boxes.draftId(question) };
      if (text.trim()) saved.add(body, boxes.keyOf(question));
    },
  };
}

/** What to know before locking. The server cannot put it in the action, which the other team sees too.
 * @param {OpenSheet} sheet
 * @param {number[]} questions */
function lockWarning({ writable, answers, fetched, othersDrafts, boxes }, questions) {
  if (!writable) return "";
  if (othersDrafts.length)
    return "A team-mate has an answer that is not finished. It will count as it stands.";
  if (answers.length || questions.some((question) => boxes.box(question).value.trim())) return "";
  return fetched.data
    ? "This sheet has no answers, so it will score 0."
    : "This sheet has not loaded, and may be empty.";
}

/** @param {Props} props */
function OpenAnswers(props) {
  const { chapter, team, onClose } = props;
  const table = useTable();
  const { game, live } = table;
  const sheet = useOpenSheet(props);
  const { lock, writable } = sheet;
  const [withNotes, setWithNotes] = useState(false);
  const questions = game?.questions ?? [];
  const numbers = questions.map((_, index) => index + 1);

  /** @param {Api.Action} action */
  async function lockIn(action) {
    const warning = [lockWarning(sheet, numbers), action.confirm].filter(Boolean).join(" ");
    if (warning && !(await agreed(warning, action.confirm_label ?? "Lock the answers"))) return;
    if (writable) numbers.forEach(sheet.handIn);
    const drafts = sheet.othersDrafts.map(({ id }) => id);
    if ((await table.perform({ ...action, confirm: null }, writable ? { drafts } : undefined))?.value)
      onClose();
  }

  const footer = html`<${LinkStatus} live=${live} />
    <div class="buttons">
      <button class="button" onClick=${onClose}>Put away</button>
      ${
        lock &&
        html`<${MoveButton} action=${lock} look="primary wide" onTap=${() => lockIn(lock)}><${Icon} name="lock" />Lock answers<//>`
      }
    </div>`;
  return html`<${Sheet} full title=${teamTitle(props, "answers")} onClose=${onClose} footer=${footer}>
    <${MixedPhones} />
    ${!writable && html`<${Callout} icon="lock">These answers are locked.<//>`}
    <details onToggle=${() => setWithNotes(true)}>
      <summary>Look at the notes</summary>
      ${withNotes && html`<${NotesPad} chapter=${chapter} team=${team} />`}
    </details>
    <${Loaded} from=${sheet.fetched} />
    ${questions.map(
      (question, index) =>
        html`<${Question} key=${index} sheet=${sheet} number=${index + 1} question=${question} />`,
    )}
    ${game && html`<p class="hint">${ruleText(game, "H1")}</p>`}
  <//>`;
}

/** @param {Props} props */
export function AnswerSheet(props) {
  return html`<${TeamCover} ...${props} title=${teamTitle(props, "answers")}><${OpenAnswers} ...${props} /><//>`;
}
