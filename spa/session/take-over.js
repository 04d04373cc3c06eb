import { html } from "../lib/html.js";
import { dismiss, notify } from "../lib/notices.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { useTable } from "./table.js";

/** "Not yet" soon stops being true, so that refusal fades like news, and goes when its button does.
 * @param {{look: string, children: Children}} props */
export function TakeOverButton({ look, children }) {
  const { live } = useTable();
  const refusal = useRef(/** @type {import("../lib/notices.js").Notice | null} */ (null));
  useLayoutEffect(() => () => void (refusal.current && dismiss(refusal.current)), []);
  async function takeOver() {
    const { problem } = await live.write("PUT ~/host", { body: {} }, { expected: ["host_present"] });
    if (problem?.code === "host_present") refusal.current = notify(problem.message);
  }
  return html`<button class=${look} onClick=${takeOver}>${children}</button>`;
}
