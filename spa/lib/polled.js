// What has no stream of its own is kept current by asking again.
import { useEffect, useMemo, useState } from "../vendor/hooks.js";
import { exchange, prepare } from "./api.js";
import { useFetched } from "./fetched.js";

/** @typedef {Api.Listed<"GET /sessions">} Summary */
/** @typedef {Api.Result<"GET /sessions">} Page */
/** @typedef {Api.Query<"GET /groups/{}/sessions">} Query */

const POLL_MS = 3000;
const PAGE_SIZE = 20;

/** As `useFetched`, and loads again a while after each answer, unless the tab is hidden.
 * @template T
 * @param {string | null} key
 * @param {() => Promise<T>} load
 * @param {number} pause */
export function usePolled(key, load, pause = POLL_MS) {
  const [asked, setAsked] = useState(0);
  const fetched = useFetched(key, load, asked);
  const refresh = () => setAsked((count) => count + 1);
  const resting = fetched.fresh && !fetched.problem;
  useEffect(() => {
    if (!resting) return;
    const ifShown = () => document.hidden || refresh();
    const timer = setTimeout(ifShown, pause);
    document.addEventListener("visibilitychange", ifShown);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", ifShown);
    };
  }, [resting, asked]);
  return { ...fetched, refresh };
}

/** A live list of a group's sessions, or with no group of the server's. A page that has not changed costs a 304.
 * @param {{id?: string, token?: string}} group
 * @param {Query} query
 * @param {{atFirst?: number, pause?: number}} [options] `atFirst` is how many to load before `more` is called. */
export function useSummaries(group, query, { atFirst = PAGE_SIZE, pause } = {}) {
  const key = JSON.stringify([group.id, group.token, query]);
  const known = useMemo(
    () => ({ wanted: atFirst, pages: /** @type {Map<string, {etag: string, page: Page}>} */ (new Map()) }),
    [key],
  );

  /** @param {string} cursor */
  function page(cursor) {
    const asked = { ...query, limit: PAGE_SIZE, cursor: cursor || undefined };
    const request = group.id
      ? prepare("GET /groups/{}/sessions", { at: [group.id], query: asked })
      : prepare("GET /sessions", { query: asked });
    const old = known.pages.get(cursor);
    const headers = old && { "If-None-Match": old.etag };
    return exchange(request, { token: group.token, headers }, async (response) => {
      if (old && response.status === 304) return old.page;
      const fresh = /** @type {Page} */ (await response.json());
      known.pages.set(cursor, { etag: response.headers.get("ETag") ?? "", page: fresh });
      return fresh;
    });
  }

  const polled = usePolled(
    key,
    async () => {
      let { items, next } = await page("");
      while (next && items.length < known.wanted) {
        const later = await page(next);
        [items, next] = [[...items, ...later.items], later.next];
      }
      return { items, next };
    },
    pause,
  );

  function more() {
    known.wanted = (polled.data?.items.length ?? 0) + PAGE_SIZE;
    polled.refresh();
  }
  return { ...polled, more };
}
