// What every part of a group's screen shares: the group, and the key that opened it.
import { asProblem, call } from "../lib/api.js";
import { go } from "../lib/router.js";
import { engine } from "../lib/engine.js";
import { ownerKey, saveAdmission, savedGroup, savedSession, saveGroup } from "../lib/saved.js";

/** @typedef {Api.Result<"GET /groups/{}">} Members */
/** @typedef {Members & {token: string, path: string, manage: {token: string} | null}} Group
 * `path` is its address, after "#/". `manage` holds a key that may rename, merge, remove and renew. */

/** In an address, this stands for whichever key the phone has. */
const NO_KEY = "-";

/** The address only ever holds the members' key, since people copy it and put it on projectors.
 * @param {Members} group
 * @param {string} key
 * @param {string} [memberKey]
 * @returns {Group} */
function opened(group, key, memberKey) {
  const { id, name, members, merged, organiser } = group;
  if (key !== ownerKey()) saveGroup(id, { key, memberKey, name, members, merged });
  const manager = organiser ? key : ownerKey();
  return {
    ...group,
    token: key,
    path: `group/${id}/${memberKey ?? NO_KEY}`,
    manage: manager ? { token: manager } : null,
  };
}

/** @param {Members} group
 * @param {string} token */
async function memberKeyFor({ id, organiser }, token) {
  if (token === ownerKey()) return undefined;
  if (!organiser) return token;
  const saved = savedGroup(id);
  if (saved?.key === token && saved.memberKey) return saved.memberKey;
  const link = await call("GET /groups/{}/invitation", { at: [id] }, { token }).catch(() => null);
  return link?.url.split("/").at(-1);
}

/** Tries an organiser's key that this phone has kept, the link's key, a kept members' key, and the owner's.
 * @param {string} id
 * @param {string} [linked]
 * @returns {Promise<Group>} */
export async function openGroup(id, linked = NO_KEY) {
  const saved = savedGroup(id);
  // Anything but a key's own letters could not be sent in a header.
  const keys = [
    saved?.key !== saved?.memberKey && saved?.key,
    /^[\w-]{2,}$/.test(linked) && linked,
    saved?.key,
    ownerKey(),
  ];
  const tokens = [...new Set(keys.flatMap((key) => key || []))];
  for (let token = tokens.shift() ?? ""; ; token = tokens.shift() ?? "") {
    try {
      const group = await call("GET /groups/{}", { at: [id] }, { token });
      return opened(group, token, await memberKeyFor(group, token));
    } catch (error) {
      const { passing, status } = asProblem(error);
      if (status === 401 && saved?.renewing && token === saved.key) {
        const renewed = await renewKeys(id, token, saved.renewing).catch(() => null);
        if (renewed) return renewed;
      }
      if (passing || !tokens.length) throw error;
    }
  }
}

/** The attempt is kept, so that `openGroup` can repeat it if the reply with the new keys is lost.
 * @param {string} id
 * @param {string} token
 * @param {string} attempt An Idempotency-Key. */
export async function renewKeys(id, token, attempt) {
  if (savedGroup(id)?.key === token) saveGroup(id, { renewing: attempt });
  const renewed = await call("POST /groups/{}/key", { at: [id] }, { token, key: attempt });
  saveGroup(id, { renewing: undefined });
  return opened(renewed.group, renewed.key, renewed.member_key);
}

/** @param {string} name
 * @param {string[]} names
 * @param {string} attempt An Idempotency-Key. */
export async function makeGroup(name, names, attempt) {
  const body = { name, members: names.map((one) => ({ name: one })) };
  const made = await call("POST /groups", { body }, { key: attempt, token: ownerKey() });
  saveGroup(made.group.id, { unshared: !engine });
  return opened(made.group, made.key, made.member_key);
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
 * @param {{members: Readonly<Members["members"]>, merged?: Members["merged"]}} group
 * @param {string | null | undefined} id */
export function memberWithId({ members, merged = [] }, id) {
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
