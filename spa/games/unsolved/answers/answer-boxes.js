// The boxes for a team's new answers. Their text is shared as it is typed, so that a team-mate's lock counts it.
import { draft } from "../../../lib/draft.js";
import { TeamInput } from "../input.js";

/** One team's boxes on this phone, one for each question. */
export class AnswerBoxes {
  /** @param {import("../../../lib/live-session.js").LiveSession} live
   * @param {Api.Chapter} chapter
   * @param {Api.TeamId} team */
  constructor(live, chapter, team) {
    this.live = live;
    this.chapter = chapter;
    this.team = team;
    this.input = new TeamInput(live.access.id, chapter, team);
  }

  /** @param {number} question */
  box(question) {
    return draft(`${this.live.access.id}/answers/${this.chapter.id}/${this.team}/${question}`, "");
  }

  /** What the server knows a box's text by.
   * @param {number} question */
  draftId(question) {
    return `${this.live.device}-${this.team}-${question}`;
  }

  /** @param {number} question
   * @param {string} text */
  type(question, text) {
    this.box(question).set(text);
    const id = this.draftId(question);
    this.putDraft(id, question, text.trim(), this.input.answer(question, text.trim(), id));
  }

  /** @param {string} id
   * @param {number} question
   * @param {string} text Empty text erases the draft.
   * @param {import("../../../lib/live-session.js").Terms} [terms] */
  putDraft(id, question, text, terms) {
    const body = { team: this.team, question, text };
    this.live.write("PUT ~/chapters/{}/drafts/{}", { at: [this.chapter.number, id], body }, terms);
  }
}
