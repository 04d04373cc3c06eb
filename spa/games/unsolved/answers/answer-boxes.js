// Text that is being typed on an answer sheet. It is sent on as it is typed, so that a team-mate's lock counts it.
import { draft, giveBack } from "../../../lib/draft.js";

const PAUSE_BETWEEN_SENDS_MS = 700;

/** The boxes whose text is on its way.
 * @type {Set<string>} */
const sending = new Set();

/** Sends a box's text at once, and then at intervals until the last of it has gone. It outlasts the sheet.
 * @param {string} box
 * @param {() => string | undefined} read Gives nothing once there is nothing to send.
 * @param {(text: string) => Promise<unknown>} send */
async function sendAsTyped(box, read, send) {
  if (sending.has(box)) return;
  sending.add(box);
  let sent;
  for (let text = read(); text !== undefined && text !== sent; text = read()) {
    sent = text;
    await send(text);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_BETWEEN_SENDS_MS));
  }
  sending.delete(box);
}

/** One team's boxes on this phone: one for a new answer to each question, and one for each answer that is edited. */
export class AnswerBoxes {
  /** @param {import("../../../lib/live-session.js").LiveSession} live
   * @param {Api.Chapter} chapter
   * @param {Api.TeamId} team */
  constructor(live, chapter, team) {
    this.live = live;
    this.number = chapter.number;
    this.team = team;
    this.key = `${live.access.id}/answers/${chapter.id}/${team}`;
    /** By the answer's id. */
    this.edits = draft(this.key, /** @type {Record<string, string>} */ ({}));
    // The first release kept new answers here too, by the question's number.
    for (const [slot, text] of Object.entries(this.edits.value)) {
      if (slot.length > 1) continue;
      giveBack(this.keyOf(Number(slot)), text);
      this.endEdit(slot);
    }
  }

  /** @param {number} question */
  keyOf(question) {
    return `${this.key}/${question}`;
  }

  /** @param {number} question */
  box(question) {
    return draft(this.keyOf(question), "");
  }

  /** What the server knows a box's text by.
   * @param {number} question */
  draftId(question) {
    return `${this.live.device}-${this.team}-${question}`;
  }

  /** @param {number} question
   * @param {string} text */
  type(question, text) {
    const box = this.box(question);
    box.set(text);
    const share = (/** @type {string} */ latest) => this.putDraft(this.draftId(question), question, latest);
    sendAsTyped(this.keyOf(question), () => box.value.trim(), share);
  }

  /** @param {string} id
   * @param {number} question
   * @param {string} text Empty text erases the draft. */
  putDraft(id, question, text) {
    const body = { team: this.team, question, text };
    return this.live.write("PUT ~/chapters/{}/drafts/{}", { at: [this.number, id], body });
  }

  /** An emptied box changes nothing until it is left.
   * @param {string} id
   * @param {string} text
   * @param {(text: string) => Promise<unknown>} save */
  edit(id, text, save) {
    this.edits.set({ ...this.edits.value, [id]: text });
    sendAsTyped(id, () => this.edits.value[id]?.trim() || undefined, save);
  }

  /** @param {string} id */
  endEdit(id) {
    this.edits.set(Object.fromEntries(Object.entries(this.edits.value).filter(([other]) => other !== id)));
  }
}
