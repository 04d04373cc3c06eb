import { useRef, useState } from "../vendor/hooks.js";
import { asProblem, randomKey } from "./api.js";
import { clearNotices, notify } from "./notices.js";

/** Runs one request at a time outside a session's outbox, and shows why it failed.
 *
 * The work gets an Idempotency-Key, which stays the same while the same `input` has had no clear answer. */
export function useTask() {
  const [busy, setBusy] = useState(false);
  const attempt = useRef({ running: false, input: "", key: "" }).current;

  /** @param {(key: string) => Promise<unknown>} work
   * @param {unknown} [input]
   * @returns {Promise<boolean>} Whether it was done. */
  async function run(work, input = null) {
    if (attempt.running) return false;
    if (attempt.input !== JSON.stringify(input)) attempt.key = randomKey();
    attempt.input = JSON.stringify(input);
    attempt.running = true;
    setBusy(true);
    clearNotices();
    try {
      await work(attempt.key);
      attempt.input = "";
      return true;
    } catch (error) {
      const problem = asProblem(error);
      if (!problem.passing) attempt.input = "";
      notify(problem.message, "problem");
      return false;
    } finally {
      attempt.running = false;
      setBusy(false);
    }
  }
  return { busy, run };
}
