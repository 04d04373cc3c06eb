import { say, sayWith } from "../lib/language.js";
import { html } from "../lib/html.js";
import { playerName } from "../lib/words.js";
import { usePending } from "./pending.js";
import { holdsRival, moveSeat, sideOf } from "./seats.js";
import { useTable } from "./table.js";

/** The requests for a seat that this phone has made or can answer. */
export function SeatRequests() {
  const table = useTable();
  const { live, session, isHost } = table;
  const answered = [
    ...usePending("PUT ~/players/{}/device").map(({ body }) => body.device),
    ...usePending("DELETE ~/seat-requests/{}").map(({ at }) => at[0]),
  ];
  return session.seat_requests.map(({ player, device, device_name: phone }) => {
    if (answered.includes(device)) return null;
    const name = playerName(session, player);
    const end = () => live.write("DELETE ~/seat-requests/{}", { at: [device] });
    if (device === live.device) {
      return html`<div key=${device} class="callout request">
        <p>${sayWith("This is {phone}. It has asked for {name}’s seat. The host, or the phone that has the seat, can agree.", { phone: html`<b>${phone}</b>`, name })}</p>
        <button class="chip" onClick=${end}>${say("Stop asking")}</button>
      </div>`;
    }
    if (!(isHost || table.holds([player])) || holdsRival(session, device, player)) return null;
    const side = sideOf(session, player);
    return html`<div key=${device} class="callout request">
      <p><b>${say("{phone} asks for {name}’s seat.", { phone, name })}</b> ${side && say("It opens the secrets of {team}.", { team: side.name })}</p>
      <button class="chip" onClick=${end}>${say("Decline")}</button>
      <button class="chip" onClick=${() => moveSeat(table, player, device)}>${say("Give it to {phone}", { phone })}</button>
    </div>`;
  });
}
