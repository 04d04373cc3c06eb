// The host's forms for the roster.
import { engine } from "../lib/engine.js";
import { say } from "../lib/language.js";
import { agreed } from "../components/confirm.js";
import { Choice, Select, submitting, TextField } from "../components/fields.js";
import { useDraft } from "../lib/draft.js";
import { html } from "../lib/html.js";
import { isolate } from "../lib/words.js";
import { useState } from "../vendor/hooks.js";
import { askingFirst, getSeat, moveSeat } from "./seats.js";
import { useTable } from "./table.js";

/** @typedef {import("./phones.js").Device} Device */

/** @param {Api.Session} session */
const teamOptions = ({ sides }) => sides.map(({ id, name }) => ({ value: id, label: name }));

/** @param {{player: Api.Player, devices: Device[]}} props */
function SeatChoice({ player, devices }) {
  const table = useTable();
  const { live } = table;
  // Drawing again puts the menu back if the move was called off.
  const [, setAnswered] = useState({});
  /** @param {string | null} id
   * @param {string | null} name */
  const option = (id, name) => ({
    value: id,
    label: id === live.device ? say("This phone") : (name ?? say("No phone")),
  });
  const others = devices.filter(({ id }) => id !== player.device).map(({ id, name }) => option(id, name));
  /** @param {string} device */
  async function move(device) {
    await (device === live.device ? getSeat(table, player) : moveSeat(table, player.id, device));
    setAnswered({});
  }
  if (!others.length) return null;
  return html`<${Select} label=${say("Seat is on")} value=${player.device} onValue=${move}
    options=${[option(player.device, player.device_name), ...others]} />`;
}

/** @param {{player: Api.Player, devices: Device[]}} props */
export function PlayerEditor({ player, devices }) {
  const { live, session } = useTable();
  const key = `${session.id}/rename/${player.id}`;
  const [typed, setTyped] = useDraft(key, "");
  const [emptied, setEmptied] = useState(false);
  const name = typed || (emptied ? "" : player.name);
  const who = { name: isolate(player.name) };
  /** @param {Api.Body<"PATCH ~/players/{}">} body
   * @param {import("../lib/live-session.js").Terms} [terms] */
  const change = (body, terms) =>
    askingFirst((openSecrets, expected) =>
      live.write(
        "PATCH ~/players/{}",
        { at: [player.id], body: { ...body, open_secrets: openSecrets } },
        { label: say("Change {name}", who), expected, ...terms },
      ),
    );
  /** @param {string} text */
  function type(text) {
    setTyped(text);
    setEmptied(!text);
  }
  const comeOrGo = player.active ? say("{name} leaves the game", who) : say("{name} comes back", who);
  async function toggle() {
    if (player.active && player.leaving_confirm && !(await agreed(player.leaving_confirm, comeOrGo))) return;
    // Leaving may end play only once another move has landed, and nobody was asked about that.
    change({ active: !player.active }, { label: comeOrGo, checked: player.active, seen: session.revision });
  }
  return html`<div class="stack editor">
    <form class="inline" onSubmit=${submitting(() => name !== player.name && change({ name }, { draft: key }))}>
      <${TextField} label=${say("Name")} value=${name} onValue=${type} />
      <button class="button">${say("Rename")}</button>
    </form>
    ${
      session.sides.length > 0 &&
      html`<${Choice} label=${say("Team")} options=${teamOptions(session)} value=${player.team}
      onValue=${(/** @type {Api.TeamId} */ team) => change({ team })} />`
    }
    ${!engine && html`<${SeatChoice} player=${player} devices=${devices} />`}
    <button class="button" onClick=${toggle}>${comeOrGo}</button>
  </div>`;
}

export function NewPlayer() {
  const { live, session } = useTable();
  const draft = `${session.id}/new-player`;
  const [name, setName] = useDraft(draft, "");
  const teams = teamOptions(session);
  const [team, setTeam] = useState(/** @type {Api.TeamId | undefined} */ (teams.at(0)?.value));
  const add = () =>
    live.write(
      "POST ~/players",
      { body: { name, team } },
      { draft, label: say("Add {name}", { name: isolate(name) }) },
    );
  return html`<form class="stack" onSubmit=${submitting(() => name.trim() && add())}>
    <div class="inline">
      <${TextField} label=${say("New player")} value=${name} onValue=${setName} />
      <button class="button">${say("Add")}</button>
    </div>
    ${team && html`<${Choice} quiet label=${say("New player’s team")} options=${teams} value=${team} onValue=${setTeam} />`}
  </form>`;
}
