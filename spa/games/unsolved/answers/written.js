// What the teams wrote in a chapter that is scored, and so open to every player.
import { Loaded } from "../../../components/states.js";
import { useFetched } from "../../../lib/fetched.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { useTable } from "../../../session/table.js";
import { ClueList } from "../clues/clue-list.js";
import { grouped } from "../clues/clue-sorting.js";
import { teamTitle } from "../team-cover.js";

/** @param {{chapter: Api.Chapter, number?: number}} props With `number`, the notes are those of that earlier chapter. */
export function OldNotes({ chapter, number = chapter.number }) {
  const { live } = useTable();
  const read = (/** @type {Api.Team} */ { id }) =>
    live.read("GET ~/chapters/{}/notes/{}", { at: [number, id] });
  const notes = useFetched(`notes/${number}`, () => Promise.all(chapter.teams.map(read)));
  return html`<${Loaded} from=${notes} />
    ${chapter.teams.map((team, index) => {
      const text = notes.data?.[index].text;
      const title = teamTitle({ chapter, team }, "notes");
      return (
        text &&
        html`<section class="clue-group">
          <h3>${title}${number !== chapter.number && html`<small>${say("Chapter {number}", { number })}</small>`}</h3>
          <p class="written" dir="auto">${text}</p>
        </section>`
      );
    })}`;
}

/** Each team's clues, card by card, and then its notes.
 * @param {{chapter: Api.Chapter}} props */
export function Written({ chapter }) {
  const { live, session } = useTable();
  const load = () => live.list("GET ~/clues", { query: { chapter: chapter.number } });
  const clues = useFetched(chapter.id, load, session.revision);
  return html`<${Loaded} from=${clues} />
    ${chapter.teams.map((team) => {
      const own = clues.data?.filter((clue) => clue.team === team.id) ?? [];
      return (
        own.length > 0 &&
        html`<section class="clue-group">
          <h3>${teamTitle({ chapter, team }, "clues")}<small>${say("Chapter {number}", { number: chapter.number })}</small></h3>
          <${ClueList} clues=${grouped(own, "card", []).flatMap((group) => group.clues)} />
        </section>`
      );
    })}
    <${OldNotes} chapter=${chapter} />`;
}
