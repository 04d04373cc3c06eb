// What every part of a group's screen shares: the group, and the key that opened it.
import { asProblem, call } from "../lib/api.js";
import { go } from "../lib/router.js";
import { ownerKey, saveAdmission, savedGroup, savedSession, saveGroup } from "../lib/saved.js";

/** @typedef {Api.Result<"GET /groups/{}">} Members */
/** @typedef {Members & {token: string, path: string}} Group `path` is its address, after "#/". */

/** In an address, this stands for whichever key the phone has. */
const NO_KEY = "-";

/** Tries the link's key, then the one that this phone has kept, which may be newer, and then the owner's.
 * @param {string} id
 * @param {string} [linked]
 * @returns {Promise<Group>} */
export async function openGroup(id, linked = NO_KEY) {
  // Anything but a key's own letters could not be sent in a header.
  const keys = [/^[\w-]{2,}$/.test(linked) && linked, savedGroup(id)?.key, ownerKey()];
  const tokens = [...new Set(keys.flatMap((key) => key || []))];
  for (let token = tokens.shift() ?? ""; ; token = tokens.shift() ?? "") {
    try {
      const group = await call("GET /groups/{}", { at: [id] }, { token });
      if (token === ownerKey()) return { ...group, token, path: `group/${id}/${NO_KEY}` };
      saveGroup(id, { key: token, name: group.name, members: group.members });
      return { ...group, token, path: `group/${id}/${token}` };
    } catch (error) {
      if (asProblem(error).passing || !tokens.length) throw error;
    }
  }
}

/** @param {string} name
 * @param {string[]} names
 * @param {string} attempt An Idempotency-Key. */
export async function makeGroup(name, names, attempt) {
  const body = { name, members: names.map((one) => ({ name: one })) };
  const { group, key } = await call("POST /groups", { body }, { key: attempt, token: ownerKey() });
  saveGroup(group.id, { key, name: group.name, members: group.members, unshared: true });
  return { ...group, token: key, path: `group/${group.id}/${key}` };
}

/** Opens one of the group's games, as the same phone if it is still in that game.
 * @param {Group} group
 * @param {string} id
 * @param {string} attempt An Idempotency-Key.
 * @param {string} page */
export async function enterGame({ token }, id, attempt, page = "") {
  const saved = savedSession(id);
  if (!saved || saved.gone) {
    const admission = await call("POST ~/devices", {}, { id, token, key: attempt });
    saveAdmission(admission, admission.join_code);
  }
  go(`play/${id}${page}`);
}

/** The member that an id stands for now, after any merge.
 * @param {Members} group
 * @param {string | null | undefined} id */
export function memberWithId({ members, merged }, id) {
  const lasting = merged.find((member) => member.id === id)?.same_as ?? id;
  return members.find((member) => member.id === lasting);
}

/** The member who has this name, or had it before a merge.
 * @param {Members} group
 * @param {string} name */
export function memberCalled(group, name) {
  const same = (/** @type {{name: string}} */ member) =>
    member.name.localeCompare(name.trim(), undefined, { sensitivity: "accent" }) === 0;
  return memberWithId(group, [...group.members, ...group.merged].find(same)?.id);
}

/** @template {{name: string}} T
 * @param {T[]} people */
export function byName(people) {
  return [...people].sort((a, b) => a.name.localeCompare(b.name));
}
