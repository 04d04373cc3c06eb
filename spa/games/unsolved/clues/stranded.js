// A clue that was still being written when its box went out of reach becomes an entry that was not saved.
import { prepare, randomKey } from "../../../lib/api.js";
import { say } from "../../../lib/language.js";
import { changeQueue } from "../../../lib/unsent.js";
import { TeamInput } from "../input.js";
import { takeChange, takeNewClue } from "./clue-draft.js";

/** @param {Api.Session} session
 * @param {(seats: string[]) => boolean} holds Whether this phone has one of these seats. */
export function keepStrandedClues({ id, chapter, revision, scores }, holds) {
  if (!chapter) return;
  for (const team of chapter.teams) {
    const ours = holds(team.players);
    const refusal = ours
      ? say("This was still being typed when the chapter ended.")
      : say("This was still being typed when this phone left the team.");
    for (let number = 1; number <= chapter.number; number++) {
      const input = new TeamInput(id, { ...chapter, number }, team.id);
      /** @param {import("../../../lib/api.js").Call} request
       * @param {import("../../../lib/live-session.js").Terms} terms */
      const keep = (request, terms) =>
        changeQueue(id, (all) => [
          ...all,
          { ...request, ...terms, key: randomKey(), seen: revision, refusal },
        ]);

      // While the case goes on, a new clue's words wait in the next chapter's box.
      const clue = (!ours || scores.final) && takeNewClue(id, number, team.id);
      if (clue) {
        const body = { ...clue, team: team.id };
        keep(prepare("POST ~/chapters/{}/clues", { at: [number], body }, id), input.clue());
      }
      const over = number < chapter.number || chapter.phase === "scored";
      const change = (!ours || over) && takeChange(id, number, team.id);
      if (change) {
        const request = prepare(
          "PATCH ~/chapters/{}/clues/{}",
          { at: [number, change.id], body: change.whole },
          id,
        );
        keep(request, input.clue());
      }
    }
  }
}
