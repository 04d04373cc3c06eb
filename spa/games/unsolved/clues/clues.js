import { usePending } from "../../../session/pending.js";
import { useTable } from "../../../session/table.js";
import { TeamInput } from "../input.js";
import { settle, useRemembered, withQueued } from "../queued.js";
import { folded, subjectsOf } from "./clue-sorting.js";

/** @typedef {Api.Listed<"GET ~/clues">} Clue */
/** @typedef {import("../queued.js").Queued<Clue>} Shown */
/** @typedef {ReturnType<typeof useClues>} Clues */

/** A team's clues in the chapter in play, with this phone's queued changes laid over them, and all clues of the
 * chapters before it. Those are scored, so both teams' are open, whoever has changed sides since.
 * @param {Api.Chapter} chapter
 * @param {Api.TeamId} team */
export function useClues(chapter, team) {
  const { live, session } = useTable();
  const { number } = chapter;
  const round = session.chapter?.round ?? 0;
  const blank = { chapter: number, round, card: null, subject: null, questions: [], mentions: [] };
  const added = usePending("POST ~/chapters/{}/clues", [number])
    .filter(({ body }) => body.team === team)
    .map(({ key, body }) => /** @type {Clue} */ ({ ...blank, ...body, id: key }));
  const changed = usePending("PATCH ~/chapters/{}/clues/{}", [number]);
  const removed = usePending("DELETE ~/chapters/{}/clues/{}", [number]);
  const writing = added.length + changed.length + removed.length > 0;
  const fetched = useRemembered(
    `${session.id}/${chapter.id}/${team}`,
    () => live.list("GET ~/clues", { query: { chapter: number, team } }),
    writing ? null : session.revision,
  );
  // A new subject may be named in an old clue.
  const subjects = JSON.stringify(subjectsOf(fetched.data ?? []).sort());
  const past = useRemembered(
    `${session.id}/${chapter.id}/earlier`,
    async () => {
      const lists = earlierChapters(chapter).map((each) =>
        live.list("GET ~/clues", { query: { chapter: each } }),
      );
      return (await Promise.all(lists)).flat();
    },
    subjects,
  );
  const input = new TeamInput(session.id, chapter, team);

  return {
    fetched,
    past,
    now: withQueued(fetched.data ?? [], { added, changed, removed }),
    earlier: withoutNewSubjects(past.data ?? [], team),
    /** The round goes with the clue, which may wait in the outbox through several.
     * @param {Omit<Api.Body<"POST ~/chapters/{}/clues">, "team">} fields */
    add(fields) {
      const options = { at: /** @type {[number]} */ ([number]), body: { ...fields, team, round } };
      return settle(fetched.amend, live.write("POST ~/chapters/{}/clues", options, input.clue()));
    },
    /** @param {string} id
     * @param {Api.Body<"PATCH ~/chapters/{}/clues/{}">} body
     * @param {Omit<Api.Body<"POST ~/chapters/{}/clues">, "team">} whole The clue as it will be. */
    change: (id, body, whole) =>
      settle(
        fetched.amend,
        live.write("PATCH ~/chapters/{}/clues/{}", { at: [number, id], body }, input.clue(whole)),
      ),
    /** @param {string} id */
    remove: (id) =>
      settle(fetched.amend, live.write("DELETE ~/chapters/{}/clues/{}", { at: [number, id] }), true),
  };
}

/** A phone that holds both teams is also told where a rival's old clues name its new subjects, which are secret.
 * @param {Clue[]} earlier
 * @param {Api.TeamId} team */
function withoutNewSubjects(earlier, team) {
  const open = new Set(earlier.filter((clue) => clue.team !== team).map(({ subject }) => folded(subject)));
  return earlier.map((clue) =>
    clue.team === team ? clue : { ...clue, mentions: clue.mentions.filter((each) => open.has(folded(each))) },
  );
}

/** The numbers of the chapters that were played here before this one, the latest first.
 * @param {Api.Chapter} chapter */
export function earlierChapters({ number, skipped }) {
  return Array.from({ length: number - 1 }, (_, index) => number - 1 - index).filter(
    (each) => !skipped.includes(each),
  );
}

/** The cards of a chapter's deck, in order.
 * @param {Api.Chapter} chapter */
export function cardsOf({ setup }) {
  return [...setup.basic, ...setup.own].sort((one, other) => Number(one) - Number(other));
}
