import { agreed } from "../components/confirm.js";
import { Select, submitting } from "../components/fields.js";
import { asProblem, call } from "../lib/api.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { notify } from "../lib/notices.js";
import { updateSaved } from "../lib/saved.js";
import { useTask } from "../lib/task.js";
import { isolate } from "../lib/words.js";
import { useState } from "../vendor/hooks.js";
import { byName, memberCalled, memberWithId } from "./group.js";

/** @typedef {import("./group.js").Group} Group */

const [GUEST, NEWCOMER] = ["guest", "newcomer"];

/** A game is in one group at a time.
 * @param {Api.Session} session
 * @param {string} token The game's, which opens no group but is told if one does not exist. */
export async function mayLeaveItsGroup({ group }, token) {
  const deleted = (/** @type {string} */ id) =>
    call("GET /groups/{}", { at: [id] }, { token }).then(
      () => false,
      (error) => asProblem(error).status === 404,
    );
  return (
    !group ||
    (await deleted(group)) ||
    agreed(say("This game will leave the group that it is in now, and its standings."), say("Move the game"))
  );
}

/** @param {Group} group
 * @param {{id: string, token: string}} host
 * @param {Record<string, string | null>} [members] By player. The server matches the others by name. */
export async function addToGroup(group, { id, token }, members) {
  await call("PUT /groups/{}/sessions/{}", { at: [group.id, id], body: { token, members } }, group);
  updateSaved(id, { session: await call("GET ~", {}, { id, token }) });
}

/** Puts a game in a group, or corrects which member each of its players is.
 * @param {{group: Group, session: Api.Session, token: string, onDone: () => void}} props The host's token. */
export function WhoIsWho({ group, session, token, onDone }) {
  const [picks, setPicks] = useState(/** @type {Record<string, string>} */ ({}));
  const task = useTask();
  const inside = session.group === group.id;
  /** @param {Api.Player} player */
  const pickFor = ({ id, name, member }) =>
    picks[id] ??
    (inside ? (memberWithId(group, member)?.id ?? GUEST) : (memberCalled(group, name)?.id ?? NEWCOMER));

  async function save() {
    // An attempt that was cut short may have made some of the new members already.
    const now = await call("GET /groups/{}", { at: [group.id] }, group);
    /** @param {string} name */
    const enrol = async (name) =>
      memberCalled(now, name) ?? call("POST /groups/{}/members", { at: [group.id], body: { name } }, group);
    /** @type {Record<string, string | null>} */
    const members = {};
    for (const player of session.players) {
      const pick = pickFor(player);
      members[player.id] = pick === NEWCOMER ? (await enrol(player.name)).id : pick === GUEST ? null : pick;
    }
    await addToGroup(group, { id: session.id, token }, members);
    onDone();
    notify(say("This game counts for {group}.", { group: isolate(group.name) }));
  }

  /** @param {Api.Player} player */
  const options = ({ name }) => [
    ...byName(group.members).map((member) => ({ value: member.id, label: member.name })),
    ...(memberCalled(group, name) ? [] : [{ value: NEWCOMER, label: say("A new member") }]),
    { value: GUEST, label: say("A guest") },
  ];
  return html`<form class="stack" onSubmit=${submitting(async () => (inside || (await mayLeaveItsGroup(session, token))) && task.run(save))}>
    <p class="hint">${say("Say which member each player is. Guests are left out of the standings.")}</p>
    ${session.players.map(
      (
        player,
      ) => html`<${Select} key=${player.id} label=${player.name} options=${options(player)} value=${pickFor(player)}
        onValue=${(/** @type {string} */ pick) => setPicks({ ...picks, [player.id]: pick })} />`,
    )}
    <button class="button primary" aria-busy=${task.busy}>
      ${inside ? say("Save who is who") : say("Add it to {group}", { group: isolate(group.name) })}
    </button>
  </form>`;
}
