import { say, sayWith } from "../lib/language.js";
import { html } from "../lib/html.js";
import { playerName } from "../lib/words.js";
import { usePending } from "./pending.js";
import { moveSeat } from "./seats.js";
import { useTable } from "./table.js";

/** The requests for a seat that this phone has made or can answer. */
export function SeatRequests() {
  const table = useTable();
  const { live, session } = table;
  const answered = [
    ...usePending("PUT ~/players/{}/device").map(({ body }) => body.device),
    ...usePending("DELETE ~/seat-requests/{}").map(({ at }) => at[0]),
  ];
  /** @param {{device: string}} request */
  const isOpen = ({ device }) => !answered.includes(device);
  /** @param {string} device */
  const end = (device) => live.write("DELETE ~/seat-requests/{}", { at: [device] });

  /** @param {Api.Session["seat_requests"][number]} request */
  function waiting({ player, device, device_name: phone, text, approvers, opens_a_secret: opens }) {
    if (approvers.some((approver) => approver === live.device)) {
      return html`<div key=${device} class="callout request">
        <p><b>${text}</b></p>
        <button class="chip" onClick=${() => end(device)}>${say("Decline")}</button>
        <button class="chip" onClick=${() => moveSeat(table, player, device, opens)}>${say("Give it to {phone}", { phone })}</button>
      </div>`;
    }
    if (device !== live.device) return null;
    const values = { phone: html`<b>${phone}</b>`, name: playerName(session, player) };
    return html`<div key=${device} class="callout request">
      <p>${sayWith("{phone} has asked for {name}’s seat. The host or that player’s side can agree. If the host’s phone is gone, take over after two minutes.", values)}</p>
      <button class="chip" onClick=${() => live.write("PUT ~/host", { body: {} })}>${say("Take over")}</button>
      <button class="chip" onClick=${() => end(device)}>${say("Stop asking")}</button>
    </div>`;
  }

  const declined = session.declined_requests.filter(isOpen).find(({ device }) => device === live.device);
  return html`
    ${session.seat_requests.filter(isOpen).map(waiting)}
    ${
      declined &&
      html`<div class="callout request">
        <p>${say("Your request for {name}’s seat was declined.", { name: playerName(session, declined.player) })}</p>
        <button class="chip" onClick=${() => end(declined.device)}>${say("Dismiss")}</button>
      </div>`
    }`;
}
