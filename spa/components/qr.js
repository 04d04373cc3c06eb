import { html } from "../lib/html.js";

const QUIET_ZONE = 4;

/** Dark on white in both themes, since some cameras cannot read it the other way round.
 * @param {{rows: string[], label: string}} props */
export function QrCode({ rows, label }) {
  const side = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`),
  );
  return html`<svg class="qr" viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}" role="img" aria-label=${label}>
    <path d=${runs.join("")} />
  </svg>`;
}
