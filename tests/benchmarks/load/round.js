// What both servers are asked to log: a round of SOLVER at a table of six.

export const NAMES = ["Ana", "Ben", "Cai", "Dee", "Eve", "Fay"];

/** The opening card, then a card and a draw in turn, up to the 25th card. */
export const MOVES = [{ track: "main" }];
for (let card = 2; card <= 25; card++) {
  MOVES.push({ track: card % 3 ? "main" : "error" });
  if (card < 25) MOVES.push({ type: "draw" });
}

/** Tells when every phone at a table shows a revision. */
export class Phones {
  #showing = NAMES.map(() => -1);
  #waiting = null;

  show(phone, revision) {
    this.#showing[phone] = revision;
    if (this.#waiting && Math.min(...this.#showing) >= this.#waiting.revision) this.#waiting.resolve();
  }

  /** Resolves to the milliseconds from now until the last phone gets there. */
  allShow(revision) {
    const start = performance.now();
    return new Promise((resolve) => {
      this.#waiting = { revision, resolve: () => resolve(performance.now() - start) };
      this.show(0, this.#showing[0]);
    });
  }
}
