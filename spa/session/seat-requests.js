import { say, sayWith } from "../lib/language.js";
import { html } from "../lib/html.js";
import { playerName } from "../lib/words.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { usePending } from "./pending.js";
import { moveSeat } from "./seats.js";
import { useTable } from "./table.js";
import { TakeOverButton } from "./take-over.js";

/** @typedef {Api.Session["seat_requests"][number]} Request */

// A question turns up unannounced, on top of other buttons. A tap within this time was meant for one of those.
const READING_MS = 1000;

/** @param {{request: Request, onDecline: () => void}} props */
function Question({
  request: { player, device, device_name: phone, text, opens_a_secret: opens },
  onDecline,
}) {
  const table = useTable();
  const [read, setRead] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setRead(text), READING_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return html`<div class="callout request">
    <p><b>${text}</b></p>
    <button class="chip" disabled=${read !== text} onClick=${onDecline}>${say("Decline")}</button>
    <button class="chip" disabled=${read !== text} onClick=${() => moveSeat(table, player, device, opens)}>
      ${say("Give it to {phone}", { phone })}</button>
  </div>`;
}

/** The request for a seat that this phone has made, or the first that it can answer. Two would not fit. */
export function SeatRequests() {
  const { live, session } = useTable();
  const answered = [
    ...usePending("PUT ~/players/{}/device").map(({ body }) => body.device),
    ...usePending("DELETE ~/seat-requests/{}").map(({ at }) => at[0]),
  ];
  /** @param {{device: string}} request */
  const isOpen = ({ device }) => !answered.includes(device);
  /** @param {string} device */
  const end = (device) => live.write("DELETE ~/seat-requests/{}", { at: [device] });

  /** @param {Request} request */
  function waiting({ player, device, device_name: phone }) {
    const values = { phone: html`<b>${phone}</b>`, name: playerName(session, player) };
    return html`<div class="callout request">
      <p>${sayWith("{phone} has asked for {name}’s seat. The host or that player’s side can agree. If the host’s phone is gone, take over after two minutes.", values)}</p>
      <${TakeOverButton} look="chip">${say("Take over")}<//>
      <button class="chip" onClick=${() => end(device)}>${say("Stop asking")}</button>
    </div>`;
  }

  const open = session.seat_requests.filter(isOpen);
  const asked = open.find(({ approvers }) => approvers.some((approver) => approver === live.device));
  const own = open.find(({ device }) => device === live.device);
  const declined = session.declined_requests.filter(isOpen).find(({ device }) => device === live.device);
  return html`
    ${asked ? html`<${Question} request=${asked} onDecline=${() => end(asked.device)} />` : own && waiting(own)}
    ${
      declined &&
      html`<div class="callout request">
        <p>${say("Your request for {name}’s seat was declined.", { name: playerName(session, declined.player) })}</p>
        <button class="chip" onClick=${() => end(declined.device)}>${say("Dismiss")}</button>
      </div>`
    }`;
}
