import { Icon } from "../../../components/icon.js";
import { Waiting } from "../../../components/states.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { playerName } from "../../../lib/words.js";
import { useHideOnLeaving } from "../../../session/cover.js";
import { usePending } from "../../../session/pending.js";
import { useTable } from "../../../session/table.js";
import { useLayoutEffect, useRef, useState } from "../../../vendor/hooks.js";
import { RuleSheet } from "./rule-sheet.js";
import { useSecretRule } from "./secret-rule.js";

// A finger that scrolls has moved further than this by then.
const HOLD_MS = 400;
const STILL_PX = 8;
const DRIFT_PX = 24;

/** Fetches the rule when it appears, and takes it out of the page when it goes.
 * @param {{round: Api.Round}} props */
function Glimpse({ round }) {
  const { rule, problem } = useSecretRule(round);
  return html`<div class="glimpse">
    ${rule ? html`<p class="written" dir="auto">${rule}</p>` : html`<${Waiting} problem=${problem} />`}
  </div>`;
}

/** Shows the rule while a finger rests on it, or Space or Enter is held down. A screen reader's click toggles it.
 * @param {{round: Api.Round, children: Children}} props */
function HoldToPeek({ round, children }) {
  const [held, setHeld] = useState(false);
  const press = useRef({ x: 0, y: 0, timer: 0 }).current;
  function release() {
    clearTimeout(press.timer);
    press.timer = 0;
    setHeld(false);
  }
  useHideOnLeaving(release);
  /** @param {PointerEvent} event */
  function onDown({ clientX: x, clientY: y, isPrimary, button }) {
    release();
    if (isPrimary && button === 0)
      Object.assign(press, { x, y, timer: setTimeout(() => setHeld(true), HOLD_MS) });
  }
  /** @param {PointerEvent} event */
  function onMove({ clientX: x, clientY: y }) {
    if (press.timer && Math.hypot(x - press.x, y - press.y) > (held ? DRIFT_PX : STILL_PX)) release();
  }
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    setHeld(event.type === "keydown");
  }
  return html`
    <button class="chip peek" aria-expanded=${held} onPointerDown=${onDown} onPointerMove=${onMove} onPointerUp=${release}
      onPointerLeave=${release} onPointerCancel=${release} onBlur=${release} onKeyDown=${onKey} onKeyUp=${onKey}
      onClick=${(/** @type {MouseEvent} */ event) => event.detail === 0 && setHeld(!held)}
      onContextMenu=${(/** @type {Event} */ event) => event.preventDefault()}><${Icon} name="eye" /><span class="clamp">${children}</span></button>
    <div class="glimpse-place" aria-live="polite">${held && html`<${Glimpse} round=${round} />`}</div>`;
}

/** Tells the style sheet that something is pinned over the board, since older browsers have no :has().
 * @param {{children: Children}} props */
function Pinned({ children }) {
  useLayoutEffect(() => {
    const main = document.querySelector("main");
    main?.classList.add("above-pinned");
    return () => main?.classList.remove("above-pinned");
  }, []);
  return html`<div class="chips even pinned">${children}</div>`;
}

/** The Master's own controls.
 * @param {{round: Api.Round}} props */
export function RulePeek({ round }) {
  const table = useTable();
  const { session } = table;
  const written = usePending("PUT ~/rounds/{}/secret", [round.number]).length > 0 || round.has_rule;
  if (!table.holds([round.master]) || session.prompt.code === "write_rule") return null;
  const hold = table.sharedBeyond([round.master])
    ? say("{name} only: hold to peek", { name: playerName(session, round.master) })
    : say("Hold to peek");
  // A Master who judges may need the rule for any card, however far the tracks have grown.
  // The time to write it down is before the opening card, when the keypad would hide the button.
  const pinned = (written || !round.cards.length) && round.referee === "master";
  const controls = html`
    ${written && html`<${HoldToPeek} round=${round}>${hold}<//>`}
    <button class="chip" aria-label=${written ? say("Edit the rule") : undefined} onClick=${() => table.open(RuleSheet, { round })}>
      <${Icon} name="pen" />${written ? say("Edit") : say("Write the rule down (optional)")}</button>`;
  return pinned ? html`<${Pinned}>${controls}<//>` : html`<div class="chips even">${controls}</div>`;
}
