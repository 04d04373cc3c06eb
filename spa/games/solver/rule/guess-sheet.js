import { Select, TextBox } from "../../../components/fields.js";
import { Sheet } from "../../../components/sheet.js";
import { Callout } from "../../../components/states.js";
import { useDraft } from "../../../lib/draft.js";
import { html } from "../../../lib/html.js";
import { say, sayWith } from "../../../lib/language.js";
import { useStore } from "../../../lib/store.js";
import { playerName } from "../../../lib/words.js";
import { LinkStatus } from "../../../session/link-status.js";
import { field, GuardedButton, MoveButton, Reasons } from "../../../session/move-button.js";
import { usePending } from "../../../session/pending.js";
import { useTable } from "../../../session/table.js";
import { useEffect, useState } from "../../../vendor/hooks.js";
import { cardName } from "../decks/card-face.js";
import { useCurrentRound } from "../current-round.js";
import { guessKey, keepSlot, slotIn, useMadeGuess, useUndoneText } from "./guess-draft.js";
import { useHighlight } from "../ideas/highlight.js";
import { FEEDBACK } from "../play/investigators.js";
import { asGuess } from "./rule-draft.js";
import { RuleField } from "./rule-field.js";
import { TrackStrip } from "../play/tracks.js";
import { triesIdeas, useTrial, verdict } from "./trial.js";

/** A guess in words that waits for a human Master's answer.
 * @param {Api.Action} action One of kind `guess`.
 * @returns {Api.Action} */
export function withoutFeedback(action) {
  return {
    ...action,
    label: say("Send to the Master"),
    body: null,
    confirm: null,
  };
}

/** The Master's four feedback cards.
 * @param {{actions: Api.Action[], onPick?: (action: Api.Action) => void}} props */
export function FeedbackCards({ actions, onPick }) {
  const table = useTable();
  return html`<div class="feedback-cards">
    ${actions.map((action) => {
      const feedback = /** @type {Api.Feedback} */ (field(action, "feedback"));
      return html`<${GuardedButton}
        key=${feedback}
        look=${feedback}
        off=${!action.enabled}
        onTap=${() => (onPick ? onPick(action) : table.perform(action, undefined, { label: say("The feedback") }))}
      >
        <b>${FEEDBACK[feedback].face}</b>
        <small>${FEEDBACK[feedback].meaning}</small><//
      >`;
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
  const text = sending ? (sending.typed ?? "") : draft;
  const [discard, setDiscard] = useState(/** @type {string | undefined} */ (undefined));
  const made = useMadeGuess(slot);
  const ownTurn = !made && session.round?.id === opened.id && round.turn === opened.turn;
  /** @param {Api.Action["kind"]} kind */
  const offered = (kind) => (ownTurn ? table.actions(kind) : []);
  const [spoken, [judged], [asked]] = [offered("guess"), offered("ask_referee"), offered("ask_master")];
  const name = playerName(session, opened.turn);
  const title = round.dealt ? say("Your guess") : say("{name}’s guess", { name });
  const written = text.trim() !== "";
  // A guess that is only said aloud needs no cards on the sheet.
  const [writing, setWriting] = useState(written);
  const triable = ownTurn && triesIdeas(session, round) && round.cards.some(({ card }) => card);
  const trial = useTrial(round, key, triable ? text : "").data;
  const refuted = trial?.misfits.length ? verdict(round, trial) : "";
  const lacksText = made && !made.text && !sending;

  // The dock shows a guess that is queued, or that another phone has sent in words.
  const queued = useStore(live.outbox.struggling) && sending;
  useEffect(() => {
    if (queued || (made?.text && !written)) onClose();
  }, [queued, made?.text]);

  const undone = useUndoneText(slot);
  useEffect(() => {
    if (undone && !draft && ownTurn) type(undone);
  }, []);

  /** @param {string} value */
  function type(value) {
    if (sending) return;
    setDraft(value);
    keepSlot(session, ownTurn && !made ? slotIn(round) : slot);
  }

  /** @param {Api.Action} action
   * @param {boolean} [withText] */
  async function guess(action, withText = written) {
    keepSlot(session, {
      ...slotIn(round),
      finished: withText,
      sent: withText ? text : undefined,
    });
    const terms = { label: title, draft: withText ? key : undefined };
    const extra = withText ? { ...asGuess(key, text), discard } : undefined;
    if ((await table.perform(action, extra, terms))?.value) onClose();
  }

  function close() {
    if (lacksText) keepSlot(session, { ...slot, finished: true });
    onClose();
  }

  function moves() {
    if (lacksText) {
      return html`${made.feedback && html`<${Callout} icon="check">${sayWith("The Master has answered: {feedback}", { feedback: html`<b>${FEEDBACK[made.feedback].face}</b>` })}<//>`}
        <button
          type="button"
          class="button primary"
          disabled=${!written}
          onClick=${close}
        >
          ${say("Save the text")}
        </button>`;
    }
    if (judged) {
      return html`<${Reasons} actions=${[judged]} />
        <div class="buttons">
          ${asked && html`<${MoveButton} action=${asked} onTap=${() => guess(asked, false)} />`}
          <${MoveButton}
            action=${judged}
            look="primary wide"
            off=${!written}
            onTap=${() => guess(judged)}
          />
        </div>`;
    }
    if (round.outcome && !sending)
      return html`<button type="button" class="button primary" onClick=${close}>${say("Back to the game")}</button>`;
    if (!spoken.length) {
      return (
        !sending &&
        html`<${Callout}
          >${say("The game has moved on. This text is kept for {name}’s next guess.", { name })}<//
        >`
      );
    }
    return html`<${Reasons} actions=${spoken} />
      <p class="hint feedback-ask">${say("What does the Master answer?")}</p>
      <${FeedbackCards}
        actions=${spoken}
        onPick=${(/** @type {Api.Action} */ action) => guess(action)}
      />`;
  }

  const inWords = written && spoken.length > 0 && withoutFeedback(spoken[0]);
  const refereed = round.referee !== "master";
  return html`<${Sheet}
    full=${refereed}
    title=${title}
    onClose=${close}
    footer=${html`<${LinkStatus} live=${live} />
      <div class="refuted" aria-live="polite">
        ${refuted && html`<p class="answer error">${refuted}</p>`}
      </div>
      ${moves()}`}
  >
    <${TrackStrip}
      session=${session}
      round=${round}
      deck=${deck}
      highlight=${highlight}
      misfits=${trial?.misfits}
      atNewest
      evenBlank=${writing}
    />
    ${
      deck && refereed
        ? html`<${RuleField}
            quiet
            label=${say("The guess")}
            deck=${deck.id}
            home=${key}
            value=${text}
            onValue=${type}
            tried=${triable ? round : undefined}
          />`
        : html`<div class="guess-box" onfocusin=${() => setWriting(true)}>
            <${TextBox}
              label=${say("The guess (optional, or add it later)")}
              value=${text}
              onValue=${type}
            />
            ${inWords && html`<${MoveButton} action=${inWords} look="primary" onTap=${() => guess(inWords)}>${say("Send")}<//>`}
          </div>`
    }
    ${
      round.hand?.length && round.phase === "acting" && session.house_rules.guess_cost === "discard"
        ? html`<${Select}
            label=${say("The card that it costs")}
            value=${discard ?? round.hand[0]}
            onValue=${setDiscard}
            options=${round.hand.map((card) => ({ value: card, label: cardName(deck, card) }))}
          />`
        : null
    }
  <//>`;
}
