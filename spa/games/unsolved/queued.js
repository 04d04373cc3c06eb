/** @template T
 * @typedef {T & {pending?: "new" | "changed"}} Queued A new item has no id of its own yet, so it cannot be changed. */
/** @typedef {{key: string, at: string[], body: unknown}[]} Writes */

/** A list as it will be once this phone's queued writes are saved, so that a tap shows at once.
 * @template {{id: string}} T
 * @param {T[]} saved
 * @param {{added: T[], changed: Writes, removed: Writes}} writes
 * @returns {Queued<T>[]} */
export function withQueued(saved, { added, changed, removed }) {
  /** @type {(writes: Writes, item: T) => Writes} */
  const aimedAt = (writes, { id }) => writes.filter(({ at }) => at.at(-1) === id);
  const kept = saved
    .filter((item) => !aimedAt(removed, item).length)
    .map((item) => {
      const bodies = aimedAt(changed, item).map(({ body }) => body);
      return bodies.length ? Object.assign({ ...item, pending: "changed" }, ...bodies) : item;
    });
  return [...kept, ...added.map((item) => ({ ...item, pending: "new" }))];
}

/** Puts the reply to a write into the loaded list, which spares a flicker until it is loaded again.
 * @template {{id: string}} T
 * @param {(change: (all: T[]) => T[]) => void} amend
 * @param {Promise<import("../../lib/outbox.js").Outcome<T>>} write
 * @param {boolean} [removes]
 * @returns {Promise<T | undefined>} Nothing if the server refused. */
export async function settle(amend, write, removes) {
  const { value } = await write;
  if (!value) return undefined;
  amend((all) => {
    if (removes) return all.filter(({ id }) => id !== value.id);
    const known = all.some(({ id }) => id === value.id);
    return known ? all.map((item) => (item.id === value.id ? value : item)) : [...all, value];
  });
  return value;
}
