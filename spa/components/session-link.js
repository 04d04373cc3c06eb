import { html } from "../lib/html.js";
import { storedKeys } from "../lib/storage.js";
import { day, isolate, leadersLine, sessionTitle, uncited } from "../lib/words.js";
import { Icon } from "./icon.js";

/** A session of this device, with where it stands. It shows nothing that could spoil a case.
 * @param {{saved: import("../lib/saved.js").Saved, to?: string}} props */
export function SessionLink({ saved: { id, session }, to = "" }) {
  const { scores, players, prompt } = session;
  const result = scores.counted ? leadersLine(scores) : "";
  const names = players.filter((player) => player.active).map((player) => isolate(player.name));
  return html`<a class="row session-link" data-game=${session.game} href="#/play/${id}${to}">
    <span class="spine" aria-hidden="true">${session.game === "solver" ? "S" : "U"}</span>
    <span class="row-text">
      <b>${sessionTitle(session)}</b>
      <small class="clamp">${[day(session.created_at), names.join(", ")].filter(Boolean).join(" · ")}</small>
      <small class="clamp">${to || scores.final ? result || "Nothing scored yet" : uncited(prompt.text)}</small>
      ${storedKeys(`outbox:${id}`).length > 0 && html`<small class="bad">Has moves that are not saved yet</small>`}
    </span>
    <${Icon} name="next" />
  </a>`;
}
