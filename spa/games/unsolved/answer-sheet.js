import { TextBox } from "../../components/fields.js";
import { Icon, IconButton } from "../../components/icon.js";
import { Sheet } from "../../components/sheet.js";
import { Callout, Waiting } from "../../components/states.js";
import { draft } from "../../lib/draft.js";
import { html } from "../../lib/html.js";
import { ruleText } from "../../lib/reference.js";
import { useStore } from "../../lib/store.js";
import { LinkStatus } from "../../session/link-status.js";
import { MoveButton } from "../../session/move-button.js";
import { useTable } from "../../session/table.js";
import { useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { useAnswers } from "./answers.js";
import { NotesPad, TeamCover, teamTitle } from "./notes.js";

/** @typedef {import("./notes.js").TeamProps & {onClose: () => void}} Props */

/** The action of this kind that belongs to a team.
 * @param {import("../../session/table.js").Table} table
 * @param {Api.Action["kind"]} kind
 * @param {Api.Team} team */
export function teamAction(table, kind, team) {
  return table.actions(kind).find((action) => action.seats?.some((seat) => team.players.includes(seat)));
}

/** Text that is typed and not yet sent, under a question's number for a new answer, or else an answer's id.
 * @param {Props} props
 * @param {ReturnType<typeof useAnswers>} sheet */
function useTyping({ chapter, team }, sheet) {
  const { session, game } = useTable();
  const store = draft(
    `${session.id}/answers/${chapter.id}/${team.id}`,
    /** @type {Record<string, string>} */ ({}),
  );
  /** @param {string | number} slot
   * @param {string} text */
  const type = (slot, text) => store.set({ ...store.value, [slot]: text });

  /** @param {string | number} slot
   * @returns {Promise<boolean>} False if the server refused it; a new answer is then back in its box. */
  async function send(slot) {
    const { [slot]: text, ...rest } = store.value;
    store.set(rest);
    const isNew = Boolean(game?.questions[Number(slot) - 1]);
    if (text === undefined || (isNew && !text.trim())) return true;
    if (!text.trim()) return sheet.remove(String(slot));
    const saved = await (isNew
      ? sheet.add({ team: team.id, question: Number(slot), text })
      : sheet.change(String(slot), { text }));
    if (!saved && isNew) type(slot, [text, store.value[slot]].filter(Boolean).join(" "));
    return saved;
  }
  const sendAll = async () => (await Promise.all(Object.keys(store.value).map(send))).every(Boolean);
  return { typed: useStore(store), type, send, sendAll };
}

/** @param {Props} props */
function OpenAnswers(props) {
  const { chapter, team, onClose } = props;
  const table = useTable();
  const { game, live, session } = table;
  const sheet = useAnswers(chapter, team.id);
  const { typed, type, send, sendAll } = useTyping(props, sheet);
  const [withNotes, setWithNotes] = useState(false);
  const [locking, setLocking] = useState(false);
  const lock = teamAction(table, "lock", team);
  const writable = Boolean(lock) && !session.chapter?.frozen;
  // Putting the sheet away hands in what is still in the boxes, so that a team-mate's lock includes it.
  const leave = useRef(() => {});
  leave.current = () => void (writable && sendAll());
  useLayoutEffect(() => () => leave.current(), []);

  /** @param {Api.Action} action */
  async function lockIn(action) {
    setLocking(true);
    if ((!writable || (await sendAll())) && (await table.perform(action))?.value) onClose();
    setLocking(false);
  }

  /** @param {import("./answers.js").Shown} answer
   * @param {number} index */
  const given = ({ id, text, question, unsaved }, index) => {
    const label = `Answer ${index + 1} to question ${question}`;
    return html`<div key=${id} class="inline given">
      <${TextBox} quiet label=${label} value=${typed[id] ?? text} readonly=${!writable || unsaved}
        onValue=${(/** @type {string} */ value) => type(id, value)} onDone=${() => send(id)} onBlur=${() => send(id)} />
      ${writable && html`<${IconButton} icon="bin" label="Remove: ${label}" disabled=${unsaved} onClick=${() => sheet.remove(id)} />`}
    </div>`;
  };

  const footer = html`<${LinkStatus} live=${live} />
    <div class="buttons">
      <button class="button" onClick=${onClose}>Put away</button>
      ${
        lock &&
        html`<${MoveButton} action=${lock} look="primary wide" off=${locking} onTap=${() => lockIn(lock)}><${Icon} name="lock" />Lock answers<//>`
      }
    </div>`;
  return html`<${Sheet} full title=${teamTitle(props, "answers")} onClose=${onClose} footer=${footer}>
    ${!writable && html`<${Callout} icon="lock">These answers are locked.<//>`}
    <details onToggle=${() => setWithNotes(true)}>
      <summary>Look at the notes</summary>
      ${withNotes && html`<${NotesPad} chapter=${chapter} team=${team} />`}
    </details>
    ${!sheet.answers && html`<${Waiting} problem=${sheet.problem} />`}
    ${game?.questions.map((question, index) => {
      const number = index + 1;
      const answers = sheet.answers?.filter((answer) => answer.question === number) ?? [];
      return html`<section key=${number} class="stack tight">
        <h3 class="question"><span>${number}</span>${question}</h3>
        ${answers.map(given)}
        ${
          (writable || typed[number]) &&
          html`<div key="new" class="inline">
          <${TextBox} quiet label=${question} placeholder=${answers.length ? "Another answer" : "Your answer"}
            value=${typed[number] ?? ""} onValue=${(/** @type {string} */ value) => type(number, value)}
            readonly=${!writable} onDone=${() => writable && send(number)} />
          <${IconButton} icon="plus" label="Add the answer to question ${number}" disabled=${!writable} onClick=${() => send(number)} />
        </div>`
        }
      </section>`;
    })}
    ${game && html`<p class="hint">${ruleText(game, "H1")}</p>`}
  <//>`;
}

/** @param {Props} props */
export function AnswerSheet(props) {
  return html`<${TeamCover} ...${props} title=${teamTitle(props, "answers")}><${OpenAnswers} ...${props} /><//>`;
}
