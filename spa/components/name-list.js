import { html } from "../lib/html.js";
import { savedSessions } from "../lib/saved.js";
import { joinNames, TEAMS } from "../lib/words.js";
import { useLayoutEffect, useMemo, useRef } from "../vendor/hooks.js";
import { onEnter, TextField } from "./fields.js";

/** @typedef {import("../lib/setup-draft.js").Seat} Seat */

/** Teams take turns round the table unless someone says otherwise.
 * @param {string} name
 * @param {number} index
 * @returns {Seat} */
const seat = (name, index) => ({ name, team: TEAMS[index % TEAMS.length].value });

/** @param {number} most */
function lastPlayers(most) {
  const rosters = savedSessions().map(({ session }) => session.players.filter((player) => player.active));
  return rosters.find((roster) => roster.length && roster.length <= most)?.map((player) => player.name);
}

/** Names in seat order. There is always one more line, and Enter moves to it, so typing needs no taps.
 * @param {{players: Seat[], most: number, inTeams: boolean, onChange: (players: Seat[]) => void}} props */
export function NameList({ players, most, inTeams, onChange }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const last = useMemo(() => lastPlayers(most), [most]);
  const filled = players.map(({ name }) => name !== "").lastIndexOf(true) + 1;
  const length = Math.min(most, Math.max(2, filled + 1));
  const lines = Array.from({ length }, (_, index) => players[index] ?? seat("", index));
  /** @param {number} index */
  const focus = (index) => list.current?.querySelectorAll("input")[index]?.focus();
  /** @param {number} index
   * @param {Partial<Seat>} changes */
  const change = (index, changes) =>
    onChange(lines.map((line, at) => (at === index ? { ...line, ...changes } : line)));
  useLayoutEffect(() => {
    if (!filled && !last) focus(0);
  }, []);

  return html`<fieldset class="stack">
    <legend>Who is playing? <small>Clockwise round the table</small></legend>
    ${
      !filled &&
      last &&
      html`<button type="button" class="chip" onClick=${() => onChange(last.map(seat))}>Again: ${joinNames(last)}</button>`
    }
    <ol class="names" ref=${list}>
      ${lines.map(({ name, team }, index) => {
        const [own, other] = team === "a" ? TEAMS : [...TEAMS].reverse();
        return html`<li>
          <${TextField} quiet label="Player ${index + 1}" placeholder="Name" value=${name} enterkeyhint="next"
            autocapitalize="words" onKeyDown=${onEnter(() => focus(index + 1))}
            onValue=${(/** @type {string} */ typed) => change(index, { name: typed })} />
          ${
            inTeams &&
            html`<button type="button" class="chip team-${team}" aria-label="${own.label}: change for player ${index + 1}"
            onClick=${() => change(index, { team: other.value })}>${own.label}</button>`
          }
        </li>`;
      })}
    </ol>
  </fieldset>`;
}
