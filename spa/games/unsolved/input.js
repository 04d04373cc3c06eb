// The writes that carry what a team has entered, each with what the outbox needs in order to keep it if it is refused.
import { prepare } from "../../lib/api.js";
import { say, sayIn } from "../../lib/language.js";
import { teamTitle } from "./team-cover.js";

/** @typedef {import("./team-cover.js").TeamProps} TeamProps */
/** @typedef {import("../../lib/live-session.js").Terms} Terms */

/** @param {Api.Verdict} verdict */
export function verdictName(verdict) {
  return {
    right: sayIn("a verdict", "Right"),
    wrong: sayIn("a verdict", "Wrong"),
    void: sayIn("a verdict", "Void"),
  }[verdict];
}

/** @param {readonly {id: Api.TeamId, name: string}[]} teams
 * @param {Api.TeamId} team
 * @param {number} number */
export function questionName(teams, team, number) {
  return teams.length > 1
    ? say("{team}, question {number}", { team: String(teams.find(({ id }) => id === team)?.name), number })
    : say("Question {number}", { number });
}

/** Whether a request gives an answer in a chapter whose answers are frozen, or a mark in one that is scored.
 * @param {import("../../lib/api.js").Call} request
 * @param {Api.Session} session */
export function isFrozenOut({ path, body }, { chapter }) {
  const number = Number(path.match(/\/chapters\/(\d+)\/guesses(\/[^/]+)?$/)?.[1]);
  if (!chapter || !number) return false;
  const isOver = "text" in Object(body) ? chapter.frozen : chapter.phase === "scored";
  return number < chapter.number || (number === chapter.number && isOver);
}

/** Labels one team's input in one chapter. */
export class TeamInput {
  /** @param {string} session
   * @param {Api.Chapter} chapter
   * @param {Api.TeamId} team */
  constructor(session, chapter, team) {
    this.session = session;
    this.chapter = chapter;
    this.team = team;
  }

  /** @param {"clues" | "notes" | "answers"} what
   * @param {Record<string, string>} entered
   * @returns {Terms} */
  #terms(what, entered) {
    const { chapter } = this;
    const team = /** @type {Api.Team} */ (chapter.teams.find(({ id }) => id === this.team));
    return { label: teamTitle({ chapter, team }, what), secret: chapter.teams.length > 1, entered };
  }

  /** @param {Omit<Api.Body<"POST ~/chapters/{}/clues">, "team">} [changed] A clue that is being changed. Sent again,
   *   it is a new one, since a team-mate has removed or reworded it.
   * @returns {Terms} */
  clue(changed) {
    const terms = this.#terms("clues", {
      text: say("Clue"),
      card: say("Card number"),
      subject: say("Subject"),
    });
    if (!changed) return terms;
    const body = { ...changed, team: this.team };
    return {
      ...terms,
      again: prepare("POST ~/chapters/{}/clues", { at: [this.chapter.number], body }, this.session),
    };
  }

  /** @returns {Terms} */
  notes() {
    return { ...this.#terms("notes", { text: say("Notes") }), box: `notes/${this.chapter.id}/${this.team}` };
  }

  /** @param {number} question
   * @param {string} text
   * @param {string} [box] The id of the draft or the answer that is being typed.
   * @returns {Terms} */
  answer(question, text, box) {
    const body = { team: this.team, question, text };
    const again = prepare("POST ~/chapters/{}/guesses", { at: [this.chapter.number], body }, this.session);
    const terms = this.#terms("answers", { text: say("Question {number}", { number: question }) });
    return { ...terms, again, box, entered: text ? terms.entered : undefined };
  }

  /** @param {number} question
   * @returns {Terms} */
  split(question) {
    const where = questionName(this.chapter.teams, this.team, question);
    return { label: say("{question}: split an answer", { question: where }), entered: {} };
  }

  /** @param {number} question
   * @param {Api.Verdict} verdict
   * @returns {Terms} */
  mark(question, verdict) {
    const where = questionName(this.chapter.teams, this.team, question);
    return {
      label: say("{question}: {answer}", { question: where, answer: verdictName(verdict) }),
      entered: {},
    };
  }
}
