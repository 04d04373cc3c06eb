import { Icon } from "../../components/icon.js";
import { Waiting } from "../../components/states.js";
import { useFetched } from "../../lib/fetched.js";
import { html } from "../../lib/html.js";
import { playerName } from "../../lib/words.js";
import { useHideOnLeaving } from "../../session/cover.js";
import { useTable } from "../../session/table.js";
import { useState } from "../../vendor/hooks.js";
import { RuleSheet } from "./rule-sheet.js";

/** Fetches the rule when it appears, and forgets it when it goes.
 * @param {{round: Api.Round}} props */
function Glimpse({ round }) {
  const { live } = useTable();
  const { data, problem } = useFetched(round.id, () =>
    live.read("GET ~/rounds/{}/secret", { at: [round.number] }),
  );
  return html`<div class="glimpse">
    ${data ? html`<p class="written" dir="auto">${data.rule}</p>` : html`<${Waiting} problem=${problem} />`}
  </div>`;
}

/** Shows the rule for as long as a finger, Space or Enter is held down. A screen reader's click toggles it.
 * @param {{round: Api.Round, children: Children}} props */
function HoldToPeek({ round, children }) {
  const [held, setHeld] = useState(false);
  const release = () => setHeld(false);
  useHideOnLeaving(release);
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    setHeld(event.type === "keydown");
  }
  return html`
    <button class="chip peek" aria-expanded=${held} onPointerDown=${() => setHeld(true)} onPointerUp=${release}
      onPointerLeave=${release} onPointerCancel=${release} onBlur=${release} onKeyDown=${onKey} onKeyUp=${onKey}
      onClick=${(/** @type {MouseEvent} */ event) => event.detail === 0 && setHeld(!held)}
      onContextMenu=${(/** @type {Event} */ event) => event.preventDefault()}><${Icon} name="eye" /><span class="clamp">${children}</span></button>
    <div class="glimpse-place" aria-live="polite">${held && html`<${Glimpse} round=${round} />`}</div>`;
}

/** The Master's own controls.
 * @param {{round: Api.Round}} props */
export function RulePeek({ round }) {
  const table = useTable();
  const { session } = table;
  if (!table.holds([round.master]) || session.prompt.code === "write_rule") return null;
  const whose = table.sharedBeyond([round.master])
    ? `${playerName(session, round.master)} only: hold`
    : "Hold";
  // A Master who judges may need the rule for any card, however far the tracks have grown.
  const pinned = round.has_rule && round.referee === "master";
  return html`<div class="chips even ${pinned ? "pinned" : ""}">
    ${round.has_rule && html`<${HoldToPeek} round=${round}>${whose} to peek<//>`}
    <button class="chip" aria-label=${round.has_rule ? "Edit the rule" : undefined} onClick=${() => table.open(RuleSheet, { round })}>
      <${Icon} name="pen" />${round.has_rule ? "Edit" : "Write the rule down (optional)"}</button>
  </div>`;
}
