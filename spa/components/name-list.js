import { say } from "../lib/language.js";
import { html } from "../lib/html.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { onEnter, TextField } from "./fields.js";

/** @typedef {import("../lib/setup-draft.js").Seat} Seat */
/** @typedef {readonly {id: string, name: string}[]} Teams */

/** Teams take turns round the table unless someone says otherwise.
 * @param {Teams} teams
 * @param {Seat} seat
 * @param {number} index */
export function teamOf(teams, seat, index) {
  return teams.find(({ id }) => id === seat.team) ?? teams.at(index % teams.length);
}

/** Names in seat order. There is always one more line, and Enter moves to it, so typing needs no taps.
 * @param {{players: Seat[], most: number, teams: Teams, shortcut?: Children, onChange: (players: Seat[]) => void}} props
 * The shortcut shows while there are no names. */
export function NameList({ players, most, teams, shortcut, onChange }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const filled = players.map(({ name }) => name !== "").lastIndexOf(true) + 1;
  const length = Math.min(most, Math.max(2, filled + 1));
  const lines = Array.from({ length }, (_, index) => players[index] ?? { name: "" });
  /** @param {number} index */
  const focus = (index) => list.current?.querySelectorAll("input")[index]?.focus();
  /** @param {number} index
   * @param {Partial<Seat>} changes */
  const change = (index, changes) =>
    onChange(lines.map((line, at) => (at === index ? { ...line, ...changes } : line)));
  useLayoutEffect(() => {
    if (!filled && !shortcut) focus(0);
  }, []);

  return html`<fieldset class="stack">
    <legend>${say("Who is playing?")} <small>${say("Clockwise round the table")}</small></legend>
    ${!filled && shortcut}
    <ol class="names" ref=${list}>
      ${lines.map((seat, index) => {
        const team = teamOf(teams, seat, index);
        return html`<li>
          <${TextField} quiet label=${say("Player {number}", { number: index + 1 })} placeholder=${say("Name")} value=${seat.name} enterkeyhint="next"
            autocapitalize="words" onKeyDown=${onEnter(() => focus(index + 1))}
            onValue=${(/** @type {string} */ typed) => change(index, { name: typed })} />
          ${
            team &&
            html`<button type="button" class="chip team-${team.id}" aria-label=${say("{team}: change for player {number}", { team: team.name, number: index + 1 })}
            onClick=${() => change(index, { team: teams[(teams.indexOf(team) + 1) % teams.length].id })}>${team.name}</button>`
          }
        </li>`;
      })}
    </ol>
  </fieldset>`;
}
