import { submitting, TextField } from "../../../components/fields.js";
import { Icon } from "../../../components/icon.js";
import { Sheet } from "../../../components/sheet.js";
import { useDraft } from "../../../lib/draft.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { playerName } from "../../../lib/words.js";
import { LinkStatus } from "../../../session/link-status.js";
import { GuardedButton } from "../../../session/move-button.js";
import { useTable } from "../../../session/table.js";
import { useCurrentRound } from "../current-round.js";

/** @param {{round: Api.Round, onClose: () => void}} props */
function PointsForm({ round, onClose }) {
  const { live, session } = useTable();
  const players = [round.master ?? [], round.investigators.map(({ player }) => player)].flat();
  const [typed, setTyped] = useDraft(
    `${session.id}/points/${round.id}`,
    /** @type {Record<string, string>} */ ({}),
  );
  /** @param {string} id */
  const shown = (id) =>
    typed[id] ?? String(round.outcome?.points.find(({ player }) => player === id)?.points || "");
  async function save() {
    const points = Object.fromEntries(players.map((id) => [id, Number(shown(id))]));
    const terms = { label: say("The points of round {number}", { number: round.number }) };
    const { problem } = await live.write(
      "PATCH ~/rounds/{}",
      { at: [round.number], body: { points } },
      terms,
    );
    if (problem) return;
    setTyped({});
    onClose();
  }
  const footer = html`<${LinkStatus} live=${live} /><button class="button primary" form="points">${say("Save the points")}</button>`;
  return html`<${Sheet} title=${say("Points for round {number}", { number: round.number })} onClose=${onClose} footer=${footer}>
    <form id="points" class="name-grid" onSubmit=${submitting(save)}>
      ${players.map(
        (
          id,
        ) => html`<${TextField} key=${id} label=${playerName(session, id)} type="number" step="1" placeholder="0"
          value=${shown(id)} onValue=${(/** @type {string} */ value) => setTyped({ ...typed, [id]: value })} />`,
      )}
    </form>
  <//>`;
}

/** @param {{round: Pick<Api.Round, "id" | "number">, onClose: () => void}} props */
export function PointsSheet({ round: opened, onClose }) {
  const round = useCurrentRound(opened);
  return round && html`<${PointsForm} round=${round} onClose=${onClose} />`;
}

/** @param {{round: Api.Round, look?: string}} props */
export function PointsButton({ round, look }) {
  const { plays, open } = useTable();
  if (!plays || !round.takes_points) return null;
  return html`<${GuardedButton} look=${look} onTap=${() => open(PointsSheet, { round })}>
    <${Icon} name="pen" />${round.awaits_points ? say("Enter points") : say("Change the points")}<//>`;
}
