import { Screen } from "../components/screen.js";
import { Waiting } from "../components/states.js";
import { call } from "../lib/api.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { useGame } from "../lib/reference.js";
import { setupDraft } from "../lib/setup-draft.js";
import { SetupForm } from "../screens/setup.js";
import { memberWithId } from "./group.js";
import { WhoIsHere } from "./who-is-here.js";

/** @typedef {import("./group.js").Group} Group */

/** Gives the form the settings of the group's last such game, unless someone has begun to fill it in.
 * @param {Group} group
 * @param {string} game
 * @returns {Promise<import("../lib/setup-draft.js").Seat[]>} Who sat where in that game. */
async function takeUpLastTime(group, game) {
  const query = { game: /** @type {any} */ (game), limit: 1 };
  const last = (await call("GET /groups/{}/sessions", { at: [group.id], query }, group)).items.at(0);
  const form = setupDraft(game, group.id);
  if (last?.mode && form.value.after !== last.id && !form.value.players.length) {
    const rules = { ...last.house_rules };
    form.set({ ...form.value, after: last.id, mode: last.mode, deck: last.deck ?? "", rules });
  }
  const seats = (last?.seats ?? []).map((seat) => {
    const member = memberWithId(group, seat.member);
    return { name: member?.name ?? seat.name, member: member?.id, team: seat.team ?? undefined };
  });
  return seats.filter(({ name }, index) => seats.findIndex((seat) => seat.name === name) === index);
}

/** @param {{group: Group, gameId: string, shelf: import("./screen.js").Decks, refresh: () => void}} props */
export function NewGame({ group, gameId, shelf, refresh }) {
  const game = useGame(gameId);
  const last = useFetched(gameId, () => takeUpLastTime(group, gameId));
  if (!game.data || !last.data || !(shelf.data || shelf.problem)) {
    return html`<${Screen} title=${say("New game")} game=${gameId} back=${group.path}>
      <${Waiting} problem=${game.problem ?? last.problem} />
    <//>`;
  }
  /** @param {object} seating */
  const roster = (seating) =>
    html`<${WhoIsHere} ...${seating} group=${group} lastTime=${last.data} refresh=${refresh} />`;
  return html`<${SetupForm} game=${game.data} group=${group} roster=${roster} />`;
}
