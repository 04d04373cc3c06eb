import { Choice, TextField } from "../../../components/fields.js";
import { Icon, IconButton } from "../../../components/icon.js";
import { Sheet } from "../../../components/sheet.js";
import { Loaded } from "../../../components/states.js";
import { html } from "../../../lib/html.js";
import { say } from "../../../lib/language.js";
import { LinkStatus } from "../../../session/link-status.js";
import { useTable } from "../../../session/table.js";
import { useLayoutEffect, useRef, useState } from "../../../vendor/hooks.js";
import { Cast } from "./cast.js";
import { useClueDraft } from "./clue-draft.js";
import { subjectsOf } from "./clue-sorting.js";
import { AllClues, PickedClues } from "./clue-views.js";
import { ClueWriter } from "./clue-writer.js";
import { useClues } from "./clues.js";
import { BoardNotes } from "./notes.js";
import { TeamCover, teamTitle } from "../team-cover.js";

/** @typedef {import("./clue-sorting.js").Grouping | "cast"} Grouping */
/** @typedef {import("../team-cover.js").TeamProps & {onClose: () => void, writing?: boolean, card?: string,
 *   extra?: Children}} Props `writing` opens it with the keyboard up, and `card` at that card, with `extra` below. */

const GROUPINGS = [
  { value: "question", label: say("Question") },
  { value: "subject", label: say("Subject") },
  { value: "card", label: say("Card") },
  { value: "round", label: say("Round") },
  { value: "cast", label: say("Cast") },
];

/** @param {{by: Grouping, onGroup: (by: Grouping) => void, search: string | null,
 *   onSearch: (search: string | null) => void}} props The search is null while its field is closed. */
function Sorting({ by, onGroup, search, onSearch }) {
  const bar = useRef(/** @type {HTMLElement | null} */ (null));
  const closed = search === null;
  useLayoutEffect(
    () => /** @type {HTMLElement | null} */ (bar.current?.querySelector("[inputmode=search]"))?.focus(),
    [closed],
  );
  return html`<div class="clue-sorting" ref=${bar}>
    ${
      closed
        ? html`<${Choice} quiet label=${say("Group the clues by")} options=${GROUPINGS} value=${by} onValue=${onGroup} />`
        : html`<${TextField} quiet label=${say("Search the clues")} inputmode="search" placeholder=${say("A word or a card’s number")}
          spellcheck=${false} value=${search} onValue=${onSearch} />`
    }
    <${IconButton} icon=${closed ? "search" : "close"} label=${closed ? say("Search") : say("End the search")}
      onClick=${() => onSearch(closed ? "" : null)} />
  </div>`;
}

/** The board itself. Only ever drawn behind a cover.
 * @param {Props} props */
export function OpenBoard(props) {
  const { chapter, team, onClose, writing, card, extra } = props;
  const { live, session } = useTable();
  const clues = useClues(chapter, team.id);
  const writer = useClueDraft(props, clues);
  const [by, setBy] = useState(/** @type {Grouping} */ (writing ? "round" : "question"));
  const [search, setSearch] = useState(/** @type {string | null} */ (null));
  // It ends with a whole tap on the board, not with the focus, or buttons would move between press and release.
  const [inUse, setInUse] = useState(Boolean(writing));
  const top = useRef(/** @type {HTMLElement | null} */ (null));
  const picked = Boolean(writer.picked.card.trim() || writer.picked.subject.trim());
  useLayoutEffect(() => top.current?.parentElement?.scrollTo(0, 0), [picked, by, search]);

  // A redraw during the click would reset the tab that is being tapped, before its change is heard.
  const endUse = () => setTimeout(() => setInUse(false));
  const board = { clues, writer };
  const latest = clues.now.at(-1);
  const footer = html`<${LinkStatus} live=${live} />
    <${ClueWriter} writer=${writer} focused=${writing} inUse=${inUse} onUse=${() => setInUse(true)} onClose=${onClose}
      subjects=${subjectsOf([...clues.earlier, ...clues.now])}
      lastCard=${latest?.round === session.chapter?.round && !card ? latest?.card : null} />`;
  return html`<${Sheet} full title=${teamTitle(props, "clues")} onClose=${onClose} footer=${footer}>
    <div ref=${top} class="stack clue-board ${inUse ? "writing" : ""}" onClick=${endUse}>
      ${!picked && html`<${Sorting} by=${by} onGroup=${setBy} search=${search} onSearch=${setSearch} />`}
      <${Loaded} from=${clues.fetched} />
      ${
        picked
          ? html`<${PickedClues} ...${board} chapter=${chapter} />${writer.picked.card === card && extra}`
          : html`
            ${search === null && html`<${BoardNotes} chapter=${chapter} team=${team} />`}
            ${
              by === "cast" && search === null
                ? html`<${Cast} ...${board} />`
                : html`<${AllClues} ...${board} by=${by === "cast" ? "subject" : by} search=${search ?? ""} />`
            }`
      }
    </div>
  <//>`;
}

/** @param {Props} props */
export function ClueBoard(props) {
  return html`<${TeamCover} ...${props} title=${teamTitle(props, "clues")}><${OpenBoard} ...${props} /><//>`;
}

/** The ways to the board of each team that has a seat on this phone.
 * @param {{chapter: Api.Chapter}} props */
export function ClueButtons({ chapter }) {
  const table = useTable();
  const own = chapter.teams.filter((team) => table.holds(team.players));
  return own.map((team) => {
    const open = (/** @type {boolean} */ writing) => table.open(ClueBoard, { chapter, team, writing });
    return html`<div key=${team.id} class="chips even">
      <button class="chip" onClick=${() => open(false)}><${Icon} name="cards" />${teamTitle({ chapter, team }, "clues")}</button>
      ${
        chapter.phase === "investigating" &&
        html`<button class="chip" aria-label=${own.length > 1 ? say("{team}: write a clue", { team: team.name }) : undefined}
          onClick=${() => open(true)}><${Icon} name="pen" />${say("Write a clue")}</button>`
      }
    </div>`;
  });
}
