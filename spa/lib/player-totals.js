/** @typedef {{session: Api.Session, breakdown: Api.Breakdown, chapters: Api.Chapter[]}} Played */
/** @typedef {{name: string, played: number, won: number, points: number | null}} Total */

/** Adds up the server's results by chapter or round. With no accounts, the same name is the same person.
 * @param {Played[]} records
 * @returns {Total[]} Points are null for someone who has only played for wins. */
export function playerTotals(records) {
  /** @type {Map<string, Total>} */
  const totals = new Map();
  for (const { session, breakdown, chapters } of records) {
    for (const part of breakdown.filter(({ result }) => result !== "void")) {
      const teams = chapters.find(({ number }) => number === part.number)?.teams;
      for (const { id, name } of session.players) {
        const side = teams ? teams.find((team) => team.players.includes(id))?.id : id;
        const standing = part.standings.find((each) => each.id === side);
        if (!standing) continue;
        const key = name.normalize("NFKC").toLowerCase();
        const total = totals.get(key) ?? { name, played: 0, won: 0, points: null };
        total.played += 1;
        total.won += Number(part.winners.includes(standing.id) && teams?.length !== 1);
        if (session.scores.unit === "points") total.points = (total.points ?? 0) + standing.points;
        totals.set(key, total);
      }
    }
  }
  return [...totals.values()].sort((a, b) => a.name.localeCompare(b.name));
}
