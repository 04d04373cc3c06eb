import { Choice } from "../../../components/fields.js";
import { Icon } from "../../../components/icon.js";
import { Sheet } from "../../../components/sheet.js";
import { Callout } from "../../../components/states.js";
import { useDraft } from "../../../lib/draft.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { ruleText } from "../../../lib/reference.js";
import { InviteButton } from "../../../session/invite-sheet.js";
import { LinkStatus } from "../../../session/link-status.js";
import { field, GuardedButton, MoveButton } from "../../../session/move-button.js";
import { useTable } from "../../../session/table.js";
import { useLayoutEffect } from "../../../vendor/hooks.js";
import { ChapterDeck } from "./deck-helper.js";
import { NextTeams } from "./next-teams.js";
import { Result } from "../marking/result.js";

/** The chapter that the table is about to start, and its first lead. */
function usePlan() {
  const table = useTable();
  const { id, chapter, players } = table.session;
  const [wanted, setWanted] = useDraft(`${id}/after/${chapter?.id}`, { number: 0, lead: "" });
  /** @type {number[]} */
  const numbers = table.actions("score_chapter").map((action) => field(action, "number"));
  const active = players.filter((player) => player.active);
  return {
    numbers,
    active,
    number: numbers.find((number) => number === wanted.number) ?? numbers.at(0),
    lead: (active.find((player) => player.id === wanted.lead) ?? active.at(0))?.id,
    change: (/** @type {Partial<typeof wanted>} */ changes) => setWanted({ ...wanted, ...changes }),
  };
}

function Preparation() {
  const { game, session } = useTable();
  const { numbers, number, active, lead, change } = usePlan();
  if (!number) return null;
  // It comes last, so that the deck to build and the warning about its envelope are in view.
  const leadChoice =
    active.length > 1 &&
    html`<${Choice} label=${say("First lead")} value=${lead} hint=${game && ruleText(game, "U7")}
      options=${active.map(({ id, name }) => ({ value: id, label: name }))}
      onValue=${(/** @type {string} */ id) => change({ lead: id })} />`;
  return html`
    <${NextTeams} />
    ${
      active.length > 0 &&
      html`<section class="panel file stack">
      <h2 class="headline">${say("Chapter {number}", { number })}</h2>
      <${ChapterDeck} box=${session.deck} number=${number} />
    </section>`
    }
    ${leadChoice}
    ${
      numbers.length > 1 &&
      html`<${Choice} label=${say("Chapter to play")} value=${number} options=${numbers.map((value) => ({ value, label: value }))}
      onValue=${(/** @type {number} */ value) => change({ number: value })} />`
    }
    ${game && number !== numbers[0] && html`<${Callout}>${ruleText(game, "H7")}<//>`}`;
}

function StartButtons() {
  const table = useTable();
  const { number, lead } = usePlan();
  /** @param {Api.Action["kind"]} kind */
  const offered = (kind) =>
    table.actions(kind).find((action) => action.enabled && field(action, "number") === number);
  const [start, score] = [offered("start_chapter"), offered("score_chapter")];
  return html`<div class="buttons">
    ${score && html`<${MoveButton} action=${score} look=${start ? "" : "primary"}>${start ? say("Just score") : score.label}<//>`}
    ${start && html`<${MoveButton} action=${start} extra=${{ lead }} look="primary wide" />`}
  </div>`;
}

/** A later chapter starts only from here. Under the last result, the warning about its envelope would go unread.
 * @param {{onClose: () => void}} props */
function NextChapterSheet({ onClose }) {
  const { live } = useTable();
  const { number } = usePlan();
  useLayoutEffect(() => {
    if (!number) onClose();
  }, [number]);
  const footer = html`<${LinkStatus} live=${live} /><${StartButtons} />`;
  return html`<${Sheet} full title=${say("The next chapter")} onClose=${onClose} footer=${footer}><${Preparation} /><//>`;
}

/** @param {{chapter: Api.Chapter | null}} props */
export function BetweenChapters({ chapter }) {
  return chapter ? html`<${Result} chapter=${chapter} />` : html`<${InviteButton} /><${Preparation} />`;
}

/** @param {{chapter: Api.Chapter | null}} props */
export function StartMoves({ chapter }) {
  const { session, open } = useTable();
  const { number } = usePlan();
  if (!chapter) return html`<${StartButtons} />`;
  if (session.scores.final) {
    return html`<a class="button primary" href="#/play/${session.id}/history"><${Icon} name="chart" />${say("Open the case file")}</a>`;
  }
  return (
    number &&
    html`<${GuardedButton} look="primary" onTap=${() => open(NextChapterSheet)}>${say("Set up chapter {number}", { number })}<//>`
  );
}
