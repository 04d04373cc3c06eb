// The line at the foot of the board, where a clue is written or changed.
import { onEnter, TextBox, TextField } from "../../../components/fields.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useTable } from "../../../session/table.js";
import { useRef } from "../../../vendor/hooks.js";
import { cardNumber, folded } from "./clue-sorting.js";

/** @typedef {import("./clue-draft.js").Fields} Fields */

/** A tap on a tag must not take the keyboard away.
 * @param {MouseEvent} event */
function keepFocus(event) {
  if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
}

/** @param {{pressed: boolean, label?: string, onTap: () => void, children: Children}} props */
function Tag({ pressed, label, onTap, children }) {
  return html`<button type="button" class="chip" aria-pressed=${pressed} aria-label=${label} onClick=${onTap}>${children}</button>`;
}

/** @param {{writer: import("./clue-draft.js").ClueDraft, subjects: string[], lastCard?: string | null,
 *   focused?: boolean, inUse: boolean, onUse: () => void, onClose: () => void}} props */
export function ClueWriter({ writer, subjects, lastCard, focused, inUse, onUse, onClose }) {
  const topics = useTable().game?.question_topics ?? [];
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  const { fields, editing, set } = writer;
  const { text, card, subject, questions } = fields;
  const toText = () => frame.current?.querySelector("textarea")?.focus();
  const known = subjects.some((each) => folded(each) === folded(subject));
  const offered = subjects.filter((each) => known || folded(each).includes(folded(subject)));
  const begun = inUse || editing || text || subject || questions.length > 0;

  function submit() {
    if (!text.trim()) return toText();
    writer.save();
    if (!editing) toText();
  }
  /** @param {number} number */
  function toggle(number) {
    const others = questions.filter((each) => each !== number);
    set({ questions: others.length < questions.length ? others : [...others, number].sort() });
  }

  return html`<div ref=${frame} class="clue-writer ${begun ? "begun" : ""}" role="group"
    aria-label=${editing ? say("Change the clue") : say("New clue")} onMouseDown=${keepFocus} onFocusIn=${onUse}>
    <div class="clue-tags">
      <div class="topics" role="group" aria-label=${say("It bears on")}>
        ${topics.map(
          (topic, index) =>
            html`<${Tag} pressed=${questions.includes(index + 1)} onTap=${() => toggle(index + 1)}>${topic}<//>`,
        )}
      </div>
      <div class="subjects">
        ${
          lastCard &&
          !editing &&
          html`<${Tag} pressed=${cardNumber(card) === lastCard} label=${say("Card {card} again", { card: lastCard })}
            onTap=${() => set({ card: cardNumber(card) === lastCard ? "" : lastCard })}>${say("Card {card}", { card: lastCard })}<//>`
        }
        <${TextField} key="subject" quiet label=${say("Subject")} placeholder=${say("Subject")} value=${subject} spellcheck=${false}
          enterkeyhint="done" onKeyDown=${onEnter(submit)} onValue=${(/** @type {string} */ typed) => set({ subject: typed })} />
        ${offered.map((each) => {
          const pressed = folded(each) === folded(subject);
          return html`<${Tag} key="subject ${each}" pressed=${pressed} onTap=${() => set({ subject: pressed ? "" : each })}>
            <bdi>${each}</bdi><//>`;
        })}
      </div>
    </div>
    <div class="inline">
      <${TextField} quiet label=${say("Card number")} placeholder=${say("Card")} class="card-field" inputmode="numeric" value=${card}
        onFocus=${(/** @type {import("../../../components/fields.js").FieldEvent} */ event) => event.currentTarget.select()}
        onKeyDown=${onEnter(submit)} onValue=${(/** @type {string} */ typed) => set({ card: typed })} />
      <${TextBox} quiet label=${say("Clue")} placeholder=${say("What did you see?")} autofocus=${focused} value=${text} onDone=${submit}
        onValue=${(/** @type {string} */ typed) => set({ text: typed })} />
      ${
        text.trim() || editing
          ? html`<button key="save" class="button primary" disabled=${!text.trim()} onClick=${submit}>${editing ? say("Save") : say("Add")}</button>`
          : html`<button key="close" class="button" onClick=${onClose}>${say("Put away")}</button>`
      }
    </div>
    ${
      editing &&
      html`<div class="split">
        <button class="button quiet" onClick=${writer.remove}>${say("Remove the clue")}</button>
        <button class="button quiet" onClick=${writer.cancel}>${say("Cancel")}</button>
      </div>`
    }
  </div>`;
}
