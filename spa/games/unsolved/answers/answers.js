import { prepare } from "../../../lib/api.js";
import { useStore } from "../../../lib/store.js";
import { usePending } from "../../../session/pending.js";
import { useTable } from "../../../session/table.js";
import { TeamInput } from "../input.js";
import { lastLoaded, settle, useRemembered, withQueued } from "../queued.js";

/** @typedef {import("../queued.js").Queued<Api.Answer>} Shown */

/** The parts that the server proposed have their ids already, so they can be marked before the split is saved.
 * @param {Shown[]} answers
 * @param {{key: string, at: string[], body: {texts: readonly string[]}}} split
 * @returns {Shown[]} */
function withSplit(answers, { key, at, body: { texts } }) {
  return answers.flatMap((answer) => {
    if (answer.id !== at.at(-1)) return answer;
    const proposed = String(answer.pieces.map(({ text }) => text)) === String(texts);
    return texts.map((text, index) => ({
      ...answer,
      text,
      verdict: null,
      pieces: [],
      ...(proposed
        ? { id: answer.pieces[index].id }
        : { id: key + index, pending: /** @type {const} */ ("new") }),
    }));
  });
}

/** The answers that were last loaded, with this phone's queued changes laid over them. It loads nothing.
 * @param {Api.Chapter} chapter
 * @param {Api.TeamId} [team] */
export function useKnownAnswers({ id, number }, team) {
  const key = `${useTable().session.id}/${id}/answers/${team}`;
  const added = usePending("POST ~/chapters/{}/guesses", [number])
    .filter(({ body }) => !team || body.team === team)
    .map((write) => ({ text: null, verdict: null, pieces: [], ...write.body, id: write.key }));
  const changed = usePending("PATCH ~/chapters/{}/guesses/{}", [number]);
  const removed = usePending("DELETE ~/chapters/{}/guesses/{}", [number]);
  const splits = usePending("POST ~/chapters/{}/guesses/{}/parts", [number]);
  /** @type {Api.Answer[]} */
  const saved = useStore(lastLoaded(key)) ?? [];
  const writing = added.length + changed.length + removed.length + splits.length > 0;
  return { key, writing, answers: withQueued(splits.reduce(withSplit, saved), { added, changed, removed }) };
}

/** A chapter's answers, and the ways to change them. None of these takes a turn, so none depends on a revision.
 * @param {Api.Chapter} chapter
 * @param {Api.TeamId} [team] Fetches only this team's, as a cover requires. */
export function useAnswers(chapter, team) {
  const { live, session } = useTable();
  const { number } = chapter;
  const { key, writing, answers } = useKnownAnswers(chapter, team);
  const load = () => live.list("GET ~/chapters/{}/guesses", { at: [number], query: { team } });
  const fetched = useRemembered(key, load, writing ? null : session.revision);

  /** @param {{team: Api.TeamId, question: number, text?: string, verdict?: Api.Verdict}} answer
   * @param {string} [box] */
  function terms({ team: whose, question, text = "", verdict }, box) {
    const input = new TeamInput(session.id, chapter, whose);
    return verdict ? input.mark(question, verdict) : input.answer(question, text, box);
  }

  return {
    fetched,
    answers,
    /** @param {Api.Body<"POST ~/chapters/{}/guesses">} body */
    add(body) {
      const kept = { ...terms(body, body.draft), again: undefined, final: true };
      settle(fetched.amend, live.write("POST ~/chapters/{}/guesses", { at: [number], body }, kept));
    },
    /** @param {Shown} answer
     * @param {Api.Body<"PATCH ~/chapters/{}/guesses/{}">} change */
    change(answer, change) {
      const { id } = answer;
      const body = change.verdict ? { ...change, old_verdict: answer.verdict } : change;
      const kept = terms({ team: answer.team, question: answer.question, ...body }, id);
      // Whoever sends a refused mark again has been told of the other one.
      if (change.verdict)
        kept.again = prepare(
          "PATCH ~/chapters/{}/guesses/{}",
          { at: [number, id], body: change },
          session.id,
        );
      settle(fetched.amend, live.write("PATCH ~/chapters/{}/guesses/{}", { at: [number, id], body }, kept));
    },
    /** @param {Shown} answer
     * @param {string[]} texts */
    async split({ id, team: whose, question }, texts) {
      const kept = new TeamInput(session.id, chapter, whose).split(question);
      const { value } = await live.write(
        "POST ~/chapters/{}/guesses/{}/parts",
        { at: [number, id], body: { texts } },
        kept,
      );
      if (value) fetched.amend((all) => all.flatMap((each) => (each.id === id ? value.items : each)));
    },
    /** @param {string} id */
    remove(id) {
      const last = { box: id, final: true };
      settle(fetched.amend, live.write("DELETE ~/chapters/{}/guesses/{}", { at: [number, id] }, last), true);
    },
  };
}
