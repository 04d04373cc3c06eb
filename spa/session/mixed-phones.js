import { Icon } from "../components/icon.js";
import { html } from "../lib/html.js";
import { useTable } from "./table.js";

/** Warns of each phone that holds seats of rival teams, with the server's cures that this phone may send. */
export function MixedPhones() {
  const { live, session, isHost } = useTable();
  /** @type {{device: string, text: string, cures: {label: string, player: string, device: string}[]}[]} */
  const mixed = /** @type {any} */ (session).mixed_phones ?? [];
  return mixed.map(
    (phone) => html`<div key=${phone.device} class="callout warning" role="status">
      <${Icon} name="warning" />
      <div class="stack tight">
        <p>${phone.text}</p>
        ${phone.cures
          .filter(({ device }) => isHost || live.device === phone.device || live.device === device)
          .map(({ label, player, device }) => {
            const body = /** @type {any} */ ({ device, with_team: true });
            const cure = () => live.write("PUT ~/players/{}/device", { at: [player], body }, { label });
            return html`<button class="button" onClick=${cure}>${label}</button>`;
          })}
      </div>
    </div>`,
  );
}
