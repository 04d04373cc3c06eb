import { html } from "../../lib/html.js";
import { say } from "../../lib/language.js";
import { Cover } from "../../session/cover.js";
import { useTable } from "../../session/table.js";

/** @typedef {{chapter: Api.Chapter, team: Api.Team}} TeamProps */

/** A team's secrets, behind its cover.
 * @param {TeamProps & {title: string, onClose: () => void, children: Children}} props */
export function TeamCover({ chapter, team, title, onClose, children }) {
  const now = useTable().session.chapter;
  const seats = now?.teams.find(({ id }) => id === team.id)?.players ?? [];
  return html`<${Cover} title=${title} seats=${seats} current=${now?.id === chapter.id} onClose=${onClose}>${children}<//>`;
}

/** @param {TeamProps} props
 * @param {"clues" | "notes" | "answers"} what */
export function teamTitle({ chapter, team }, what) {
  const titles = {
    clues: [say("Our clues"), say("{team}’s clues", { team: team.name })],
    notes: [say("Our notes"), say("{team}’s notes", { team: team.name })],
    answers: [say("Our answers"), say("{team}’s answers", { team: team.name })],
  };
  return titles[what][chapter.teams.length > 1 ? 1 : 0];
}
