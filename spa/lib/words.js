// Small pieces of English that several screens need.

/** @param {number} number
 * @param {string} one
 * @param {string} [many] */
export function count(number, one, many = `${one}s`) {
  return `${number} ${number === 1 ? one : many}`;
}

/** A right-to-left name would otherwise reorder the sentence around it.
 * @param {string} text */
export function isolate(text) {
  return /[\u0590-\u08ff\u202a-\u202e\ufb1d-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;
}

/** @param {string[]} names */
export function joinNames(names) {
  return new Intl.ListFormat("en-GB").format(names.map(isolate));
}

/** @param {Api.Session} session
 * @param {string | null | undefined} id */
export function playerName(session, id) {
  return isolate(session.players.find((player) => player.id === id)?.name ?? "");
}

/** @param {string} text */
export function capitalise(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Why something is refused. The table needs no rule's number, only to know when it is not a printed one.
 * @param {string | null | undefined} text
 * @param {string | null | undefined} rule Such as "U7", or "H6" for a house rule. */
export function ruling(text, rule) {
  return text && rule?.startsWith("H") ? `${text} (House\u00a0rule)` : (text ?? "");
}

/** @param {string | number} time */
export function day(time) {
  return new Date(time).toLocaleDateString(undefined, { day: "numeric", month: "short", year: "numeric" });
}

/** Who won or leads, or nothing before the first score.
 * @param {Pick<Api.Scores, "standings" | "winners" | "final">} scores */
export function leadersLine({ standings, winners, final }) {
  const names = standings.filter(({ id }) => winners.includes(id)).map(({ name }) => name);
  if (!names.length) return "";
  if (standings.length === 1) return `${isolate(names[0])}: ${standings[0].points}`;
  if (names.length > 1) return `${joinNames(names)} share the ${final ? "win" : "lead"}`;
  return `${isolate(names[0])} ${final ? "wins" : "leads"}`;
}
