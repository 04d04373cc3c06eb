import { useEffect, useState } from "../vendor/hooks.js";
import { asProblem } from "./api.js";

/** @typedef {import("./api.js").Problem} Problem */

/** @template T
 * @typedef {{data?: T, problem?: Problem, retry: () => void}} Fetched */

const RETRY_MS = 2000;

/** Loads something for a component, and keeps trying while the server is out of reach.
 *
 * A new `key` forgets the old data at once, and a null key loads nothing. A new `version` loads again with the
 * old data still up, and a null version holds back that reload.
 * @template T
 * @param {string | null} key
 * @param {() => Promise<T>} load
 * @param {unknown} [version]
 * @returns {Fetched<T> & {fresh: boolean, amend: (change: (data: T) => T) => void}} */
export function useFetched(key, load, version = 0) {
  /** @typedef {{key?: string | null, version?: unknown, data?: T, problem?: Problem}} State */
  const [state, setState] = useState(/** @type {State} */ ({}));
  const [retries, setRetries] = useState(0);
  const known = state.key === key ? state : {};

  useEffect(() => {
    if (key === null || (version === null && known.data !== undefined)) return;
    let wanted = true;
    const attempt = async () => {
      if (!wanted) return;
      try {
        const data = await load();
        if (wanted) setState({ key, version, data });
      } catch (error) {
        const problem = asProblem(error);
        if (!wanted) return;
        setState((old) =>
          problem.passing && old.key === key ? { ...old, problem } : { key, version, problem },
        );
        if (problem.passing) setTimeout(attempt, RETRY_MS);
      }
    };
    attempt();
    return () => void (wanted = false);
  }, [key, version, retries]);

  return {
    data: known.data,
    problem: known.problem,
    retry: () => setRetries(retries + 1),
    fresh: known.version === version,
    amend: (change) => setState((old) => (old.data === undefined ? old : { ...old, data: change(old.data) })),
  };
}
