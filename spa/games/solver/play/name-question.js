import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { GuardedButton } from "../../../session/move-button.js";

/** Asks which card a name is for. It takes the place of the buttons that play a card.
 * @param {{round: Api.Round, naming: import("./naming.js").Naming}} props */
export function NameQuestion({ round, naming: { names, next, upcoming, doubt } }) {
  if (!doubt) return null;
  const { kind, position, drop, use } = doubt;
  const play = round.cards.find((each) => each.position === position);
  const number = play?.number ?? round.counted + 1 + position - next;
  const { text } = names.at(position);
  const question = {
    disputed: () =>
      say("Card {number} is “{name}”. You entered “{text}”.", {
        number,
        name: String(play && names.of(play)),
        text,
      }),
    refused: () => say("“{card}” was not saved.", { card: text || say("Card {number}", { number }) }),
    undone: () =>
      say("“{text}” was for card {number}. Use it for card {due}?", {
        text,
        number,
        due: number + upcoming - position,
      }),
  }[kind];
  return html`<p class="late-text name-question">${question()}</p>
    <div class="buttons">
      <${GuardedButton} onTap=${drop}>${say("Drop it")}<//>
      <${GuardedButton} off=${!use} onTap=${use}>${kind === "refused" ? say("Send it again") : say("Use it")}<//>
    </div>`;
}
