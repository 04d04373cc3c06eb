// Writes that this phone has made and the server has not yet taken.
import { say } from "../lib/language.js";
import { Icon } from "../components/icon.js";
import { prepare } from "../lib/api.js";
import { html } from "../lib/html.js";
import { useStore } from "../lib/store.js";
import { useTable } from "./table.js";

/** The queued writes to one route, oldest first, also those from before a reload.
 * @template {Api.Route} R
 * @param {R} route
 * @param {(string | number)[]} [at] The route's first parameters. The rest match anything.
 * @returns {{key: string, at: string[], typed?: string, body: Api.Body<R>}[]} */
export function usePending(route, at = []) {
  const { live, session } = useTable();
  const { method, path } = prepare(route, /** @type {any} */ ({ at: [...at, "*", "*", "*"] }), session.id);
  const pattern = path.split("/");
  return useStore(live.outbox.entries).flatMap((entry) => {
    const parts = entry.path.split("?")[0].split("/");
    const fits =
      parts.length === pattern.length && pattern.every((part, index) => ["*", parts[index]].includes(part));
    if (entry.method !== method || !fits) return [];
    const rest = parts.filter((_, index) => pattern[index] === "*").map(decodeURIComponent);
    return {
      key: entry.key,
      typed: entry.typed,
      at: [...at.map(String), ...rest],
      body: /** @type {Api.Body<R>} */ (entry.body),
    };
  });
}

/** Marks something that is drawn from a queued write. */
export function PendingTag() {
  return html`<small class="pending"><${Icon} name="clock" />${say("Not saved yet")}</small>`;
}
