// One question of an answer sheet: its answers, what team-mates are typing, and the box for a new one.
import { TextBox } from "../../../components/fields.js";
import { IconButton } from "../../../components/icon.js";
import { html } from "../../../lib/html.js";
import { say, sayWith } from "../../../lib/language.js";
import { useStore } from "../../../lib/store.js";
import { PendingTag } from "../../../session/pending.js";
import { useEffect, useRef, useState } from "../../../vendor/hooks.js";

/** @typedef {import("./answer-sheet.js").OpenSheet} OpenSheet */

/** @param {string} one
 * @param {string | null} other */
const sameWords = (one, other) =>
  one.trim().toLowerCase().split(/\s+/).join() === other?.trim().toLowerCase().split(/\s+/).join();

/** @param {{text: string}} props */
function NotCounted({ text }) {
  return html`<p class="aside bad">${sayWith("Not counted, since the answers were locked first: {text}", { text: html`<bdi>${text}</bdi>` })}</p>`;
}

/** @param {{sheet: OpenSheet, answer: import("./answers.js").Shown, label: string}} props */
function Given({ sheet, answer, label }) {
  const { id, text, pending } = answer;
  const { writable } = sheet;
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const sent = useRef("");
  const editable = writable && pending !== "new";
  /** An emptied box changes nothing until it is left.
   * @param {string} latest */
  function reword(latest) {
    if (typed === null) sent.current = text ?? "";
    setTyped(latest);
    if (!latest.trim()) return;
    sheet.change(answer, { text: latest.trim(), base: sent.current });
    sent.current = latest.trim();
  }
  /** Emptying a box does not remove what a team-mate has written since. */
  function finish() {
    if (writable && typed?.trim() === "" && sameWords(sent.current, text)) sheet.remove(id);
    sent.current = "";
    setTyped(null);
  }

  return html`
    <div class="inline given">
      <${TextBox} quiet label=${label} value=${(writable ? typed : null) ?? text} readonly=${!editable}
        onValue=${reword} onDone=${finish} onBlur=${finish} />
      ${
        writable &&
        html`<${IconButton} icon="bin" label=${say("Remove: {answer}", { answer: label })} disabled=${!editable}
          onClick=${() => (setTyped(null), sheet.remove(id))} />`
      }
    </div>
    ${pending === "new" && html`<${PendingTag} />`}`;
}

/** @param {{sheet: OpenSheet, number: number, question: string, children?: Children}} props */
export function Question({ sheet, number, question, children }) {
  const { boxes, writable } = sheet;
  const typed = useStore(boxes.box(number));
  const answers = sheet.answers.filter((answer) => answer.question === number && answer.text);
  const counted = answers.some(({ text }) => sameWords(typed, text));
  // A team-mate's lock turns the box's text into an answer, perhaps while this sheet was put away.
  useEffect(() => {
    if (!sheet.fetched.data || !typed) return;
    if (writable) boxes.type(number, counted ? "" : typed);
    else if (counted) boxes.box(number).set("");
  }, [Boolean(sheet.fetched.data), writable, !writable && counted]);

  return html`<section class="stack tight">
    <h3 class="question"><span>${number}</span>${question}</h3>
    ${answers.map(
      (answer, index) => html`<${Given} key=${answer.id} sheet=${sheet} answer=${answer}
        label=${say("Answer {place} to question {number}", { place: index + 1, number })} />`,
    )}
    ${sheet.othersDrafts
      .filter((other) => other.question === number)
      .map(
        ({ id, text }) => html`<div key=${id} class="inline">
          <p class="aside">${sayWith("Being typed on another phone: {text}", { text: html`<bdi>${text}</bdi>` })}</p>
          <${IconButton} icon="bin" label=${say("Leave out: {text}", { text })} onClick=${() => boxes.putDraft(id, number, "")} />
        </div>`,
      )}
    ${
      writable
        ? html`<div key="new" class="inline">
          <${TextBox} quiet label=${question} placeholder=${answers.length ? say("Another answer") : say("Your answer")} value=${typed}
            onValue=${(/** @type {string} */ text) => boxes.type(number, text)} onDone=${() => sheet.handIn(number)} />
          <${IconButton} icon="plus" label=${say("Add the answer to question {number}", { number })} onClick=${() => sheet.handIn(number)} />
        </div>`
        : typed.trim() && !counted && sheet.fetched.fresh && html`<${NotCounted} text=${typed} />`
    }
    ${!writable && sheet.fetched.data && !answers.length && html`<p class="hint">${say("No answer")}</p>`}
    ${children}
  </section>`;
}
