import { IconButton } from "../../components/icon.js";
import { html } from "../../lib/html.js";
import { isolate, joinNames, TEAMS } from "../../lib/words.js";
import { useTable } from "../../session/table.js";
import { useState } from "../../vendor/hooks.js";

/** The teams that the next chapter will have. The host can change them on the spot. */
export function NextTeams() {
  const { live, session, isHost } = useTable();
  const [changing, setChanging] = useState(false);
  const active = session.players.filter((player) => player.active);
  if (session.mode !== "teams" || !active.length) return null;

  /** @param {typeof TEAMS[number]} team
   * @param {number} index */
  function line({ value, label }, index) {
    const members = active.filter((player) => player.team === value);
    const other = TEAMS[1 - index];
    /** @param {Api.Player} player */
    const mover = ({
      id,
      name,
    }) => html`<button key=${id} class="chip" aria-label="Move ${name} to ${other.label}"
      onClick=${() => live.write("PATCH ~/players/{}", { at: [id], body: { team: other.value } })}>${isolate(name)}</button>`;
    return html`<div>
      <dt class="team-name">${label}</dt>
      <dd class=${changing ? "chips" : ""}>${changing ? members.map(mover) : joinNames(members.map(({ name }) => name))}</dd>
    </div>`;
  }
  return html`<section class="panel next-teams" aria-label="Teams">
    <dl>${TEAMS.map(line)}</dl>
    ${
      isHost &&
      html`<${IconButton} icon=${changing ? "check" : "pen"} label=${changing ? "Keep these teams" : "Change the teams"}
        onClick=${() => setChanging(!changing)} />`
    }
    ${changing && html`<p class="hint">Tap a name to move that player to the other team.</p>`}
  </section>`;
}
