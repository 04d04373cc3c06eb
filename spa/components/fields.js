import { html } from "../lib/html.js";
import { useId, useLayoutEffect, useReducer, useRef } from "../vendor/hooks.js";
import { Icon } from "./icon.js";

/** @typedef {Event & {currentTarget: HTMLInputElement}} FieldEvent */
/** @typedef {{value: any, label: Children}} Option */

const BORDERS_PX = 3;
const IME_KEY_CODE = 229;

/** @param {() => void} submit
 * @returns {(event: Event) => void} */
export function submitting(submit) {
  return (event) => {
    event.preventDefault();
    submit();
  };
}

/** Enter also picks a word while typing Chinese or Japanese. Safari has ended the composition by then, and gives it
 * away only by the key's code.
 * @param {KeyboardEvent} event */
function picksWord({ key, isComposing, keyCode }) {
  return key === "Enter" && (isComposing || keyCode === IME_KEY_CODE);
}

/** @param {KeyboardEvent} event */
function holdBackForm(event) {
  if (picksWord(event)) event.preventDefault();
}

/** @param {() => void} [act]
 * @returns {(event: KeyboardEvent) => void} */
export function onEnter(act) {
  return (event) => {
    if (!act || event.key !== "Enter" || event.shiftKey || picksWord(event)) return;
    event.preventDefault();
    act();
  };
}

/** @param {{label: string, quiet?: boolean, value: string, onValue: (value: string) => void,
 *   [attribute: string]: unknown}} props A quiet label is for screen readers only. */
export function TextField({ label, quiet, value, onValue, ...rest }) {
  return html`<label class="field">
    <span class=${quiet ? "unseen" : ""}>${label}</span>
    <input type="text" dir="auto" autocomplete="off" maxlength="200" value=${value} onKeyDownCapture=${holdBackForm}
      onInput=${(/** @type {FieldEvent} */ event) => onValue(event.currentTarget.value)} ...${rest} />
  </label>`;
}

/** A box that grows with its text. It has no name and no spell check, so the browser keeps nothing to offer
 * the next player.
 * @param {{label: string, quiet?: boolean, value: string, onValue: (value: string) => void, onDone?: () => void,
 *   [attribute: string]: unknown}} props */
export function TextBox({ label, quiet, value, onValue, onDone, ...rest }) {
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const id = useId();
  useLayoutEffect(() => {
    const element = box.current;
    // A box in a sheet has no size until the sheet has opened, just after this.
    const fit = () => {
      element?.style.removeProperty("height");
      if (element?.scrollHeight) element.style.height = `${element.scrollHeight + BORDERS_PX}px`;
    };
    queueMicrotask(fit);
  }, [value]);
  return html`<div class="field">
    <label for=${id} class=${quiet ? "unseen" : ""}>${label}</label>
    <textarea id=${id} ref=${box} rows="1" dir="auto" autocomplete="off" spellcheck=${false} maxlength="10000"
      enterkeyhint=${onDone && "done"} value=${value} onKeyDown=${onEnter(onDone)}
      onInput=${(/** @type {FieldEvent} */ event) => onValue(event.currentTarget.value)} ...${rest}></textarea>
  </div>`;
}

/** The browser shows a pick at once. Drawing again takes it back if the value did not follow, as after a refusal.
 * @param {(value: unknown) => void} onValue
 * @returns {(option: Option) => void} */
function usePick(onValue) {
  const [, redraw] = useReducer((count) => count + 1, 0);
  return ({ value }) => {
    onValue(value);
    redraw(null);
  };
}

/** One of a few, all in view.
 * @param {{label: string, quiet?: boolean, options: Option[], value: unknown, onValue: (value: any) => void,
 *   hint?: Children}} props */
export function Choice({ label, quiet, options, value, onValue, hint }) {
  const name = useId();
  const pick = usePick(onValue);
  return html`<fieldset class="choice">
    <legend class=${quiet ? "unseen" : ""}>${label}</legend>
    <div class="options">
      ${options.map(
        (option) => html`<label class="option">
          <input type="radio" name=${name} checked=${option.value === value} onChange=${() => pick(option)} />
          <span>${option.label}</span>
        </label>`,
      )}
    </div>
    ${hint && html`<p class="hint">${hint}</p>`}
  </fieldset>`;
}

/** One of many.
 * @param {{label: string, quiet?: boolean, options: Option[], value: unknown, onValue: (value: any) => void}} props */
export function Select({ label, quiet, options, value, onValue }) {
  const id = useId();
  const pick = usePick(onValue);
  /** @param {Event & {currentTarget: HTMLSelectElement}} event */
  const change = (event) => pick(options[event.currentTarget.selectedIndex]);
  return html`<div class="field">
    <label for=${id} class=${quiet ? "unseen" : ""}>${label}</label>
    <select id=${id} value=${options.findIndex((option) => option.value === value)} onChange=${change}>
      ${options.map((option, index) => html`<option value=${index}>${option.label}</option>`)}
    </select>
  </div>`;
}

/** @param {{label: string, accept: string, onFile: (file: File) => void}} props */
export function FileButton({ label, accept, onFile }) {
  /** @param {FieldEvent} event */
  function pick({ currentTarget: input }) {
    const file = input.files?.[0];
    if (file) onFile(file);
    // Lets the same file be picked again once it is mended.
    input.value = "";
  }
  return html`<label class="button file-button">
    <input type="file" accept=${accept} onChange=${pick} /><${Icon} name="file" />${label}
  </label>`;
}
