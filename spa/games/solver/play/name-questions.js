// Where a name could belong to more than one card, the player is asked.
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { GuardedButton } from "../../../session/move-button.js";
import { useTable } from "../../../session/table.js";

/** @param {{text: string, onDrop: () => void, children: Children}} props */
function Question({ text, onDrop, children }) {
  return html`<div class="late-text stack tight">
    <p>${text}</p>
    <div class="chips even">
      <button type="button" class="chip" onClick=${onDrop}>${say("Drop it")}</button>
      ${children}
    </div>
  </div>`;
}

/** @param {() => void} onUse */
const chipToUse = (onUse) =>
  html`<button type="button" class="chip" onClick=${onUse}>${say("Use it")}</button>`;

/** One question at a time, so that the buttons stay on the screen.
 * @param {{round: Api.Round, naming: import("./naming.js").Naming, open: boolean}} props
 *   `open` is whether this phone can place a card now. */
export function NameQuestion({ round, naming, open }) {
  const table = useTable();
  const { names, next, upcoming, refused, disputed, ahead } = naming;
  /** @param {number} position */
  const numberAt = (position) => round.counted + 1 + position - next;
  if (refused && open) {
    const [again] = table.actions(refused.kind);
    const card = names.at(next).text || say("Card {number}", { number: numberAt(next) });
    return html`<${Question} text=${say("“{card}” was not saved.", { card })} onDrop=${naming.dropRefused}>
      <${GuardedButton} off=${!again?.enabled} onTap=${() => naming.send(again)}>${say("Send it again")}<//>
    <//>`;
  }
  if (disputed) {
    const values = {
      number: disputed.number,
      name: String(names.of(disputed)),
      text: names.at(disputed.position).text,
    };
    return html`<${Question} text=${say("Card {number} is “{name}”. You entered “{text}”.", values)}
      onDrop=${() => names.forget(disputed.position)}>${chipToUse(() => names.give(disputed))}<//>`;
  }
  if (!ahead || !open) return null;
  const values = { text: names.at(ahead).text, number: numberAt(ahead) };
  return html`<${Question} text=${say("“{text}” is kept for card {number}.", values)}
    onDrop=${() => names.forget(ahead)}>${chipToUse(() => names.move(ahead, upcoming))}<//>`;
}
