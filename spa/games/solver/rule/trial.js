// An idea, tried against the cards on the table. It is sent without a token, so the session learns nothing of it.
import { call } from "../../../lib/api.js";
import { useFetched } from "../../../lib/fetched.js";
import { say, sayCount } from "../../../lib/language.js";
import { joinNames } from "../../../lib/words.js";
import { asRule } from "./rule-draft.js";
import { useSettled } from "../play/settled.js";

const MOST_NAMED = 4;

/** @typedef {Pick<Api.Result<"POST /rules/trials">, "fits" | "misfits" | "judged">} Trial */

/** Whether the app tries ideas and guesses against a round's cards.
 * @param {Api.Session} session
 * @param {Api.Round} round */
export const triesIdeas = (session, round) => Boolean(round.deck && session.house_rules.aids);

/** @param {Api.Round} round */
const tableOf = ({ deck, cards }) => ({
  deck: String(deck),
  plays: cards.map(({ card, track }) => ({ card, track })),
});

/** Tried again whenever a card lands or is corrected.
 * @param {Api.Round} round
 * @param {string} home
 * @param {string} text */
export function useTrial(round, home, text) {
  const rule = asRule(home, text);
  const paused = useSettled(text) === text;
  const body = { ...tableOf(round), ...rule };
  const ready = text.trim() && (paused || rule.formula);
  return useFetched(ready ? JSON.stringify(body) : null, () => call("POST /rules/trials", { body }));
}

/** The same for several ideas, in order.
 * @param {Api.Round} round
 * @param {{home: string, text: string}[]} ideas */
export function useTrials(round, ideas) {
  const body = {
    ...tableOf(round),
    ideas: ideas.map(({ home, text }) => asRule(home, text)),
  };
  return useFetched(ideas.length ? JSON.stringify(body) : null, () =>
    call("POST /rules/trial-batches", { body }),
  );
}

/** The same for formulas, if there is a round to try them on.
 * @param {Api.Round | undefined} round
 * @param {readonly {formula: import("./rule-draft.js").Formula}[]} rules */
export function useFits(round, rules) {
  const body = round && {
    ...tableOf(round),
    ideas: rules.map(({ formula }) => ({ formula })),
  };
  return useFetched(body?.plays.length ? JSON.stringify(body) : null, () =>
    call("POST /rules/trial-batches", {
      body: /** @type {NonNullable<typeof body>} */ (body),
    }),
  );
}

/** @param {Api.Round} round
 * @param {readonly number[]} positions */
export function cardNumbers({ cards }, positions) {
  return joinNames(positions.map((position) => String(cards[position - 1]?.number)));
}

/** @param {Api.Round} round
 * @param {Trial} trial */
export function verdict(round, { fits, misfits, judged }) {
  const skipped = round.cards.length - judged;
  if (!judged)
    return skipped
      ? say("Name the cards on the tracks, and it can be tried.")
      : say("No card has been played yet.");
  const sentences = [say("Fits {fits} of {total}.", { fits, total: judged })];
  const numbers = cardNumbers(round, misfits);
  if (misfits.length > MOST_NAMED)
    sentences.push(sayCount("It fails on {count} card.", "It fails on {count} cards.", misfits.length));
  else if (misfits.length)
    sentences.push(
      sayCount("It fails on card {numbers}.", "It fails on cards {numbers}.", misfits.length, { numbers }),
    );
  if (skipped)
    sentences.push(
      sayCount("Unnamed cards leave {count} untried.", "Unnamed cards leave {count} untried.", skipped),
    );
  return sentences.join(" ");
}
