import { prepare } from "../../lib/api.js";
import { useFetched } from "../../lib/fetched.js";
import { useStore } from "../../lib/store.js";
import { useTable } from "../../session/table.js";

/** @typedef {Api.Answer & {unsaved?: boolean}} Shown An unsaved answer has no id of its own yet. */

/** A chapter's answers, with this device's unsent changes laid over them so that a tap shows at once.
 * @param {Api.Chapter} chapter
 * @param {Api.TeamId} [team] Fetches only this team's, as a cover requires. */
export function useAnswers({ id: chapterId, number }, team) {
  const { live, session } = useTable();
  const { path } = prepare("GET ~/chapters/{}/guesses", { at: [number] }, session.id);
  const unsent = useStore(live.outbox.entries).filter((entry) => entry.path.startsWith(path));
  const load = () => live.list("GET ~/chapters/{}/guesses", { at: [number], query: { team } });
  const { data, problem, amend } = useFetched(
    `${chapterId}/${team}`,
    load,
    unsent.length ? null : session.revision,
  );

  /** @type {Shown[] | undefined} */
  let answers = data;
  for (const { method, key, body, path: target } of unsent) {
    const fields = /** @type {Api.Answer} */ (body);
    const isTarget = (/** @type {Shown} */ answer) => target.endsWith(`/${answer.id}`);
    if (method === "PATCH")
      answers = answers?.map((answer) => (isTarget(answer) ? { ...answer, ...fields } : answer));
    else if (method === "DELETE") answers = answers?.filter((answer) => !isTarget(answer));
    else if (answers && (!team || fields.team === team))
      answers = [...answers, { ...fields, id: key, unsaved: true }];
  }

  /** @param {Promise<import("../../lib/outbox.js").Outcome<Api.Answer>>} write
   * @param {(all: Api.Answer[], saved: Api.Answer) => Api.Answer[]} apply
   * @returns {Promise<boolean>} Whether the server took it. */
  async function settle(write, apply) {
    const { value } = await write;
    if (value) amend((all) => apply(all, value));
    return Boolean(value);
  }
  /** @type {(all: Api.Answer[], gone: Api.Answer) => Api.Answer[]} */
  const without = (all, gone) => all.filter(({ id }) => id !== gone.id);

  return {
    answers,
    problem,
    /** A paper mark adds to the score, so two phones that tap the same one must land it once.
     * @param {Api.Body<"POST ~/chapters/{}/guesses">} body */
    add: (body) =>
      settle(
        live.write("POST ~/chapters/{}/guesses", { at: [number], body }, { checked: Boolean(body.verdict) }),
        (all, saved) => [...without(all, saved), saved],
      ),
    /** @param {string} id
     * @param {Api.Body<"PATCH ~/chapters/{}/guesses/{}">} body */
    change: (id, body) =>
      settle(live.write("PATCH ~/chapters/{}/guesses/{}", { at: [number, id], body }), (all, saved) =>
        all.map((answer) => (answer.id === id ? saved : answer)),
      ),
    /** @param {string} id */
    remove: (id) => settle(live.write("DELETE ~/chapters/{}/guesses/{}", { at: [number, id] }), without),
  };
}
