import { Choice, Select } from "../../components/fields.js";
import { PointsFormula } from "../../components/help.js";
import { useDraft } from "../../lib/draft.js";
import { html } from "../../lib/html.js";
import { InviteButton } from "../../session/invite-sheet.js";
import { field, MoveButton, Reasons } from "../../session/move-button.js";
import { PlayersSheet } from "../../session/players-sheet.js";
import { useTable } from "../../session/table.js";
import { DIFFICULTIES } from "./suggestions.js";

/** @type {Record<string, {label: string, hint: string}>} */
const REFEREES = {
  master: { label: "The Master", hint: "The Master judges every card and guess. The app only keeps track." },
  assisted: {
    label: "The app",
    hint: "The Master gives the app a rule. It judges, and the Master can overrule it.",
  },
  computer: {
    label: "Computer Master",
    hint: "The computer picks a rule that nobody can see, and everyone investigates.",
  },
};

/** How the table wants the next round. The referee and the difficulty carry over; the Master does not. */
function usePlan() {
  const table = useTable();
  const { id, round, players } = table.session;
  const [liked, setLiked] = useDraft(`${id}/referee`, {
    referee: "",
    difficulty: /** @type {Api.Difficulty} */ ("easy"),
  });
  const [master, setMaster] = useDraft(`${id}/master-after/${round?.id}`, "");
  const offered = table.actions("start_round");
  const enabled = offered.filter((action) => action.enabled);
  const action =
    enabled.find((each) => field(each, "referee") === liked.referee) ?? enabled.at(0) ?? offered.at(0);
  const referee = action && field(action, "referee");
  const active = players.filter((player) => player.active);
  const chosen = active.find((player) => player.id === master)?.id;
  /** @type {Api.Extra} */
  const extra = referee === "computer" ? { difficulty: liked.difficulty } : chosen ? { master: chosen } : {};
  /** @param {Partial<typeof liked>} changes */
  const change = (changes) => setLiked({ ...liked, ...changes });
  return { action, enabled, referee, active, extra, change, setMaster };
}

export function NextRound() {
  const { session, game, isHost, open } = useTable();
  const { action, enabled, referee, active, extra, change, setMaster } = usePlan();
  const first = !session.round;
  const due = action && field(action, "master");
  const masters = active.map(({ id, name }) => ({ value: id, label: name }));
  return html`
    ${first && html`<${InviteButton} />`}
    ${isHost && action && !action.enabled && html`<button class="button" onClick=${() => open(PlayersSheet)}>Add a player</button>`}
    ${
      first &&
      html`<section class="felt stack">
      <h2>Before round 1</h2>
      <ol class="steps">${game?.how_to_play.slice(0, 2).map((step) => html`<li>${step}</li>`)}</ol>
    </section>`
    }
    ${first && game && html`<${PointsFormula} game=${game} mode=${session.mode} chosen=${session.house_rules} />`}
    ${
      enabled.length > 1 &&
      html`<${Choice} label="Who judges the next round?" value=${referee} hint=${REFEREES[referee]?.hint}
      options=${enabled.map((each) => field(each, "referee")).map((value) => ({ value, label: REFEREES[value]?.label }))}
      onValue=${(/** @type {string} */ value) => change({ referee: value })} />`
    }
    ${
      action?.enabled &&
      (referee === "computer"
        ? html`<${Choice} label="How hard a rule?" options=${DIFFICULTIES} value=${extra.difficulty}
          onValue=${(/** @type {Api.Difficulty} */ difficulty) => change({ difficulty })} />`
        : html`<${Select} label="Next Master" options=${masters} value=${extra.master ?? due} onValue=${setMaster} />`)
    }`;
}

export function StartRound() {
  const { action, extra } = usePlan();
  return (
    action &&
    html`<${Reasons} actions=${[action]} /><${MoveButton} action=${action} extra=${extra} look="primary large" />`
  );
}
