import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useDeck } from "../../../lib/reference.js";
import { GuardedButton } from "../../../session/move-button.js";
import { useTable } from "../../../session/table.js";
import { CardFace, cardName } from "../decks/card-face.js";

/** The cards that the app has dealt. A tap plays one. They stay up between plays, to help decide on a swap.
 * @param {{round: Api.Round}} props */
export function DealtHand({ round }) {
  const table = useTable();
  const deck = useDeck(round.deck).data;
  const [action] = table.actions("play_card");
  if (!deck || !round.hand?.length || round.outcome || round.phase === "final_guesses") return null;
  return html`<div class="dealt" role="group" aria-label=${say("Your hand")}>
    ${round.hand.map((card) => {
      const label = say("Play {card}", { card: cardName(deck, card) ?? "" });
      return html`<${GuardedButton} key=${card} off=${!action?.enabled}
        onTap=${() => table.perform(action, { card }, { label })}>
        <span class="unseen">${label}</span><span class="face" aria-hidden="true"><${CardFace} deck=${deck} id=${card} /></span><//>`;
    })}
  </div>`;
}

export function HowToPractise() {
  return html`<p class="hint">${say("The computer has a secret rule. A card that fits it joins the line, and one that breaks it hangs below. Play cards to test the rule, and then guess it.")}</p>`;
}
