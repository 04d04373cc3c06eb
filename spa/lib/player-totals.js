/** @typedef {{session: Api.Session, players: Api.Result<"GET ~/scores">["players"]}} Played */
/** @typedef {{name: string, played: number, won: number, points: number | null}} Total */

/** Of a game and its imports, the one that has been played furthest.
 * @param {Played[]} records */
export function withoutCopies(records) {
  const furthestLast = [...records].sort(
    ({ session: a }, { session: b }) => a.scores.counted - b.scores.counted || a.revision - b.revision,
  );
  const chosen = new Map(furthestLast.map((record) => [record.session.origin, record]));
  return records.filter((record) => chosen.get(record.session.origin) === record);
}

/** Adds up the server's results. With no accounts, the same name is the same person.
 * @param {Played[]} records
 * @returns {Total[]} Points are null for someone who has only played for wins. */
export function playerTotals(records) {
  /** @type {Map<string, Total>} */
  const totals = new Map();
  for (const { name, played, won, points } of records.flatMap((record) => record.players)) {
    if (!played) continue;
    const key = name.normalize("NFKC").toLowerCase();
    const total = totals.get(key) ?? { name, played: 0, won: 0, points: null };
    total.played += played;
    total.won += won;
    if (points !== null) total.points = (total.points ?? 0) + points;
    totals.set(key, total);
  }
  return [...totals.values()].sort((a, b) => a.name.localeCompare(b.name));
}
