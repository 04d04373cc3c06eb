// Which seats this phone is offered. The server lets a host move any seat; the page never offers a way to a rival's.
import { say, sayIn } from "../lib/language.js";
import { agreed } from "../components/confirm.js";
import { withdraw } from "../lib/notices.js";
import { isolate, joinNames } from "../lib/words.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Api.Session} session
 * @param {string} player */
export function sideOf({ sides }, player) {
  return sides.find((side) => side.players.includes(player));
}

/** Whether a phone holds a seat that this player keeps secrets from.
 * @param {Api.Session} session
 * @param {string | undefined} device
 * @param {string} player */
export function holdsRival(session, device, player) {
  const own = sideOf(session, player);
  return session.players.some((other) => {
    const side = other.device === device && sideOf(session, other.id);
    return side && side !== own;
  });
}

/** How this phone could get a seat that is elsewhere: at once, after a warning, by asking, or not at all.
 * @param {Table} table
 * @param {Api.Player} player
 * @returns {"take" | "confirm" | "ask" | null} */
export function wayTo({ session, live, isHost, seats }, player) {
  if (!player.active || player.device === live.device) return null;
  const rival = holdsRival(session, live.device, player.id);
  if (!isHost) return rival ? null : player.claimable ? "take" : "ask";
  if (!session.sides.length || (!rival && (player.claimable || seats.length > 0))) return "take";
  return player.device ? null : "confirm";
}

/** @param {Table} table
 * @param {string} player
 * @param {string} [device] By default this one. */
export function moveSeat({ live, session }, player, device) {
  const name = session.players.find(({ id }) => id === player)?.name ?? "";
  const body = { device, with_team: true };
  return live.write(
    "PUT ~/players/{}/device",
    { at: [player], body },
    { label: sayIn("give a player a seat", "Seat {name}", { name: isolate(name) }) },
  );
}

/** The rest of the table is told. This phone has asked for it, and its title bar shows who it now is.
 * @param {Table} table
 * @param {string} player */
async function takeSeat(table, player) {
  const { value } = await moveSeat(table, player);
  if (!value) return;
  table.live.known.add(value.revision);
  withdraw([value.revision]);
}

/** Brings seats to this phone, each in the way that is open to it.
 * @param {Table} table
 * @param {Api.Player[]} players */
export async function getSeats(table, players) {
  const guarded = players.filter((player) => wayTo(table, player) === "confirm");
  const teams = joinNames([...new Set(guarded.flatMap(({ id }) => sideOf(table.session, id)?.name ?? []))]);
  const warning = say(
    "This phone will be able to read the notes and answers of {teams}. The table will be told.",
    { teams },
  );
  if (guarded.length && !(await agreed(warning, say("Take the seats")))) return;
  for (const player of players) {
    const label = say("Ask for {name}’s seat", { name: isolate(player.name) });
    if (wayTo(table, player) !== "ask") takeSeat(table, player.id);
    else table.live.write("POST ~/seat-requests", { body: { player: player.id } }, { label });
  }
}

/** A team's seats go back together, as they came.
 * @param {Table} table
 * @param {Api.Player[]} players */
export function giveSeatsBack({ live, session }, players) {
  const oneOfEachSide = new Map(players.map((player) => [sideOf(session, player.id) ?? player, player]));
  for (const { id, name } of oneOfEachSide.values()) {
    const label = say("Give back {name}’s seat", { name: isolate(name) });
    live.write("DELETE ~/players/{}/device", { at: [id], query: { with_team: true } }, { label });
  }
}
