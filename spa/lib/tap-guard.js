import { Store } from "./store.js";

// Shorter than anyone needs to pick a next move, longer than a finger's bounce.
const AFTER_OWN_TAP_MS = 250;
// About the time it takes to notice a change and hold back a tap that is already on its way.
const AFTER_OTHERS_MOVE_MS = 600;

/** Says when the move buttons have only just changed meaning, and a tap was likely meant for the old ones.
 * @extends {Store<"own" | "other" | null>} */
export class TapGuard extends Store {
  #timer = 0;

  constructor() {
    super(null);
  }

  /** The time runs from the tap, not from the server's answer, so fast play never waits for both. */
  tapped() {
    this.#raise("own", AFTER_OWN_TAP_MS);
  }

  movedElsewhere() {
    this.#raise("other", AFTER_OTHERS_MOVE_MS);
  }

  /** @param {"own" | "other"} cause
   * @param {number} duration */
  #raise(cause, duration) {
    clearTimeout(this.#timer);
    this.set(cause);
    this.#timer = setTimeout(() => this.set(null), duration);
  }
}
