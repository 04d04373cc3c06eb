import { Icon } from "../components/icon.js";
import { html } from "../lib/html.js";
import { moveSeat } from "./seats.js";
import { useTable } from "./table.js";

/** Warns of each phone that holds seats of rival teams, with the server's cures that this phone may send. */
export function MixedPhones() {
  const table = useTable();
  const { live, session, isHost } = table;
  return session.mixed_phones.map(
    (phone) => html`<div key=${phone.device} class="callout warning" role="status">
      <${Icon} name="warning" />
      <div class="stack tight">
        <p>${phone.text}</p>
        ${phone.cures
          .filter(({ device }) => isHost || live.device === phone.device || live.device === device)
          .map(
            ({ label, player, device }) =>
              html`<button class="button" onClick=${() => moveSeat(table, player, device)}>${label}</button>`,
          )}
      </div>
    </div>`,
  );
}
