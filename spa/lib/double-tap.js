// A double tap counts once, on every control of the page. Its second half is known by where and when it lands, not by
// what it hits, since the first half has often put another button under the finger.
import { Store } from "./store.js";

const DOUBLE_TAP_MS = 600;
// People count aloud on a button that tallies, up to three taps a second. Phones take anything quicker for a double tap.
const TALLY_MS = 300;
// Further than a finger drifts between two taps, nearer than the middle of the next button.
const DRIFT_PX = 30;
const CONTROLS = "button, a, summary, dialog, [type=radio], [type=checkbox], [type=file]";

/** @typedef {{x: number, y: number, at: number, control: Element, label: string | null}} Tap */

/** The tap that counted last, for as long as another could be its second half. A key press has no place, so two
 * presses are always in the same one. */
export const recentTap = new Store(/** @type {Tap | null} */ (null));

/** Kept apart from the store, whose timer may fire before a busy page has handled a tap that came in time.
 * @type {Tap | null} */
let last = null;

/** @param {Tap} tap */
function repeatsLast({ x, y, at, control, label }) {
  if (!last || at - last.at > DOUBLE_TAP_MS) return false;
  if (control === last.control && control.closest("[data-repeats]")) return false;
  const tallying = [control, last.control].every((each) => each.matches("[data-tallies]"));
  if (tallying && at - last.at >= TALLY_MS) return false;
  return Math.hypot(x - last.x, y - last.y) <= DRIFT_PX || (control === last.control && label === last.label);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  // A click on a sheet's text is no tap on the sheet, which stands for its backdrop.
  if (!control || (control.matches("dialog") && control !== event.target)) return;
  const tap = {
    x: event.clientX,
    y: event.clientY,
    at: event.timeStamp,
    control,
    label: control.textContent,
  };
  if (repeatsLast(tap)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  last = tap;
  recentTap.set(tap);
  setTimeout(() => recentTap.value === tap && recentTap.set(null), DOUBLE_TAP_MS);
}

/** Someone who has typed or moved the focus since means the next tap.
 * @param {KeyboardEvent} event */
function onKey({ key }) {
  if (key === "Enter" || key === " ") return;
  last = null;
  recentTap.set(null);
}

/** A control that is meant to be tapped in bursts, such as a stepper, opts out with `data-repeats`. */
export function ignoreDoubleTaps() {
  document.addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}

/** Whether the second half of a double tap would land on this element.
 * @param {Tap | null} tap
 * @param {Element | null} element */
export function isUnder(tap, element) {
  if (!tap || !element) return false;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return (
    tap.x > left - DRIFT_PX && tap.x < right + DRIFT_PX && tap.y > top - DRIFT_PX && tap.y < bottom + DRIFT_PX
  );
}
