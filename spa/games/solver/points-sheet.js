import { submitting, TextField } from "../../components/fields.js";
import { Icon } from "../../components/icon.js";
import { Sheet } from "../../components/sheet.js";
import { html } from "../../lib/html.js";
import { playerName } from "../../lib/words.js";
import { useTable } from "../../session/table.js";
import { useState } from "../../vendor/hooks.js";

/** @param {{round: Api.Round, onClose: () => void}} props */
function PointsSheet({ round, onClose }) {
  const { live, session } = useTable();
  const players = [round.master ?? [], round.investigators.map(({ player }) => player)].flat();
  const [typed, setTyped] = useState(
    Object.fromEntries(
      round.outcome?.points.map(({ player, points }) => [player, points ? String(points) : ""]) ?? [],
    ),
  );
  async function save() {
    const points = Object.fromEntries(players.map((id) => [id, Number(typed[id] ?? "")]));
    const { problem } = await live.write("PATCH ~/rounds/{}", { at: [round.number], body: { points } });
    if (!problem) onClose();
  }
  const footer = html`<button class="button primary" form="points">Save the points</button>`;
  return html`<${Sheet} title="Points for round ${round.number}" onClose=${onClose} footer=${footer}>
    <form id="points" class="name-grid" onSubmit=${submitting(save)}>
      ${players.map(
        (
          id,
        ) => html`<${TextField} key=${id} label=${playerName(session, id)} type="number" step="1" placeholder="0"
          value=${typed[id] ?? ""} onValue=${(/** @type {string} */ value) => setTyped({ ...typed, [id]: value })} />`,
      )}
    </form>
  <//>`;
}

/** @param {{round: Api.Round}} props */
export function PointsButton({ round }) {
  const { session, plays, open } = useTable();
  const byHand = session.scores.unit === "points" && session.house_rules.points === "manual";
  if (!plays || !byHand || !round.outcome || round.outcome.result === "void") return null;
  return html`<button class="button" onClick=${() => open(PointsSheet, { round })}><${Icon} name="pen" />Enter points</button>`;
}
