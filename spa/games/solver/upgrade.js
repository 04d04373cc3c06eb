// SOLVER's part of the upgrade of a browser's storage (see spa/upgrade.js).
import { recall, remember, storedKeys } from "../../lib/storage.js";

const ROUND = {
  dealt: false,
  hints: [],
  hints_left: 0,
  hints_seen: 0,
  labels: [],
  hand: null,
  pile: null,
  pile_empty: false,
  plays_after_draw: null,
  judge_seats: null,
  reveal_seats: [],
};

/** Ideas and notes belonged to the phone. Now each Investigator has their own.
 * @param {string} session
 * @param {string} player */
function giveIdeasTo(session, player) {
  for (const key of storedKeys(`draft:${session}/`)) {
    const [, shelf, idea = ""] = key.match(/^([^/]+\/(?:ideas|notes)\/[^/]+)(\/\d{1,6}(?:\/built)?)?$/) ?? [];
    if (!shelf) continue;
    remember(`${shelf}/${player}${idea}`, recall(key, null));
    remember(key, null);
  }
}

/** @param {import("../../lib/saved.js").Saved[]} sessions Changed in place. */
export function upgrade(sessions) {
  for (const { id, session, device } of sessions) {
    const { round } = session;
    Object.assign(session, { unfinished_rounds: [], late_reveal: null, .../** @type {object} */ (session) });
    const held = (/** @type {string} */ seat) =>
      session.players.some((player) => player.id === seat && player.device === device);
    giveIdeasTo(id, round?.investigators.map(({ player }) => player).find(held) ?? "guest");
    // Format 1 kept the wishes for the next round in two drafts.
    const [liked, master] = [`draft:${id}/referee`, `draft:${id}/master-after/${round?.id}`];
    const wishes = { ...recall(liked, {}), master: recall(master, undefined) };
    if (Object.values(wishes).some(Boolean)) remember(`draft:${id}/plan-after/${round?.id}`, wishes);
    for (const key of [liked, master]) remember(key, null);
    if (!round) continue;
    const { deck = session.deck } = round;
    const cards = round.cards.map((card) => ({ ...card, number: card.number ?? card.position }));
    const guesses = round.guesses.map((guess) => ({
      ...guess,
      after_number: guess.after_number ?? guess.after_card,
      waiting: !guess.feedback && !round.outcome,
    }));
    Object.assign(session, { round: { ...ROUND, ...round, deck, cards, guesses } });
  }
}
