// Getting a seat onto a phone. The server decides who may, and words the question if a secret would open.
import { say, sayIn } from "../lib/language.js";
import { agreed } from "../components/confirm.js";
import { withdraw } from "../lib/notices.js";
import { isolate, playerName } from "../lib/words.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Api.Session} session
 * @param {string} player */
export function sideOf({ sides }, player) {
  return sides.find((side) => side.players.includes(player));
}

/** Whether this phone has claimed a seat of the team that plays against this player.
 * @param {Table} table
 * @param {Api.Player} player */
export function isRival({ session, claims }, player) {
  const own = sideOf(session, player.id);
  return claims.some(({ id }) => ![own, undefined].includes(sideOf(session, id)));
}

/** @param {Table} table
 * @param {Api.Player} player */
export function mustAsk({ live, isHost }, player) {
  return !(isHost || player.claimable || player.device === live.device);
}

/** Sends a write, and sends it again if it would open a secret and the person agrees to that.
 * @param {(openSecrets: boolean, expected: string[]) => Promise<import("../lib/outbox.js").Outcome<Api.Session>>} send
 * @param {boolean} [asked] The question was on the screen already. */
export async function askingFirst(send, asked = false) {
  const { value, problem } = await send(asked, ["opens_a_secret"]);
  if (problem?.code !== "opens_a_secret") return value;
  return (await agreed(problem.message, say("Open it"))) ? (await send(true, [])).value : undefined;
}

/** @param {Table} table
 * @param {string} player
 * @param {string} [device] By default this one.
 * @param {boolean} [asked] */
export function moveSeat({ live, session }, player, device, asked) {
  const label = sayIn("give a player a seat", "Seat {name}", { name: playerName(session, player) });
  return askingFirst(
    (openSecrets, expected) =>
      live.write(
        "PUT ~/players/{}/device",
        { at: [player], body: { device, open_secrets: openSecrets } },
        { label, expected },
      ),
    asked,
  );
}

/** Claims a seat for this phone, or asks for it.
 * @param {Table} table
 * @param {Api.Player} player
 * @returns {Promise<boolean>} Whether this phone has it now. */
export async function getSeat(table, player) {
  if (mustAsk(table, player)) {
    const label = say("Ask for {name}’s seat", { name: isolate(player.name) });
    table.live.write("POST ~/seat-requests", { body: { player: player.id } }, { label });
    return false;
  }
  const session = await moveSeat(table, player.id);
  if (!session) return false;
  // The rest of the table is told. This phone's title bar shows who it now is.
  table.live.known.add(session.revision);
  withdraw([session.revision]);
  return true;
}

/** The seats that this phone would need in order to play for everyone.
 * @param {Table} table */
export function seatsElsewhere(table) {
  const { session, live } = table;
  return session.players.filter(
    ({ id, active, device }) =>
      active && (device ? device !== live.device : !table.holds(sideOf(session, id)?.players ?? [id])),
  );
}

/** Stops at the first question that is turned down.
 * @param {Table} table */
export async function gatherSeats(table) {
  for (const player of seatsElsewhere(table)) if (!(await getSeat(table, player))) return;
}

/** @param {Table} table
 * @param {Api.Player[]} players */
export function giveSeatsBack({ live }, players) {
  for (const { id, name } of players) {
    const label = say("Give back {name}’s seat", { name: isolate(name) });
    live.write("DELETE ~/players/{}/device", { at: [id] }, { label });
  }
}
