import { agreed } from "../../components/confirm.js";
import { Choice, submitting, TextBox, TextField } from "../../components/fields.js";
import { Icon } from "../../components/icon.js";
import { Sheet } from "../../components/sheet.js";
import { Callout } from "../../components/states.js";
import { html } from "../../lib/html.js";
import { playerName } from "../../lib/words.js";
import { LinkStatus } from "../../session/link-status.js";
import { GuardedButton } from "../../session/move-button.js";
import { useTable } from "../../session/table.js";
import { useState } from "../../vendor/hooks.js";
import { CardFace, cardName } from "./card-face.js";
import { CardPicker, pickedCard } from "./card-picker.js";
import { useCurrentRound } from "./current-round.js";
import { FEEDBACK } from "./investigators.js";
import { TRACKS } from "./tracks.js";

/** Whether to offer this device a say on tracks and feedback. With a referee, only the Master has one.
 * @param {import("../../session/table.js").Table} table
 * @param {Api.Round} round */
const judges = (table, round) => round.referee === "master" || table.holds([round.master]);

/** @param {{onClose: () => void}} props */
function Undone({ onClose }) {
  return html`<${Sheet} title="Correction" onClose=${onClose}><${Callout}>That is no longer on the table.<//><//>`;
}

/** @param {{round: Api.Round, position: number, onClose: () => void}} props */
function CardSheet({ round: opened, position, onClose }) {
  const table = useTable();
  const { session, deck, live } = table;
  const round = useCurrentRound(opened);
  const play = round?.cards.find((each) => each.position === position);
  const [label, setLabel] = useState(play?.label ?? "");
  const [picked, setPicked] = useState({});
  if (!round || !play) return html`<${Undone} onClose=${onClose} />`;
  const other = play.track === "main" ? "error" : "main";
  const { card, trouble } = deck ? pickedCard(deck, picked, round.cards) : {};

  /** @param {Api.Body<"PATCH ~/rounds/{}/cards/{}">} body */
  const correct = async (body) => {
    const terms = { checked: true, blocking: true, expected: ["differs_from_referee"] };
    const outcome = await table.overrulable((overrule) =>
      live.write(
        "PATCH ~/rounds/{}/cards/{}",
        { at: [round.number, position], body: { ...body, overrule } },
        terms,
      ),
    );
    if (outcome?.value) onClose();
  };

  const footer = html`<${LinkStatus} live=${live} />
    ${
      judges(table, round) &&
      html`<${GuardedButton} look="large ${other}" onTap=${() => correct({ track: other })}>
      <${Icon} name=${TRACKS[other].icon} />Move to the ${TRACKS[other].name.toLowerCase()}<//>`
    }`;
  return html`<${Sheet} title="Card ${position}" onClose=${onClose} footer=${footer}>
    <div class="card-summary">
      <${CardFace} deck=${deck} id=${play.card} label=${play.label}><b>${position}</b><//>
      <p>${play.player ? `Played by ${playerName(session, play.player)}` : "The opening card"}, on the ${TRACKS[play.track].name.toLowerCase()}.</p>
    </div>
    ${
      deck
        ? html`<h3>${play.card ? "Was it another card?" : "Name the card"}</h3>
          <${CardPicker} deck=${deck} picked=${picked} onPick=${setPicked} />
          ${trouble && html`<p class="hint">${trouble}</p>`}
          ${card && html`<${GuardedButton} onTap=${() => correct({ card })}>It was ${cardName(deck, card)}<//>`}`
        : html`<form class="inline" onSubmit=${submitting(() => label !== (play.label ?? "") && correct({ label: label.trim() || null }))}>
          <${TextField} label="What is on it? (optional)" value=${label} onValue=${setLabel} />
          <button class="button">Save</button>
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
  const [changes, setChanges] = useState(/** @type {Api.Body<"PATCH ~/rounds/{}/guesses/{}">} */ ({}));
  if (!round || !guess) return html`<${Undone} onClose=${onClose} />`;
  const options = Object.entries(FEEDBACK).map(([value, { face }]) => ({ value, label: face }));

  const save = async () => {
    const reveals =
      changes.feedback === "solver" && round.has_rule && !round.outcome && table.holds([round.master]);
    if (reveals && !(await agreed("This ends the round and shows the rule to everyone.", "End the round")))
      return;
    const terms = { blocking: true, expected: ["differs_from_referee"] };
    const outcome = await table.overrulable((overrule) =>
      live.write(
        "PATCH ~/rounds/{}/guesses/{}",
        { at: [round.number, guessId], body: { ...changes, overrule } },
        terms,
      ),
    );
    if (outcome?.value) onClose();
  };

  const footer = html`<${LinkStatus} live=${live} />
    <${GuardedButton} look="primary" off=${!Object.keys(changes).length} onTap=${save}>Save<//>`;
  return html`<${Sheet} title="${playerName(session, guess.player)}’s guess" onClose=${onClose} footer=${footer}>
    <${TextBox} label="The guess" value=${changes.text ?? guess.text ?? ""}
      onValue=${(/** @type {string} */ text) => setChanges({ ...changes, text })} />
    <${Choice} label="Feedback" options=${options} value=${changes.feedback ?? guess.feedback}
      onValue=${(/** @type {Api.Feedback} */ feedback) => setChanges({ ...changes, feedback })} />
  <//>`;
}

/** What a tap on a round's card or guess does, for a device that may make moves.
 * @param {import("../../session/table.js").Table} table
 * @param {Api.Round} round */
export function correctors(table, round) {
  const { plays, open } = table;
  return {
    onCard: plays && ((/** @type {Api.Play} */ { position }) => open(CardSheet, { round, position })),
    onGuess:
      plays &&
      judges(table, round) &&
      ((/** @type {Api.Guess} */ { id }) => open(GuessCorrection, { round, guessId: id })),
  };
}
