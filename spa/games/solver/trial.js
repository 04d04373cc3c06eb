// An idea, tried against the cards on the table. It is sent without a token, so the session learns nothing of it.
import { call } from "../../lib/api.js";
import { useFetched } from "../../lib/fetched.js";
import { joinNames } from "../../lib/words.js";
import { asRule } from "./rule-draft.js";
import { useSettled } from "./settled.js";

const MOST_NAMED = 4;

/** @typedef {Pick<Api.Result<"POST /rules/trials">, "fits" | "misfits" | "judged">} Trial */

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
  const body = { ...tableOf(round), ideas: ideas.map(({ home, text }) => asRule(home, text)) };
  return useFetched(ideas.length ? JSON.stringify(body) : null, () =>
    call("POST /rules/trial-batches", { body }),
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
    return skipped ? "Name the cards on the tracks, and it can be tried." : "No card has been played yet.";
  const sentences = [`Fits ${fits} of ${judged}.`];
  if (misfits.length === 1) sentences.push(`It fails on card ${cardNumbers(round, misfits)}.`);
  else if (misfits.length > MOST_NAMED) sentences.push(`It fails on ${misfits.length} cards.`);
  else if (misfits.length) sentences.push(`It fails on cards ${cardNumbers(round, misfits)}.`);
  if (skipped) sentences.push(`Unnamed cards leave ${skipped} untried.`);
  return sentences.join(" ");
}
