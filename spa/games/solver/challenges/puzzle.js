// Today's puzzle: the way in from the first screen, and this phone's record of results.
import { Loaded } from "../../../components/states.js";
import { Screen } from "../../../components/screen.js";
import { TextBox } from "../../../components/fields.js";
import { call, randomKey } from "../../../lib/api.js";
import { useFetched } from "../../../lib/fetched.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { redirect } from "../../../lib/router.js";
import { updateSaved } from "../../../lib/saved.js";
import { useEffect, useMemo, useState } from "../../../vendor/hooks.js";
import { keptGame, newGame } from "../own-games.js";
import { DIFFICULTIES } from "../rule/suggestions.js";
import { keepPuzzle, puzzleRecord } from "./puzzle-record.js";
import { counts } from "./results.js";

/** The player's own date, so that the puzzle changes at their midnight. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Goes back to today's game, or deals it.
 * @param {string} key Makes a retry count once. */
async function openPuzzle(key) {
  const date = today();
  let game = await keptGame(puzzleRecord()[date]?.session);
  if (game?.session.round || game?.session.redo) return game.session.id;
  const { code, deck } = await call("GET /challenges/daily", { query: { date } });
  game ??= await newGame({ title: say("Daily puzzle"), deck }, key);
  const { id } = game.session;
  keepPuzzle(date, { session: id });
  const access = { id, token: game.token, key: `${key}-round` };
  updateSaved(id, {
    session: await call("POST ~/rounds", { body: { challenge: code, dealt: true } }, access),
  });
  return id;
}

export function Puzzle() {
  const key = useMemo(randomKey, []);
  const game = useFetched(key, () => openPuzzle(key));
  useEffect(() => void (game.data && redirect(`play/${game.data}`)), [game.data]);
  return html`<${Screen} title=${say("Today’s puzzle")} subtitle=${say("Dealing your cards")} game="solver"><${Loaded} from=${game} /><//>`;
}

/** It gives counts and no tracks, since everyone has the same cards.
 * @param {Api.Round} round
 * @param {Api.RoundChallenge} attempt */
function lineToShare(round, attempt) {
  const difficulty = DIFFICULTIES.find(({ value }) => value === round.difficulty)?.label;
  const values = { date: attempt.date ?? "", difficulty: difficulty ?? "", counts: counts(attempt) };
  return attempt.solved
    ? say("Tableside puzzle {date} ({difficulty}): solved. {counts}", values)
    : say("Tableside puzzle {date} ({difficulty}): not solved. {counts}", values);
}

function Record() {
  const results = Object.values(puzzleRecord()).flatMap(({ result }) => result ?? []);
  const title = say("Your puzzles on this phone");
  return html`<h2>${title}</h2>
  <div class="table-scroll results" tabindex="0" role="region" aria-label=${title}><table>
    <thead><tr><th>${say("Difficulty")}</th><th>${say("Played")}</th><th>${say("Solved")}</th><th>${say("Fewest cards")}</th></tr></thead>
    <tbody>${DIFFICULTIES.map(({ value, label }) => {
      const played = results.filter(({ difficulty }) => difficulty === value);
      const cards = played.filter(({ solved }) => solved).map((result) => result.cards);
      return html`<tr><th scope="row">${label}</th><td>${played.length}</td><td>${cards.length}</td>
        <td>${cards.length ? Math.min(...cards) : "–"}</td></tr>`;
    })}</tbody>
  </table></div>`;
}

/** @param {{session: Api.Session, round: Api.Round, attempt: Api.RoundChallenge & {date: string}}} props */
export function PuzzleResult({ session, round, attempt }) {
  const [shown, setShown] = useState(false);
  const { date, solved, cards } = attempt;
  const kept = puzzleRecord()[date];
  // Only the first try of a day counts, since the rule is known after it.
  if (kept?.session === session.id && !kept.result)
    keepPuzzle(date, { result: { difficulty: round.difficulty, solved, cards } });
  const text = lineToShare(round, attempt);
  // Only a secure page can share. Elsewhere the line is shown, selected, to be copied.
  const share = () => ("share" in navigator ? navigator.share({ text }).catch(() => {}) : setShown(true));
  /** @param {import("../../../components/fields.js").FieldEvent} event */
  const select = (event) => event.currentTarget.select();
  return html`<section class="stack tight">
    <${Record} />
    ${
      shown
        ? html`<${TextBox} label=${say("Copy this line. It spoils nothing.")} value=${text} readonly onFocus=${select} />`
        : html`<button class="button" onClick=${share}>${say("Share your result")}</button>`
    }
  </section>`;
}
