import { say } from "../lib/language.js";
import { progress } from "../components/alone.js";
import { Icon } from "../components/icon.js";
import { html } from "../lib/html.js";
import { useStore } from "../lib/store.js";

/** Says nothing while all is well.
 * @param {{live: import("../lib/live-session.js").LiveSession}} props */
export function LinkStatus({ live }) {
  const struggling = useStore(live.outbox.struggling);
  const reached = useStore(live.reached);
  const entries = useStore(live.outbox.entries);
  // There is room for one line of them, so the latest comes first.
  const labels = [...new Set(entries.flatMap(({ label }) => label ?? []))].reverse();
  const starting = useStore(progress) !== undefined;
  if (starting && entries.length) {
    return html`<div class="link-status" role="status"><p><${Icon} name="clock" />${say("Starting. Your move is kept.")}</p></div>`;
  }
  const text = struggling
    ? say("Not saved, retrying…")
    : !reached && say("Offline. This is the last known state.");
  return html`<div class="link-status" role="status">
    ${
      text &&
      html`<p><${Icon} name="offline" />
        <span>${text}${labels.length > 0 && html`<small class="clamp">${labels.join(" · ")}</small>`}</span></p>`
    }
  </div>`;
}
