// The dock during SOLVER: whichever of these moves the server offers now.
import { Icon } from "../../../components/icon.js";
import { html } from "../../../lib/html.js";
import { say, sayIn, sayWith } from "../../../lib/language.js";
import { useDeck } from "../../../lib/reference.js";
import { useStore } from "../../../lib/store.js";
import { playerName } from "../../../lib/words.js";
import { GuardedButton, MoveButton, Reasons } from "../../../session/move-button.js";
import { useTable } from "../../../session/table.js";
import { cardName } from "../decks/card-face.js";
import { CardPicker } from "../decks/card-picker.js";
import { LateTexts } from "../rule/guess-draft.js";
import { FeedbackCards, GuessSheet } from "../rule/guess-sheet.js";
import { DealtHand } from "./hand.js";
import { LabelField, useLabelling } from "./labels.js";
import { NameQuestion } from "./name-question.js";
import { useNaming } from "./naming.js";
import { StartRound } from "./next-round.js";
import { PassButton } from "./pass.js";
import { PointsButton } from "./points-sheet.js";
import { RuleSheet } from "../rule/rule-sheet.js";
import { TRACKS } from "./tracks.js";
import { UnfinishedRounds } from "./unfinished.js";

/** While an action is due, the buttons below it are already for the next card. This line says whose.
 * @param {{round: Api.Round}} props */
function NextCard({ round }) {
  const { session, plays } = useTable();
  if (!round.plays_after_draw || !plays) return null;
  const name = html`<b>${playerName(session, round.plays_after_draw)}</b>`;
  const values = { drawer: playerName(session, round.turn), name, number: round.counted + 1 };
  const text = round.dealt
    ? say("Or draw and play in one tap:")
    : round.plays_after_draw === round.turn
      ? sayWith("Or {name} draws, and plays card {number}:", values)
      : sayWith("Or {drawer} draws, and {name} plays card {number}:", values);
  return html`<p class="next-card" aria-live="polite">${text}</p>`;
}

/** The line above the keypad, which says what its taps are for.
 * @param {{round: Api.Round, naming: import("./naming.js").Naming, refereed: boolean}} props */
function NamingLine({ round, naming: { names, current, upcoming, saving, late, doubt }, refereed }) {
  const slow = useStore(useTable().live.outbox.struggling);
  if (doubt) return null;
  if (late && current.trouble) {
    return html`<p class="next-card late">
      <span>${say("Card {number} has been placed.", { number: late.number })} ${current.trouble}</span>
      <button type="button" class="chip" onClick=${() => names.forget(late.position)}>${say("Drop it")}</button></p>`;
  }
  const card = saving && slow && names.at(upcoming - 1).text;
  if (card)
    return html`<p class="next-card">${say("“{card}” is being saved. You can name the next card.", { card })}</p>`;
  if (current.trouble && !refereed) return html`<p class="next-card">${current.trouble}</p>`;
  return html`<${NextCard} round=${round} />`;
}

/** @param {{round: Api.Round}} props */
function CardMoves({ round }) {
  const table = useTable();
  const deck = useDeck(round.deck).data;
  const naming = useNaming(round, deck);
  const { drafts, label, picked } = naming.current;
  const { card, trouble } = naming.names.at(naming.upcoming);
  const [labelling] = useLabelling();
  const [refereed] = table.actions("play_card");
  const placings = table.actions("place_main", "place_error");
  const question = html`<${NameQuestion} round=${round} naming=${naming} />`;
  if (!refereed && !placings.length) return naming.doubt?.kind === "disputed" && question;

  /** @param {Api.Action} action */
  function placing(action) {
    const track = action.kind === "place_main" ? "main" : "error";
    return html`<${GuardedButton} key=${track} look="large ${track}" off=${Boolean(trouble) || !action.enabled} onTap=${() => naming.send(action)}>
      <${Icon} name=${TRACKS[track].icon} />${TRACKS[track].name}<//>`;
  }

  const buttons = html`<${Reasons} actions=${refereed ? [refereed] : placings} />
    <div class="buttons">
      ${
        refereed
          ? html`<${GuardedButton} look="primary large" off=${!card || !refereed.enabled} onTap=${() => naming.send(refereed)}>
            ${card ? say("Play {card}", { card: cardName(deck, card) ?? "" }) : (trouble ?? say("Name the card"))}<//>`
          : placings.map(placing)
      }
    </div>`;
  return html`
    <${NamingLine} round=${round} naming=${naming} refereed=${Boolean(refereed)} />
    ${deck && html`<${CardPicker} deck=${deck} picked=${picked} onPick=${(/** @type {typeof picked} */ next) => drafts.picked.set(next)} />`}
    ${
      !round.deck &&
      (labelling || label) &&
      html`<${LabelField} quiet label=${say("What is on the card?")} value=${label} onValue=${(/** @type {string} */ text) => drafts.label.set(text)} />`
    }
    ${naming.doubt ? question : buttons}`;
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
  // The next card's buttons are the usual tap, so they get the room.
  const [size, usual] = round.plays_after_draw ? ["", ""] : ["large", "large primary"];
  return html`
    <${Reasons} actions=${[...guessing, ...table.actions("draw", "swap")]} />
    <div class="buttons">
      ${last ? buttons("pass", "large") : html`<${PassButton} round=${round} />`}
      ${buttons("swap", `${size} minor`, sayIn("a button: swap the hand", "Swap"))}
      ${
        guessing.length > 0 &&
        html`<${GuardedButton} look=${last ? usual : size} off=${!guessing.some((action) => action.enabled)}
        onTap=${() => table.open(GuessSheet, { round })}>${sayIn("a button: make a guess", "Guess")}<//>`
      }
      ${buttons("draw", usual, sayIn("a button: draw a card", "Draw"))}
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
    ${
      round &&
      html`<${ActionMoves} round=${round} />
        ${round.dealt ? html`<${NextCard} round=${round} /><${DealtHand} round=${round} />` : html`<${CardMoves} round=${round} />`}`
    }
    ${round?.outcome && html`<${UnfinishedRounds} />`}
    ${reveal.map((action) => html`<${MoveButton} action=${action} look=${owed ? "" : "primary"} />`)}
    ${owed && html`<${PointsButton} round=${round} look="primary large" />`}
    <${StartRound} look=${owed || reveal.length || round?.challenge?.sealed ? "" : "primary large"} />
    ${
      prompt.code === "match_over" &&
      html`<a class="button ${reveal.length ? "" : "primary large"}" href="#/play/${id}/history"><${Icon} name="chart" />${say("See the whole match")}</a>`
    }`;
}
