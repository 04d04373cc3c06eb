import { TextBox } from "../../components/fields.js";
import { Sheet } from "../../components/sheet.js";
import { Callout } from "../../components/states.js";
import { useDraft } from "../../lib/draft.js";
import { html } from "../../lib/html.js";
import { useStore } from "../../lib/store.js";
import { playerName } from "../../lib/words.js";
import { LinkStatus } from "../../session/link-status.js";
import { field, GuardedButton, MoveButton, Reasons } from "../../session/move-button.js";
import { usePending } from "../../session/pending.js";
import { useTable } from "../../session/table.js";
import { useEffect } from "../../vendor/hooks.js";
import { useCurrentRound } from "./current-round.js";
import { guessKey, keepSlot, slotIn, useMadeGuess } from "./guess-draft.js";
import { useHighlight } from "./highlight.js";
import { FEEDBACK } from "./investigators.js";
import { RuleField } from "./rule-field.js";
import { TrackStrip } from "./tracks.js";

/** A guess in words that waits for a human Master's answer.
 * @param {Api.Action} action One of kind `guess`.
 * @returns {Api.Action} */
export function withoutFeedback(action) {
  return { ...action, label: "Send to the Master", body: null, confirm: null };
}

/** The Master's four feedback cards.
 * @param {{actions: Api.Action[], onPick?: (action: Api.Action) => void}} props */
export function FeedbackCards({ actions, onPick }) {
  const table = useTable();
  return html`<div class="feedback-cards">
    ${actions.map((action) => {
      const feedback = /** @type {Api.Feedback} */ (field(action, "feedback"));
      return html`<${GuardedButton} key=${feedback} look=${feedback} off=${!action.enabled}
        onTap=${() => (onPick ? onPick(action) : table.perform(action, undefined, { label: "The feedback" }))}>
        <b>${FEEDBACK[feedback].face}</b> <small>${FEEDBACK[feedback].meaning}</small><//>`;
    })}
  </div>`;
}

/** @param {{round: Api.Round, onClose: () => void}} props The round as it was when the sheet opened. */
export function GuessSheet({ round: opened, onClose }) {
  const table = useTable();
  const { session, deck, live } = table;
  const round = useCurrentRound(opened) ?? opened;
  const { highlight } = useHighlight(session, round, deck);
  const slot = slotIn(opened);
  const key = guessKey(session, slot);
  const [draft, setDraft] = useDraft(key, "");
  const [sending] = usePending("POST ~/rounds/{}/guesses", [round.number]);
  const text = sending ? (sending.body.text ?? "") : draft;
  const made = useMadeGuess(slot);
  const ownTurn = !made && session.round?.id === opened.id && round.turn === opened.turn;
  /** @param {Api.Action["kind"]} kind */
  const offered = (kind) => (ownTurn ? table.actions(kind) : []);
  const [spoken, [judged], [asked]] = [offered("guess"), offered("ask_referee"), offered("ask_master")];
  const name = playerName(session, opened.turn);
  const written = text.trim() !== "";
  const lacksText = made && !made.text && !sending;

  // The dock shows a guess that is queued, or that another phone has sent in words.
  const queued = useStore(live.outbox.struggling) && sending;
  useEffect(() => {
    if (queued || (made?.text && !written)) onClose();
  }, [queued, made?.text]);

  /** @param {string} value */
  function type(value) {
    if (sending) return;
    setDraft(value);
    keepSlot(session, ownTurn && !made ? slotIn(round) : slot);
  }

  /** @param {Api.Action} action
   * @param {boolean} [withText] */
  async function guess(action, withText = written) {
    keepSlot(session, { ...slotIn(round), finished: withText });
    const terms = { label: `${name}’s guess`, draft: withText ? key : undefined };
    if ((await table.perform(action, withText ? { text } : undefined, terms))?.value) onClose();
  }

  function close() {
    if (lacksText) keepSlot(session, { ...slot, finished: true });
    onClose();
  }

  function moves() {
    if (lacksText) {
      return html`${made.feedback && html`<${Callout} icon="check">The Master has answered: <b>${FEEDBACK[made.feedback].face}</b><//>`}
        <button type="button" class="button primary" disabled=${!written} onClick=${close}>Save the text</button>`;
    }
    if (judged) {
      return html`<${Reasons} actions=${[judged]} />
        <div class="buttons">
          ${asked && html`<${MoveButton} action=${asked} onTap=${() => guess(asked, false)} />`}
          <${MoveButton} action=${judged} look="primary wide" off=${!written} onTap=${() => guess(judged)} />
        </div>`;
    }
    if (!spoken.length) {
      return (
        !sending && html`<${Callout}>The game has moved on. This text is kept for ${name}’s next guess.<//>`
      );
    }
    const inWords = withoutFeedback(spoken[0]);
    return html`<${Reasons} actions=${spoken} />
      ${written && html`<${MoveButton} action=${inWords} look="primary" onTap=${() => guess(inWords)} />`}
      <p class="hint">What does the Master answer?</p>
      <${FeedbackCards} actions=${spoken} onPick=${(/** @type {Api.Action} */ action) => guess(action)} />`;
  }

  const refereed = round.referee !== "master";
  return html`<${Sheet} full=${refereed} title="${name}’s guess" onClose=${close}
    footer=${html`<${LinkStatus} live=${live} />${moves()}`}>
    <${TrackStrip} session=${session} round=${round} deck=${deck} highlight=${highlight} />
    ${
      deck && refereed
        ? html`<${RuleField} label="The guess" deck=${deck.id} home=${key} value=${text} onValue=${type} />`
        : html`<${TextBox} label="The guess (optional, or add it later)" value=${text} onValue=${type} />`
    }
  <//>`;
}
