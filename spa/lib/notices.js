import { Store } from "./store.js";

/** @typedef {{text: string, tone: "news" | "problem"}} Notice */

const MOST_SHOWN = 3;
const NEWS_LASTS_MS = 20_000;

export const notices = new Store(/** @type {Notice[]} */ ([]));

/** @param {Notice} notice */
export function dismiss(notice) {
  notices.set(notices.value.filter((other) => other !== notice));
}

export function clearNotices() {
  notices.set([]);
}

export function clearProblems() {
  notices.set(notices.value.filter(({ tone }) => tone !== "problem"));
}

/** News fades by itself. A problem stays until it is dismissed or something else is tried.
 * @param {string} text
 * @param {Notice["tone"]} tone */
export function notify(text, tone = "news") {
  const notice = { text, tone };
  notices.set([...notices.value.filter((other) => other.text !== text), notice].slice(-MOST_SHOWN));
  if (tone === "news") setTimeout(() => dismiss(notice), NEWS_LASTS_MS);
}
