// Names, lists and dates as several screens need them, in this phone's language.
import { language, locale, say, sayCount } from "./language.js";

/** A right-to-left name would otherwise reorder the sentence around it.
 * @param {string} text */
export function isolate(text) {
  return /[\u0590-\u08ff\u202a-\u202e\ufb1d-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;
}

/** @param {string[]} names */
export function joinNames(names) {
  // As in the server's sentences, English has no comma before "and".
  return new Intl.ListFormat(language === "en" ? "en-GB" : locale()).format(names.map(isolate));
}

/** A list that stands alone, outside a sentence.
 * @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat(locale(), { style: "narrow" }).format(names.map(isolate));
}

/** @param {Api.Session} session
 * @param {string | null | undefined} id */
export function playerName(session, id) {
  return isolate(session.players.find((player) => player.id === id)?.name ?? "");
}

/** @param {string} text */
export function capitalise(text) {
  return text.charAt(0).toLocaleUpperCase(locale()) + text.slice(1);
}

/** Why something is refused. The table needs no rule's number, only to know when it is not a printed one.
 * @param {string | null | undefined} text
 * @param {string | null | undefined} rule Such as "U7", or "H6" for a house rule. */
export function ruling(text, rule) {
  return text && rule?.startsWith("H") ? say("{reason} (House\u00a0rule)", { reason: text }) : (text ?? "");
}

/** @param {string | number} time */
export function day(time) {
  return new Date(time).toLocaleDateString(locale(), { day: "numeric", month: "short", year: "numeric" });
}

/** Who won or leads, or nothing before the first score.
 * @param {Pick<Api.Scores, "standings" | "winners" | "final">} scores */
export function leadersLine({ standings, winners, final }) {
  const names = standings.filter(({ id }) => winners.includes(id)).map(({ name }) => name);
  if (!names.length) return "";
  if (standings.length === 1) return `${isolate(names[0])}: ${standings[0].points}`;
  const who = { names: joinNames(names) };
  return final
    ? sayCount("{names} wins", "{names} share the win", names.length, who)
    : sayCount("{names} leads", "{names} share the lead", names.length, who);
}
