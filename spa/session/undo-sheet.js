import { locale, say, sayWith } from "../lib/language.js";
import { Icon } from "../components/icon.js";
import { Sheet } from "../components/sheet.js";
import { Waiting } from "../components/states.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { joinNames, playerName } from "../lib/words.js";
import { useState } from "../vendor/hooks.js";
import { GuardedButton } from "./move-button.js";
import { useTable } from "./table.js";

const RECENT = 6;

/** @param {{way: "undo" | "redo", onClose: () => void}} props */
function Step({ way, onClose }) {
  const table = useTable();
  const { session, live } = table;
  const right = way === "undo" ? session.undo_right : session.redo_right;
  if (!session[way] || !right) return null;
  const allowed = (!right.host || table.isHost) && table.holds(right.seats);
  const move = session[way];
  const names = joinNames((right.seats ?? []).map((id) => playerName(session, id)));
  const [label, forHost, forSeats] =
    way === "undo"
      ? [
          say("Undo: {move}", { move }),
          say("That move is for the host to undo."),
          say("That move is for {names} to undo.", { names }),
        ]
      : [
          say("Redo: {move}", { move }),
          say("That move is for the host to redo."),
          say("That move is for {names} to redo.", { names }),
        ];
  function take() {
    live.write(way === "undo" ? "POST ~/undo" : "POST ~/redo", {}, { checked: true, blocking: true, label });
    onClose();
  }
  return html`
    <${GuardedButton} look="spread ${way === "undo" ? "primary" : ""}" off=${!allowed} onTap=${take}>
      <${Icon} name=${way} /><span>${label}</span>
    <//>
    ${!allowed && html`<p class="hint">${right.host ? forHost : forSeats}</p>`}`;
}

/** @param {{isAtItsStart?: (session: Api.Session) => boolean, onClose: () => void}} props */
export function UndoSheet({ isAtItsStart, onClose }) {
  const { live, session } = useTable();
  const [whole, setWhole] = useState(false);
  const since = whole ? undefined : Math.max(0, session.revision - 5 * RECENT);
  const log = useFetched(
    "log",
    () => live.list("GET ~/log", { query: { since } }),
    `${session.revision} ${whole}`,
  );
  const lines = whole ? log.data : log.data?.slice(-RECENT);
  const footer = html`<${Step} way="redo" onClose=${onClose} />
    ${!isAtItsStart?.(session) && html`<${Step} way="undo" onClose=${onClose} />`}`;
  return html`<${Sheet} title=${say("Latest moves")} onClose=${onClose} footer=${footer}>
    ${
      lines
        ? html`
          ${!whole && session.revision > RECENT && html`<button class="button quiet" onClick=${() => setWhole(true)}>${say("Show every move")}</button>`}
          <ol class="log">
            ${lines.map(
              ({ at, text, undone }) => html`<li>
                <time>${new Date(at).toLocaleTimeString(locale(), { hour: "2-digit", minute: "2-digit" })}</time>
                ${undone ? html`<span>${sayWith("{move} (undone)", { move: html`<s>${text}</s>` })}</span>` : html`<span>${text}</span>`}
              </li>`,
            )}
          </ol>`
        : html`<${Waiting} problem=${log.problem} />`
    }
  <//>`;
}
