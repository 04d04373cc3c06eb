import { IconButton } from "../../../components/icon.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { isolate, joinNames } from "../../../lib/words.js";
import { askingFirst } from "../../../session/seats.js";
import { useTable } from "../../../session/table.js";
import { useState } from "../../../vendor/hooks.js";
import { teamsIn } from "../teams.js";

/** The teams that the next chapter will have. The host can change them on the spot. */
export function NextTeams() {
  const { live, session, game, isHost } = useTable();
  const [changing, setChanging] = useState(false);
  const active = session.players.filter((player) => player.active);
  const teams = teamsIn(game, session.mode);
  if (!teams.length || !active.length) return null;

  /** A team may have clues from a start that was undone.
   * @param {string} player
   * @param {Api.TeamId} team */
  const move = (player, team) =>
    askingFirst((open, expected) =>
      live.write("PATCH ~/players/{}", { at: [player], body: { team, open_secrets: open } }, { expected }),
    );

  /** @param {typeof teams[number]} team
   * @param {number} index */
  function line({ id: team, name: label }, index) {
    const members = active.filter((player) => player.team === team);
    const other = teams[1 - index];
    /** @param {Api.Player} player */
    const mover = ({
      id,
      name,
    }) => html`<button key=${id} class="chip" aria-label=${say("Move {name} to {team}", { name, team: other.name })}
      onClick=${() => move(id, other.id)}>${isolate(name)}</button>`;
    return html`<div>
      <dt class="team-name">${label}</dt>
      <dd class=${changing ? "chips" : ""}>${changing ? members.map(mover) : joinNames(members.map(({ name }) => name))}</dd>
    </div>`;
  }
  return html`<section class="panel next-teams" aria-label=${say("Teams")}>
    <dl>${teams.map(line)}</dl>
    ${
      isHost &&
      html`<${IconButton} icon=${changing ? "check" : "pen"} label=${changing ? say("Keep these teams") : say("Change the teams")}
        onClick=${() => setChanging(!changing)} />`
    }
    ${changing && html`<p class="hint">${say("Tap a name to move that player to the other team.")}</p>`}
  </section>`;
}
