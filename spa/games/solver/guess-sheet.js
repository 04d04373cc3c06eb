import { TextBox } from "../../components/fields.js";
import { Sheet } from "../../components/sheet.js";
import { Callout } from "../../components/states.js";
import { useDraft } from "../../lib/draft.js";
import { html } from "../../lib/html.js";
import { playerName } from "../../lib/words.js";
import { LinkStatus } from "../../session/link-status.js";
import { field, GuardedButton, MoveButton, Reasons } from "../../session/move-button.js";
import { useTable } from "../../session/table.js";
import { FEEDBACK } from "./investigators.js";
import { RuleField } from "./rule-field.js";

/** The Master's four feedback cards.
 * @param {{actions: Api.Action[], onPick?: (action: Api.Action) => void}} props */
export function FeedbackCards({ actions, onPick }) {
  const table = useTable();
  return html`<div class="feedback-cards">
    ${actions.map((action) => {
      const feedback = /** @type {Api.Feedback} */ (field(action, "feedback"));
      return html`<${GuardedButton} key=${feedback} look=${feedback} off=${!action.enabled}
        onTap=${() => (onPick ? onPick(action) : table.perform(action))}>
        <b>${FEEDBACK[feedback].face}</b> <small>${FEEDBACK[feedback].meaning}</small><//>`;
    })}
  </div>`;
}

/** @param {{round: Api.Round, onClose: () => void}} props The round as it was when the sheet opened. */
export function GuessSheet({ round, onClose }) {
  const table = useTable();
  const { session, deck, live } = table;
  const [text, setText] = useDraft(`${session.id}/guess/${round.id}/${round.turn}`, "");
  const ownTurn = session.round?.id === round.id && session.round.turn === round.turn;
  /** @param {Api.Action["kind"]} kind */
  const offered = (kind) => (ownTurn ? table.actions(kind) : []);
  const [spoken, [typed], [aloud]] = [offered("guess"), offered("ask_referee"), offered("ask_master")];
  const name = playerName(session, round.turn);

  /** @param {Api.Action} action */
  async function guess(action) {
    const outcome = await table.perform(action, text.trim() && action !== aloud ? { text } : undefined);
    if (!outcome?.value) return;
    setText("");
    onClose();
  }

  const footer = html`
    <${LinkStatus} live=${live} />
    ${!spoken.length && !typed && !aloud && html`<${Callout}>The game has moved on. This text is kept for ${name}’s next guess.<//>`}
    <${Reasons} actions=${typed ? [typed] : spoken} />
    ${
      typed
        ? html`<div class="buttons">
          ${aloud && html`<${MoveButton} action=${aloud} onTap=${() => guess(aloud)} />`}
          <${MoveButton} action=${typed} look="primary wide" off=${!text.trim()} onTap=${() => guess(typed)} />
        </div>`
        : spoken.length > 0 &&
          html`<p class="hint">What does the Master answer?</p><${FeedbackCards} actions=${spoken} onPick=${guess} />`
    }`;

  return html`<${Sheet} full=${round.referee !== "master"} title="${name}’s guess" onClose=${onClose} footer=${footer}>
    ${
      deck && round.referee !== "master"
        ? html`<${RuleField} label="The guess" deck=${deck.id} value=${text} onValue=${setText} />`
        : html`<${TextBox} label="The guess (optional, or add it later)" value=${text} onValue=${setText} />`
    }
  <//>`;
}
