import { agreed } from "../../../components/confirm.js";
import { Icon } from "../../../components/icon.js";
import { Sheet } from "../../../components/sheet.js";
import { Callout, Loaded } from "../../../components/states.js";
import { useFetched } from "../../../lib/fetched.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { ruleText } from "../../../lib/reference.js";
import { joinNames } from "../../../lib/words.js";
import { LinkStatus } from "../../../session/link-status.js";
import { MoveButton } from "../../../session/move-button.js";
import { useTable } from "../../../session/table.js";
import { useMemo, useState } from "../../../vendor/hooks.js";
import { AnswerBoxes } from "./answer-boxes.js";
import { Question } from "./answer-question.js";
import { useAnswers } from "./answers.js";
import { ClueAnswers } from "../clues/clue-answers.js";
import { OpenBoard } from "../clues/clue-board.js";
import { useClues } from "../clues/clues.js";
import { TeamCover, teamTitle } from "../team-cover.js";

/** @typedef {import("../team-cover.js").TeamProps & {onClose: () => void}} Props */
/** @typedef {ReturnType<typeof useOpenSheet>} OpenSheet */

/** The action of this kind that belongs to a team.
 * @param {import("../../../session/table.js").Table} table
 * @param {Api.Action["kind"]} kind
 * @param {Api.Team} team */
export function teamAction(table, kind, team) {
  return table.actions(kind).find((action) => action.seats?.some((seat) => team.players.includes(seat)));
}

/** A team's lock. Only the last one asks, and it cannot wait for a phone that the server does not hear from.
 * @param {import("../../../session/table.js").Table} table
 * @param {"lock" | "lock_on_paper"} kind
 * @param {Api.Team} team */
export function lockAction(table, kind, team) {
  const action = teamAction(table, kind, team);
  const elsewhere = table.session.players.filter(
    ({ id, claimed, device }) => team.players.includes(id) && claimed && device !== table.live.device,
  );
  if (!action?.confirm || !elsewhere.length || table.session.chapter?.frozen) return action;
  const names = joinNames(elsewhere.map(({ name }) => name));
  const warning = say("Ask {names} first: answers on a phone that is offline will not count.", { names });
  return { ...action, confirm: `${action.confirm} ${warning}` };
}

/** A team's answers, with what is still being typed on this phone and on others.
 * @param {Props} props */
function useOpenSheet({ chapter, team }) {
  const table = useTable();
  const { live, session } = table;
  const saved = useAnswers(chapter, team.id);
  const boxes = useMemo(() => new AnswerBoxes(live, chapter, team.id), [chapter.id, team.id]);
  const lock = lockAction(table, "lock", team);
  const writable = Boolean(lock) && !session.chapter?.frozen;
  const load = () =>
    live.list("GET ~/chapters/{}/drafts", { at: [chapter.number], query: { team: team.id } });
  const drafts = useFetched(writable ? "drafts" : null, load, session.revision).data ?? [];
  return {
    ...saved,
    boxes,
    lock,
    writable,
    othersDrafts: drafts.filter((draft) => draft.id !== boxes.draftId(draft.question)),
    /** @param {number} question */
    handIn(question) {
      const text = boxes.box(question).value;
      const body = { team: team.id, question, text, draft: boxes.draftId(question) };
      if (!text.trim()) return;
      saved.add(body);
      boxes.box(question).set("");
    },
  };
}

/** What to know before locking. The server cannot put it in the action, which the other team sees too.
 * @param {OpenSheet} sheet
 * @param {number[]} questions */
function lockWarning({ writable, answers, fetched, othersDrafts, boxes }, questions) {
  if (!writable) return "";
  if (othersDrafts.length)
    return say("A team-mate has an answer that is not finished. It will count as it stands.");
  if (answers.length || questions.some((question) => boxes.box(question).value.trim())) return "";
  return fetched.data
    ? say("This sheet has no answers, so it will score 0.")
    : say("This sheet has not loaded, and may be empty.");
}

/** @param {Props} props */
function OpenAnswers(props) {
  const { chapter, team, onClose } = props;
  const table = useTable();
  const { game, live } = table;
  const sheet = useOpenSheet(props);
  const { lock, writable } = sheet;
  const clues = useClues(chapter, team.id);
  const [atBoard, setAtBoard] = useState(false);
  const questions = game?.questions ?? [];
  const numbers = questions.map((_, index) => index + 1);

  /** @param {Api.Action} action */
  async function lockIn(action) {
    const warning = [lockWarning(sheet, numbers), action.confirm].filter(Boolean).join(" ");
    if (warning && !(await agreed(warning, action.confirm_label ?? say("Lock the answers")))) return;
    if (writable) numbers.forEach(sheet.handIn);
    const drafts = sheet.othersDrafts.map(({ id }) => id);
    if ((await table.perform({ ...action, confirm: null }, writable ? { drafts } : undefined))?.value)
      onClose();
  }

  const footer = html`<${LinkStatus} live=${live} />
    <div class="buttons">
      <button class="button" onClick=${onClose}>${say("Put away")}</button>
      ${
        lock &&
        html`<${MoveButton} action=${lock} look="primary wide" onTap=${() => lockIn(lock)}><${Icon} name="lock" />${say("Lock answers")}<//>`
      }
    </div>`;
  return html`<${Sheet} full title=${teamTitle(props, "answers")} onClose=${onClose} footer=${footer}>
    ${!writable && html`<${Callout} icon="lock">${say("These answers are locked.")}<//>`}
    <button class="chip" onClick=${() => setAtBoard(true)}><${Icon} name="cards" />${say("Look at the clues and notes")}</button>
    <${Loaded} from=${sheet.fetched.data && clues.fetched.problem ? clues.fetched : sheet.fetched} />
    ${questions.map(
      (question, index) =>
        html`<${Question} key=${index} sheet=${sheet} number=${index + 1} question=${question}>
        ${writable && html`<${ClueAnswers} sheet=${sheet} chapter=${chapter} question=${index + 1} clues=${clues.now} />`}
      <//>`,
    )}
    ${game && html`<p class="hint">${ruleText(game, "H1")}</p>`}
  <//>
  ${atBoard && html`<${OpenBoard} chapter=${chapter} team=${team} onClose=${() => setAtBoard(false)} />`}`;
}

/** @param {Props} props */
export function AnswerSheet(props) {
  return html`<${TeamCover} ...${props} title=${teamTitle(props, "answers")}><${OpenAnswers} ...${props} /><//>`;
}
