import { engine } from "../lib/engine.js";
import { say } from "../lib/language.js";
import { Icon } from "../components/icon.js";
import { Invitation } from "../components/invitation.js";
import { Sheet } from "../components/sheet.js";
import { html } from "../lib/html.js";
import { listed } from "../lib/words.js";
import { useNotPlaying, WhoAreYou } from "./seat-picker.js";
import { useTable } from "./table.js";

/** @param {{onClose: () => void}} props */
export function InviteSheet({ onClose }) {
  const { live, session, claims } = useTable();
  const [notPlaying] = useNotPlaying(session);
  const elsewhere = session.players.filter(
    ({ active, device }) => active && device && device !== live.device,
  );
  // Until the host has a claim, whoever scans the code could take the host's own seat.
  const unnamed = session.players.length > 0 && !claims.length && !notPlaying;
  return html`<${Sheet} title=${say("Invite phones")} onClose=${onClose}>
    <${Invitation} access=${live.access} beforeCode=${unnamed && html`<${WhoAreYou} /><p class="hint">${say("Tap your name, and the code for the other phones appears.")}</p>`}>
      <div role="status">
        ${
          elsewhere.length > 0 &&
          html`<p class="hint">${say("On other phones: {names}", { names: listed(elsewhere.map(({ name }) => name)) })}</p>`
        }
      </div>
    <//>
  <//>`;
}

/** Offered before the first move, when people are taking out their phones. */
export function InviteButton() {
  const { isHost, open, session } = useTable();
  if (engine || !isHost || session.players.length < 2) return null;
  return html`<button class="button" onClick=${() => open(InviteSheet)}><${Icon} name="code" />${say("Invite phones")}</button>`;
}
