// The dock during SOLVER: whichever of these moves the server offers now.
import { Icon } from "../../../components/icon.js";
import { useDraft } from "../../../lib/draft.js";
import { html } from "../../../lib/html.js";
import { say, sayIn } from "../../../lib/language.js";
import { GuardedButton, MoveButton, Reasons } from "../../../session/move-button.js";
import { useTable } from "../../../session/table.js";
import { cardName } from "../decks/card-face.js";
import { CardPicker, pickedCard } from "../decks/card-picker.js";
import { LateTexts } from "../rule/guess-draft.js";
import { FeedbackCards, GuessSheet } from "../rule/guess-sheet.js";
import { DealtHand } from "./hand.js";
import { LabelField, useLabelling } from "./labels.js";
import { StartRound } from "./next-round.js";
import { PassButton } from "./pass.js";
import { PointsButton } from "./points-sheet.js";
import { RuleSheet } from "../rule/rule-sheet.js";
import { TRACKS } from "./tracks.js";

/** @param {{round: Api.Round}} props */
function CardMoves({ round }) {
  const table = useTable();
  const { deck, session } = table;
  const [picked, setPicked] = useDraft(`${session.id}/card/${round.id}/${round.cards.length}`, {});
  const labelKey = `${session.id}/label/${round.id}/${round.cards.length}`;
  const [label, setLabel] = useDraft(labelKey, "");
  const [labelling] = useLabelling();
  const [refereed] = table.actions("play_card");
  const placings = table.actions("place_main", "place_error");
  if (!refereed && !placings.length) return null;
  const { card, trouble } = deck ? pickedCard(deck, picked, round.cards) : {};

  /** @param {Api.Action} action */
  async function play(action) {
    const extra = card ? { card } : label.trim() ? { label: label.trim() } : undefined;
    if ((await table.perform(action, extra, { draft: labelKey }))?.value) setPicked({});
  }

  /** @param {Api.Action} action */
  function placing(action) {
    const track = action.kind === "place_main" ? "main" : "error";
    return html`<${MoveButton} key=${track} action=${action} look="large ${track}" off=${Boolean(trouble)} onTap=${() => play(action)}>
      <${Icon} name=${TRACKS[track].icon} />${TRACKS[track].name}<//>`;
  }

  return html`
    ${trouble && !refereed && html`<p class="hint">${trouble}</p>`}
    ${deck && html`<${CardPicker} deck=${deck} picked=${picked} onPick=${setPicked} />`}
    ${
      !session.deck &&
      (labelling || label) &&
      html`<${LabelField} quiet label=${say("What is on the card?")} value=${label} onValue=${setLabel} />`
    }
    <${Reasons} actions=${refereed ? [refereed] : placings} />
    <div class="buttons">
      ${
        refereed
          ? html`<${GuardedButton} look="primary large" off=${!card || !refereed.enabled} onTap=${() => play(refereed)}>
            ${card ? say("Play {card}", { card: cardName(deck, card) ?? "" }) : (trouble ?? say("Name the card"))}<//>`
          : placings.map(placing)
      }
    </div>`;
}

/** @param {{round: Api.Round}} props */
function ActionMoves({ round }) {
  const table = useTable();
  const plain = table.actions("draw", "swap", "pass");
  const guessing = table.actions("guess", "ask_referee", "ask_master");
  const feedback = table.actions("give_feedback");
  /** @param {Api.Action["kind"]} kind
   * @param {string} look
   * @param {string} [word] Shown in place of a longer label. */
  const buttons = (kind, look, word) =>
    table
      .actions(kind)
      .map((action) => html`<${MoveButton} key=${kind} action=${action} look=${look}>${word}<//>`);
  if (feedback.length) {
    const text = round.guesses.at(-1)?.text;
    return html`${text && html`<p class="answer written" dir="auto">${say("“{text}”", { text })}</p>`}<${FeedbackCards} actions=${feedback} />`;
  }
  if (!plain.length && !guessing.length) return null;
  const last = round.phase === "final_guesses";
  return html`
    <${Reasons} actions=${[...guessing, ...table.actions("draw", "swap")]} />
    <div class="buttons">
      ${last ? buttons("pass", "large") : html`<${PassButton} round=${round} />`}
      ${buttons("swap", "large minor", sayIn("a button: swap the hand", "Swap"))}
      ${
        guessing.length > 0 &&
        html`<${GuardedButton} look="large ${last ? "primary" : ""}" off=${!guessing.some((action) => action.enabled)}
        onTap=${() => table.open(GuessSheet, { round })}>${sayIn("a button: make a guess", "Guess")}<//>`
      }
      ${buttons("draw", "large primary", sayIn("a button: draw a card", "Draw"))}
    </div>`;
}

export function TurnMoves() {
  const table = useTable();
  const { round, prompt, id } = table.session;
  if (round && prompt.code === "write_rule") {
    return (
      table.holds([round.master]) &&
      html`<${GuardedButton} look="primary large" onTap=${() => table.open(RuleSheet, { round })}>${say("Choose the rule")}<//>`
    );
  }
  const reveal = table.actions("reveal");
  const owed = round?.awaits_points && table.plays;
  return html`
    <${LateTexts} />
    ${round && html`<${round.dealt ? DealtHand : CardMoves} round=${round} /><${ActionMoves} round=${round} />`}
    ${reveal.map((action) => html`<${MoveButton} action=${action} look=${owed ? "" : "primary"} />`)}
    ${owed && html`<${PointsButton} round=${round} look="primary large" />`}
    <${StartRound} look=${owed || reveal.length ? "" : "primary large"} />
    ${
      prompt.code === "match_over" &&
      html`<a class="button ${reveal.length ? "" : "primary large"}" href="#/play/${id}/history"><${Icon} name="chart" />${say("See the whole match")}</a>`
    }`;
}
