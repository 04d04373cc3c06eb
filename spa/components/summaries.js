// Sessions that this phone need not be in, as the owner's page and a group list them.
import { gameEntry } from "../games/registry.js";
import { list } from "../lib/api.js";
import { html } from "../lib/html.js";
import { locale, say } from "../lib/language.js";
import { useSummaries } from "../lib/polled.js";
import { useReference } from "../lib/reference.js";
import { leadersLine, listed } from "../lib/words.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { TextField } from "./fields.js";
import { Empty, Loaded } from "./states.js";

/** @typedef {import("../lib/polled.js").Summary} Summary */

const TYPING_PAUSE_MS = 300;

/** @param {string} time */
export function moment(time) {
  return new Date(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
}

/** Which chapter or round a game has reached.
 * @param {Summary} summary */
export function stage({ game, number, in_play: inPlay }) {
  return game && number ? gameEntry(game).stage(number, inPlay) : "";
}

/** Enough to tell two games apart, and nothing that could spoil a case.
 * @param {{summary: Summary, mode?: string, leaders?: boolean}} props */
export function SummaryLines({ summary, mode, leaders = true }) {
  const { title, game, players, scores, created_at: began } = summary;
  const kind = [title && game && gameEntry(game).name, mode];
  const state = [stage(summary), leaders && scores?.counted && leadersLine(scores)];
  return [kind, [began && moment(began)], [listed(players)], state].map(
    (line) => html`<small>${line.filter(Boolean).join(" · ")}</small>`,
  );
}

/** A live list with a search box.
 * @param {{of: {id?: string, token?: string}, empty: string,
 *   children: (summary: Summary, extras: {mode?: string, copy: boolean, refresh: () => void}) => Children, look: string}} props */
export function SummaryList({ of, empty, look, children }) {
  const [typed, setTyped] = useState("");
  const [words, setWords] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setWords(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const found = useSummaries(of, { q: words || undefined });
  const games = useReference("games", () => list("GET /games", {})).data;
  const items = found.data?.items;
  /** @param {Summary} summary */
  const modeOf = ({ game, mode }) =>
    games?.find(({ id }) => id === game)?.modes.find(({ id }) => id === mode)?.name;
  /** @param {Summary} summary
   * @param {number} index Older ones follow it. */
  const isCopy = ({ origin }, index) =>
    Boolean(origin && items?.slice(index + 1).some((older) => older.origin === origin));
  if (items?.length === 0 && !typed && !words) return html`<${Empty} icon="cards" title=${empty} />`;
  return html`
    <${TextField} quiet type="search" label=${say("Search by title or player")} placeholder=${say("Search by title or player")}
      value=${typed} onValue=${setTyped} />
    <${Loaded} from=${found} />
    <p class="hint" role="status">${items?.length === 0 && say("No game has those words in its title or players.")}</p>
    <ul class=${look}>
      ${items?.map((summary, index) => children(summary, { mode: modeOf(summary), copy: isCopy(summary, index), refresh: found.refresh }))}
    </ul>
    ${found.data?.next && html`<button class="button" onClick=${found.more}>${say("Show older games")}</button>`}`;
}
