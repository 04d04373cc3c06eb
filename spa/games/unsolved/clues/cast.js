// The cast: each subject of the case, whom it is linked to, and by which clues.
import { html } from "../../../lib/html.js";
import { say, sayCount } from "../../../lib/language.js";
import { isolate } from "../../../lib/words.js";
import { useState } from "../../../vendor/hooks.js";
import { ClueList, EarlierClues } from "./clue-list.js";
import { castOf } from "./clue-sorting.js";

/** @typedef {import("./clue-views.js").Board} Board */

/** @param {Board & {member: ReturnType<typeof castOf>[number]}} props */
function Member({ clues: { now }, writer, member: { subject, count, links } }) {
  const [opened, setOpened] = useState("");
  const open = links.find((link) => link.subject === opened);
  return html`<section class="cast-member stack tight" aria-label=${subject}>
    <h3><bdi>${subject}</bdi> <small>${sayCount("{count} clue", "{count} clues", count)}</small></h3>
    <div class="chips">
      ${links.map(
        (
          link,
        ) => html`<button class="chip" aria-expanded=${link === open} onClick=${() => setOpened(link === open ? "" : link.subject)}>
          ${say("with {subject}", { subject: isolate(link.subject) })} <small>(${link.clues.length})</small></button>`,
      )}
    </div>
    ${
      open &&
      html`<${ClueList} clues=${open.clues.filter((clue) => now.includes(clue))} editing=${writer.editing} onEdit=${writer.edit} />
      <${EarlierClues} clues=${open.clues.filter((clue) => !now.includes(clue))} />`
    }
  </section>`;
}

/** @param {Board} board */
export function Cast(board) {
  const cast = castOf([...board.clues.earlier, ...board.clues.now]);
  return html`<div>
    ${
      !cast.some(({ links }) => links.length) &&
      html`<p class="hint">${say("Give clues a subject. A clue that names two subjects links them here.")}</p>`
    }
    ${cast.map((member) => html`<${Member} key=${member.subject} ...${board} member=${member} />`)}
  </div>`;
}
