// A challenge's ranking, for a projector and for each table's phone.
import { Icon } from "../../../components/icon.js";
import { call } from "../../../lib/api.js";
import { html } from "../../../lib/html.js";
import { say, sayCount } from "../../../lib/language.js";
import { usePolled } from "../../../lib/polled.js";

/** @param {string} code */
export function useResults(code) {
  return usePolled(code, () => call("GET /challenges/{}/results", { at: [code] }));
}

/** @param {{cards: number, hints: number, guesses: number}} attempt */
export function counts({ cards, hints, guesses }) {
  return [
    sayCount("{count} card", "{count} cards", cards),
    sayCount("{count} hint", "{count} hints", hints),
    sayCount("{count} guess", "{count} guesses", guesses),
  ].join(", ");
}

/** @param {Api.ChallengeResult} result */
function status({ solved, finished }) {
  return solved ? say("Solved") : finished ? say("Not solved") : say("In play");
}

/** @param {{items: Api.ChallengeResult[], ours?: string}} props `ours` is the id of this table's round. */
export function Ranking({ items, ours }) {
  if (!items.length) return html`<p class="hint">${say("No table has entered yet.")}</p>`;
  return html`<ol class="ranking" aria-label=${say("Tables")}>
    ${items.map(
      (result) => html`<li class=${result.solved ? "solved" : ""} aria-current=${result.round === ours}>
        <b class="place">${result.rank === 1 ? html`<${Icon} name="crown" /><span class="unseen">1</span>` : result.rank}</b>
        <bdi class="clamp">${result.title}</bdi>
        <span class="status">${status(result)}</span>
        <small>${result.round === ours && html`<b>${say("Your table")}</b> · `}${counts(result)}</small>
      </li>`,
    )}
  </ol>`;
}

/** @param {{rule: string | null}} props */
export function RevealedRule({ rule }) {
  return (
    rule &&
    html`<p class="secret-rule"><small>${say("The rule")}</small><span class="written" dir="auto">${rule}</span></p>`
  );
}
