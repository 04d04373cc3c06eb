import { Store } from "./store.js";

/** @typedef {{text: string, tone: "news" | "problem", revision?: number}} Notice An announcement has a revision. */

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

/** Takes down the announcements of moves that have been undone.
 * @param {readonly number[]} revisions */
export function withdraw(revisions) {
  notices.set(notices.value.filter(({ revision }) => !revision || !revisions.includes(revision)));
}

/** News fades by itself. A problem stays until it is dismissed or something else is tried.
 * @param {string} text
 * @param {Notice["tone"]} tone
 * @param {number} [revision] */
export function notify(text, tone = "news", revision) {
  const notice = { text, tone, revision };
  notices.set([...notices.value.filter((other) => other.text !== text), notice].slice(-MOST_SHOWN));
  if (tone === "news") setTimeout(() => dismiss(notice), NEWS_LASTS_MS);
  return notice;
}
