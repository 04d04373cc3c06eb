import { agreed } from "../../../components/confirm.js";
import { Choice, submitting, TextBox } from "../../../components/fields.js";
import { Icon } from "../../../components/icon.js";
import { Sheet } from "../../../components/sheet.js";
import { Callout } from "../../../components/states.js";
import { useDraft } from "../../../lib/draft.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useDeck } from "../../../lib/reference.js";
import { playerName } from "../../../lib/words.js";
import { LinkStatus } from "../../../session/link-status.js";
import { GuardedButton } from "../../../session/move-button.js";
import { useTable } from "../../../session/table.js";
import { useState } from "../../../vendor/hooks.js";
import { CardFace, cardName } from "../decks/card-face.js";
import { CardPicker, pickedCard } from "../decks/card-picker.js";
import { useCurrentRound } from "../current-round.js";
import { FEEDBACK, GuessLine } from "./investigators.js";
import { LabelField } from "./labels.js";
import { TRACKS } from "./tracks.js";

/** @param {{onClose: () => void}} props */
function Undone({ onClose }) {
  return html`<${Sheet} title=${say("Correction")} onClose=${onClose}><${Callout}>${say("That is no longer on the table.")}<//><//>`;
}

/** @param {{round: Api.Round, position: number, onClose: () => void}} props */
function CardSheet({ round: opened, position, onClose }) {
  const table = useTable();
  const { session, live } = table;
  const deck = useDeck(opened.deck).data;
  const round = useCurrentRound(opened);
  const play = round?.cards.find((each) => each.position === position);
  const home = `${session.id}/correction/${opened.id}/${position}`;
  const [typed, setTyped] = useDraft(home, /** @type {string | null} */ (null));
  const [picked, setPicked] = useState({});
  if (!round || !play) return html`<${Undone} onClose=${onClose} />`;
  const other = play.track === "main" ? "error" : "main";
  const { card, trouble } = deck ? pickedCard(deck, picked, round.cards) : {};
  const relabelled = typed !== null && typed.trim() !== (play.label ?? "");

  /** Whichever button is tapped, what was typed or picked goes along.
   * @param {Api.Play["track"]} [track] */
  const correct = async (track) => {
    const body = { track, card, label: relabelled ? typed.trim() || null : undefined };
    const terms = {
      checked: true,
      blocking: true,
      expected: ["differs_from_referee"],
      label: say("The change to card {number}", { number: play.number }),
    };
    const outcome = await table.overrulable((overrule) =>
      live.write(
        "PATCH ~/rounds/{}/cards/{}",
        { at: [round.number, position], body: { ...body, overrule } },
        terms,
      ),
    );
    if (!outcome?.value) return;
    setTyped(null);
    onClose();
  };

  const footer = html`<${LinkStatus} live=${live} />
    ${
      table.holds(round.judge_seats) &&
      html`<${GuardedButton} look="large ${other}" off=${Boolean(trouble)} onTap=${() => correct(other)}>
      <${Icon} name=${TRACKS[other].icon} />${TRACKS[other].move}<//>`
    }`;
  return html`<${Sheet} title=${say("Card {number}", { number: play.number })} onClose=${onClose} footer=${footer}>
    <div class="card-summary">
      <${CardFace} deck=${deck} id=${play.card} label=${play.label}><${Icon} name=${TRACKS[play.track].icon} /><//>
      <p>${play.player ? say("Played by {name}.", { name: playerName(session, play.player) }) : say("The opening card.")} ${TRACKS[play.track].lies}</p>
    </div>
    ${round.guesses.map((guess) => guess.after_card === position && html`<${GuessLine} session=${session} guess=${guess} />`)}
    ${
      deck
        ? html`<h3>${play.card ? say("Was it another card?") : say("Name the card")}</h3>
          <${CardPicker} deck=${deck} picked=${picked} onPick=${setPicked} />
          ${trouble && html`<p class="hint">${trouble}</p>`}
          ${card && html`<${GuardedButton} onTap=${() => correct()}>${say("It was {card}", { card: cardName(deck, card) ?? "" })}<//>`}`
        : html`<form class="inline" onSubmit=${submitting(() => (relabelled ? correct() : onClose()))}>
          <${LabelField} label=${say("What is on it? (optional)")} value=${typed ?? play.label ?? ""} onValue=${setTyped} />
          <button class="button">${say("Save")}</button>
        </form>`
    }
  <//>`;
}

/** @param {{round: Api.Round, guessId: string, onClose: () => void}} props */
function GuessCorrection({ round: opened, guessId, onClose }) {
  const table = useTable();
  const { session, live } = table;
  const round = useCurrentRound(opened);
  const guess = round?.guesses.find(({ id }) => id === guessId);
  const [text, setText] = useDraft(
    `${session.id}/correction/${guessId}`,
    /** @type {string | null} */ (null),
  );
  const [feedback, setFeedback] = useState(/** @type {Api.Feedback | undefined} */ (undefined));
  if (!round || !guess) return html`<${Undone} onClose=${onClose} />`;
  const options = Object.entries(FEEDBACK).map(([value, { face }]) => ({ value, label: face }));

  const changes = {
    ...(text !== null && text !== (guess.text ?? "") && { text }),
    ...(feedback && feedback !== guess.feedback && { feedback }),
  };

  const save = async () => {
    const reveals =
      changes.feedback === "solver" && round.has_rule && !round.outcome && table.holds(round.reveal_seats);
    if (
      reveals &&
      !(await agreed(say("This ends the round and shows everyone the rule."), say("End the round")))
    )
      return;
    const terms = {
      blocking: true,
      expected: ["differs_from_referee"],
      label: say("The change to the guess"),
    };
    const outcome = await table.overrulable((overrule) =>
      live.write(
        "PATCH ~/rounds/{}/guesses/{}",
        { at: [round.number, guessId], body: { ...changes, overrule } },
        terms,
      ),
    );
    if (!outcome?.value) return;
    setText(null);
    onClose();
  };

  const footer = html`<${LinkStatus} live=${live} />
    <${GuardedButton} look="primary" off=${!Object.keys(changes).length} onTap=${save}>${say("Save")}<//>`;
  return html`<${Sheet} title=${say("{name}’s guess", { name: playerName(session, guess.player) })} onClose=${onClose} footer=${footer}>
    <${TextBox} label=${say("The guess")} value=${text ?? guess.text ?? ""} onValue=${setText} />
    <${Choice} label=${say("Feedback")} options=${options} value=${feedback ?? guess.feedback} onValue=${setFeedback} />
  <//>`;
}

/** What a tap on a round's card or guess does, for a device that may make moves.
 * @param {import("../../../session/table.js").Table} table
 * @param {Api.Round} round */
export function correctors(table, round) {
  const { plays, open } = table;
  return {
    onCard:
      plays &&
      !round.dealt &&
      ((/** @type {Api.Play} */ { position }) => open(CardSheet, { round, position })),
    onGuess:
      plays &&
      table.holds(round.judge_seats) &&
      ((/** @type {Api.Guess} */ { id }) => open(GuessCorrection, { round, guessId: id })),
  };
}
