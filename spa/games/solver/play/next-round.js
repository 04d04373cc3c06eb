import { Choice, Select } from "../../../components/fields.js";
import { PointsFormula } from "../../../components/help.js";
import { useDraft } from "../../../lib/draft.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { InviteButton } from "../../../session/invite-sheet.js";
import { field, MoveButton, Reasons } from "../../../session/move-button.js";
import { usePending } from "../../../session/pending.js";
import { PlayersSheet } from "../../../session/players-sheet.js";
import { useTable } from "../../../session/table.js";
import { DeckChoice } from "../decks/setup-options.js";
import { isPractice } from "../practice.js";
import { DIFFICULTIES } from "../rule/suggestions.js";

/** @type {Record<string, {label: string, hint: string}>} */
const REFEREES = {
  master: {
    label: say("The Master"),
    hint: say("The Master judges every card and guess. The app only keeps track."),
  },
  assisted: {
    label: say("The app"),
    hint: say("The Master gives the app a rule. It judges, and the Master can overrule it."),
  },
  computer: {
    label: say("Computer Master"),
    hint: say("The computer picks a rule that nobody can see, and everyone investigates."),
  },
};

export const CARDS = [
  { value: false, label: say("My own") },
  { value: true, label: say("Dealt by the app") },
];

/** The server's plan for the next round, with what has been changed on this phone since the last one. */
function usePlan() {
  const table = useTable();
  const { id, round, players, next_round: plan } = table.session;
  /** @type {{referee?: string, master?: string, difficulty?: Api.Difficulty, dealt?: boolean}} */
  const unchanged = {};
  const [wish, setWish] = useDraft(`${id}/plan-after/${round?.id}`, unchanged);
  const offered = table.actions("start_round");
  const enabled = offered.filter((action) => action.enabled);
  /** @param {string | undefined} referee */
  const judgedBy = (referee) => enabled.find((each) => field(each, "referee") === referee);
  const action = judgedBy(wish.referee) ?? judgedBy(plan?.referee) ?? offered.at(0);
  const referee = action && field(action, "referee");
  const masters = players.filter((player) => plan?.masters.includes(player.id));
  const master = masters.find((player) => player.id === wish.master)?.id ?? plan?.master ?? undefined;
  const dealt = (plan?.can_deal && (wish.dealt ?? plan.dealt)) || undefined;
  /** @type {Api.Extra} */
  const extra =
    referee === "computer" ? { difficulty: wish.difficulty ?? plan?.difficulty, dealt } : { master };
  /** @param {typeof wish} changes */
  const change = (changes) => setWish({ ...wish, ...changes });
  return { action, enabled, referee, masters, extra, change };
}

/** What is left to do, for the Master who is chosen on this phone. The result itself stands above it. */
export function usePromptAfterResult() {
  const { session } = useTable();
  const { next_round: plan, prompt, round } = session;
  const { action, referee = plan?.referee, extra } = usePlan(); // A watching phone has no action.
  if (prompt.code === "match_over") return round?.reveal_prompt ?? say("That was the last round.");
  if (round?.challenge?.sealed && round.outcome) return round.reveal_prompt ?? undefined;
  if (action && !action.enabled) return undefined;
  if (plan && round && (isPractice(session) || (round.challenge && referee === "computer")))
    return say("Another round?");
  const chosen = referee === "computer" ? null : (extra.master ?? null);
  return plan?.prompts.find(({ master }) => master === chosen)?.text;
}

/** Adds or changes the deck for the rounds to come. */
function NextDeck() {
  const { session, deck, live } = useTable();
  const queued = usePending("PATCH ~")
    .filter(({ body }) => body.deck !== undefined)
    .at(-1);
  /** @param {string} id */
  const use = (id) =>
    live.write("PATCH ~", { body: { deck: id || null } }, { label: say("The change of deck") });
  /** After a round it opens at the foot of the screen, behind the dock.
   * @param {{currentTarget: HTMLDetailsElement}} event */
  const reveal = ({ currentTarget: box }) => box.open && box.scrollIntoView({ block: "nearest" });
  return html`<details onToggle=${reveal}>
    <summary>${session.deck ? say("Deck: {name}", { name: deck?.name ?? "…" }) : say("Add a deck")}</summary>
    <${DeckChoice} form=${{ deck: (queued ? queued.body.deck : session.deck) ?? "" }} session=${session.id}
      change=${(/** @type {{deck: string}} */ chosen) => use(chosen.deck)} />
  </details>`;
}

export function NextRound() {
  const { session, game, isHost, plays, open } = useTable();
  const { action, enabled, referee, masters, extra, change } = usePlan();
  const first = !session.round;
  return html`
    ${first && !isPractice(session) && html`<${InviteButton} />`}
    ${isHost && action && !action.enabled && html`<button class="button" onClick=${() => open(PlayersSheet)}>${say("Add a player")}</button>`}
    ${
      first &&
      html`<section class="felt stack">
      <h2>${say("Before round 1")}</h2>
      <ol class="steps">${game?.how_to_play.slice(0, 2).map((step) => html`<li>${step}</li>`)}</ol>
    </section>`
    }
    ${first && game && html`<${PointsFormula} game=${game} mode=${session.mode} chosen=${session.house_rules} />`}
    ${plays && session.next_round && html`<${NextDeck} />`}
    ${
      enabled.length > 1 &&
      html`<${Choice} label=${say("Who judges the next round?")} value=${referee} hint=${REFEREES[referee]?.hint}
      options=${enabled.map((each) => field(each, "referee")).map((value) => ({ value, label: REFEREES[value]?.label }))}
      onValue=${(/** @type {string} */ value) => change({ referee: value })} />`
    }
    ${
      action?.enabled &&
      (referee === "computer"
        ? html`<${Choice} label=${say("How hard a rule?")} options=${DIFFICULTIES} value=${extra.difficulty}
          onValue=${(/** @type {Api.Difficulty} */ difficulty) => change({ difficulty })} />`
        : html`<${Select} label=${say("Next Master")} options=${masters.map(({ id, name }) => ({ value: id, label: name }))}
          value=${extra.master} onValue=${(/** @type {string} */ master) => change({ master })} />`)
    }
    ${
      referee === "computer" &&
      session.next_round?.can_deal &&
      html`<${Choice} label=${say("Which cards?")} options=${CARDS} value=${Boolean(extra.dealt)}
        onValue=${(/** @type {boolean} */ dealt) => change({ dealt })} />`
    }`;
}

/** @param {{look: string}} props */
export function StartRound({ look }) {
  const { action, extra } = usePlan();
  return (
    action &&
    html`<${Reasons} actions=${[action]} /><${MoveButton} action=${action} extra=${extra} look=${look} />`
  );
}
