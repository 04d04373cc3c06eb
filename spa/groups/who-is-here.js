import { onEnter, TextField } from "../components/fields.js";
import { teamOf } from "../components/name-list.js";
import { SeatGrid } from "../components/seat-grid.js";
import { call } from "../lib/api.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { notify } from "../lib/notices.js";
import { useTask } from "../lib/task.js";
import { isolate, joinNames } from "../lib/words.js";
import { useEffect, useRef } from "../vendor/hooks.js";
import { byName, memberCalled, memberWithId } from "./group.js";

/** @typedef {import("../lib/setup-draft.js").Seat} Seat */
/** @typedef {import("../components/name-list.js").Teams} Teams */

/** @param {Seat} seat */
const idOf = ({ member, name }) => member ?? `guest ${name.toLowerCase()}`;

/** @param {{seated: Seat[], teams: Teams, onChange: (seated: Seat[]) => void}} props */
function TeamList({ seated, teams, onChange }) {
  return html`<ol class="names">
    ${seated.map((seat, index) => {
      const team = teamOf(teams, seat, index) ?? teams[0];
      const moved = { ...seat, team: teams[(teams.indexOf(team) + 1) % teams.length].id };
      return html`<li key=${idOf(seat)}>
        <span class="row-text"><bdi>${seat.name}</bdi></span>
        <button type="button" class="chip team-${team.id}" aria-label=${say("{team}: change for {name}", { team: team.name, name: isolate(seat.name) })}
          onClick=${() => onChange(seated.map((other) => (other === seat ? moved : other)))}>${team.name}</button>
      </li>`;
    })}
  </ol>`;
}

/** Members are tapped in seat order. A name that is still in the box has the last seat, so that starting cannot lose it.
 * @param {{group: import("./group.js").Group, lastTime: Seat[], players: Seat[], most: number, teams: Teams,
 *   onChange: (players: Seat[]) => void, refresh: () => void}} props */
export function WhoIsHere({ group, lastTime, players, most, teams, onChange, refresh }) {
  const task = useTask();
  const seated = players.filter((seat) => !seat.typing);
  const typing = players.filter((seat) => seat.typing);
  const typed = typing.at(0)?.name ?? "";
  const latest = useRef(seated);
  latest.current = seated;
  // The form outlives the screen, and members may have been merged or renamed since they were tapped.
  useEffect(() => {
    const now = players
      .map((seat) => {
        const member = !seat.typing && memberWithId(group, seat.member);
        return member ? { ...seat, member: member.id, name: member.name } : seat;
      })
      .filter(
        (seat, index, all) => seat.typing || all.findIndex((other) => idOf(other) === idOf(seat)) === index,
      );
    if (JSON.stringify(now) !== JSON.stringify(players)) onChange(now);
  }, [group]);

  /** @param {Seat} seat
   * @param {Seat[]} unsent */
  function sit(seat, unsent = []) {
    const others = latest.current;
    if (others.some((other) => idOf(other) === idOf(seat))) onChange([...others, ...unsent]);
    else if (others.length < most) onChange([...others, seat, ...unsent]);
    else notify(say("This game has no more seats. Start a second table for the others."), "problem");
  }

  /** @param {string} name
   * @returns {Seat} */
  const seatFor = (name) => ({ name, member: memberCalled(group, name)?.id });
  const addGuest = () => typed.trim() && sit(seatFor(typed.trim()));
  const addMember = () =>
    task.run(async () => {
      const { id, name } = await call(
        "POST /groups/{}/members",
        { at: [group.id], body: { name: typed } },
        group,
      );
      sit({ name, member: id });
      refresh();
    });

  const members = byName(group.members).map(({ id, name }) => ({ name, member: id }));
  const everyone = [
    ...members,
    ...seated.filter((seat) => !members.some(({ member }) => member === seat.member)),
  ];
  /** @param {string} id */
  function toggle(id) {
    const rest = players.filter((seat) => idOf(seat) !== id);
    if (rest.length < players.length) onChange(rest);
    else sit(everyone.filter((seat) => idOf(seat) === id)[0], typing);
  }
  /** @param {Seat} seat */
  const shown = (seat) => ({
    id: idOf(seat),
    name: seat.member ? seat.name : say("{name} (guest)", { name: isolate(seat.name) }),
  });

  return html`<fieldset class="stack">
    <legend>${say("Who is here?")} <small>${say("Tap the names clockwise round the table")}</small></legend>
    <${SeatGrid} people=${everyone.map(shown)} order=${players.map(idOf)} onTap=${toggle} />
    ${
      !players.length &&
      lastTime.length > 0 &&
      html`<button type="button" class="chip" onClick=${() => onChange(lastTime)}>
        ${say("Again: {names}", { names: joinNames(lastTime.map(({ name }) => name)) })}</button>`
    }
    <${TextField} label=${say("Someone else")} placeholder=${say("Name")} autocapitalize="words" value=${typed} onKeyDown=${onEnter(addGuest)}
      onValue=${(/** @type {string} */ name) => onChange(name ? [...seated, { ...seatFor(name), typing: true }] : seated)} />
    ${
      typed.trim() &&
      !typing[0].member &&
      html`<div class="buttons">
        <button type="button" class="button" onClick=${addGuest}>${say("Add as a guest")}</button>
        <button type="button" class="button" aria-busy=${task.busy} onClick=${addMember}>${say("Add as a member")}</button>
      </div>`
    }
    ${
      teams.length > 0 &&
      seated.length > 0 &&
      html`<${TeamList} seated=${seated} teams=${teams} onChange=${(/** @type {Seat[]} */ all) => onChange([...all, ...typing])} />`
    }
  </fieldset>`;
}
