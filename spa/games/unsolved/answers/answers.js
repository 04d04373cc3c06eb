import { useFetched } from "../../../lib/fetched.js";
import { usePending } from "../../../session/pending.js";
import { useTable } from "../../../session/table.js";
import { settle, withQueued } from "../queued.js";

/** @typedef {import("../queued.js").Queued<Api.Answer>} Shown */

/** A chapter's answers, with this phone's queued changes laid over them. Those show even if the rest can't be loaded.
 * @param {Api.Chapter} chapter
 * @param {Api.TeamId} [team] Fetches only this team's, as a cover requires. */
export function useAnswers({ id: chapterId, number }, team) {
  const { live, session } = useTable();
  const added = usePending("POST ~/chapters/{}/guesses", [number])
    .filter(({ body }) => !team || body.team === team)
    .map(({ key, body }) => ({ text: null, verdict: null, ...body, id: key }));
  const changed = usePending("PATCH ~/chapters/{}/guesses/{}", [number]);
  const removed = usePending("DELETE ~/chapters/{}/guesses/{}", [number]);
  const load = () => live.list("GET ~/chapters/{}/guesses", { at: [number], query: { team } });
  const writing = added.length + changed.length + removed.length > 0;
  const fetched = useFetched(`${chapterId}/${team}`, load, writing ? null : session.revision);

  return {
    fetched,
    answers: withQueued(fetched.data ?? [], { added, changed, removed }),
    /** A paper mark adds to the score, so two phones that tap the same one must land it once.
     * @param {Api.Body<"POST ~/chapters/{}/guesses">} body
     * @param {string} [draft] The key of the box that the text comes from. */
    add(body, draft) {
      const terms = { checked: Boolean(body.verdict), draft };
      return settle(fetched.amend, live.write("POST ~/chapters/{}/guesses", { at: [number], body }, terms));
    },
    /** @param {string} id
     * @param {Api.Body<"PATCH ~/chapters/{}/guesses/{}">} body */
    change: (id, body) =>
      settle(fetched.amend, live.write("PATCH ~/chapters/{}/guesses/{}", { at: [number, id], body })),
    /** @param {string} id */
    remove: (id) =>
      settle(fetched.amend, live.write("DELETE ~/chapters/{}/guesses/{}", { at: [number, id] }), true),
  };
}
