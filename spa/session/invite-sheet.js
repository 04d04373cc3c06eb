import { say } from "../lib/language.js";
import { Icon } from "../components/icon.js";
import { Invitation } from "../components/invitation.js";
import { Sheet } from "../components/sheet.js";
import { html } from "../lib/html.js";
import { listed, playerName } from "../lib/words.js";
import { useTable } from "./table.js";

/** @param {{onClose: () => void}} props */
export function InviteSheet({ onClose }) {
  const { live, session, seats } = useTable();
  const free = seats.filter((player) => player.active && player.claimable);
  const elsewhere = session.players.filter(
    (player) => player.active && player.device && !seats.includes(player),
  );
  /** @param {Api.Player} player */
  const keep = (player) =>
    live.write("PUT ~/players/{}/device", { at: [player.id], body: { keep: true, with_team: true } });
  return html`<${Sheet} title=${say("Invite phones")} onClose=${onClose}>
    <${Invitation} access=${live.access}>
      <div role="status">
        ${
          elsewhere.length > 0 &&
          html`<p class="hint">${say("On other phones: {names}", { names: listed(elsewhere.map(({ name }) => name)) })}</p>`
        }
      </div>
      ${
        free.length > 0 &&
        html`<h3>${say("Which seat is yours?")}</h3>
        <p class="hint">${say("Keep it, so that nobody who joins can take it.")}</p>
        <div class="chips">
          ${free.map(
            (player) => html`<button key=${player.id} class="chip" onClick=${() => keep(player)}>
              ${say("Keep {name}", { name: playerName(session, player.id) })}</button>`,
          )}
        </div>`
      }
    <//>
  <//>`;
}

/** Offered before the first move, when people are taking out their phones. */
export function InviteButton() {
  const { isHost, open, session } = useTable();
  if (!isHost || session.players.length < 2) return null;
  return html`<button class="button" onClick=${() => open(InviteSheet)}><${Icon} name="code" />${say("Invite phones")}</button>`;
}
