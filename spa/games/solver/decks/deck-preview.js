// The cards that a file or the form makes. Each choice goes to the server, which answers with the deck.
import { Choice, Select, TextField } from "../../../components/fields.js";
import { Row } from "../../../components/rows.js";
import { Screen } from "../../../components/screen.js";
import { Callout, Waiting } from "../../../components/states.js";
import { call } from "../../../lib/api.js";
import { useFetched } from "../../../lib/fetched.js";
import { html } from "../../../lib/html.js";
import { say, sayCount, sayIn } from "../../../lib/language.js";
import { ownerKey } from "../../../lib/saved.js";
import { useTask } from "../../../lib/task.js";

import { useRef, useState } from "../../../vendor/hooks.js";
import { CardFace } from "./card-face.js";
import { ColumnSheet, USES } from "./deck-column.js";

/** @typedef {Api.Body<"POST /decks/previews">} Choices */
/** @typedef {Api.Result<"POST /decks/previews">} Preview */
/** @typedef {Preview["columns"][number]} Column */
/** @typedef {NonNullable<Choices["columns"]>[number]} ColumnChoice */

/** @typedef {{source: Choices, choices: Choices, name: string}} Work A file or a form, and what was chosen for it. */

const VALUES_SHOWN = 14;
const SEPARATORS = {
  comma: say("Comma"),
  semicolon: say("Semicolon"),
  tab: sayIn("the key", "Tab"),
  bar: say("Vertical bar"),
};

/** @param {number} number
 * @param {string[]} cells */
const rowName = (number, cells) =>
  say("Row {number}: {cells}", { number, cells: cells.filter(Boolean).join(", ") });

/** @param {Column} column
 * @param {ColumnChoice} [choice] */
function about({ use, values: all, ordered, unplaced }, choice) {
  if (use !== "attribute") return USES[use];
  const values = all.filter((value) => !unplaced.includes(value));
  const shown =
    values.length > VALUES_SHOWN ? [...values.slice(0, 4), "…", values[values.length - 1]] : values;
  const groups = (choice?.groups ?? []).map(({ name }) => name);
  return [
    shown.join(ordered ? " < " : ", "),
    unplaced.join(", "),
    groups.length && say("Groups: {groups}", { groups: groups.join(", ") }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {{preview: Preview, choices: Choices, onChoices: (choices: Choices) => void}} props */
function FileRows({ preview, choices, onChoices }) {
  const rows = preview.rows
    .map((cells, index) => ({ number: index + 1, cells }))
    .filter(({ cells }) => cells.some(Boolean));
  const headers = rows.map(({ number, cells }) => ({
    value: number,
    label: rowName(number, cells),
  }));
  /** @param {number} number
   * @param {boolean} leftOut */
  const leaveOut = (number, leftOut) =>
    onChoices({
      ...choices,
      left_out_rows: preview.odd_rows
        .filter((row) => !row.certain && (row.number === number ? leftOut : row.left_out))
        .map((row) => row.number),
    });
  return html`<section class="stack">
    <h2>${say("The file")}</h2>
    ${
      preview.sheets.length > 1 &&
      html`<${Select} label=${say("Sheet")} value=${choices.sheet ?? preview.sheets[0]} onValue=${(/** @type {string} */ sheet) => onChoices({ sheet })}
        options=${preview.sheets.map((sheet) => ({ value: sheet, label: sheet }))} />`
    }
    ${
      preview.separator &&
      html`<${Select} label=${say("Between the columns")} value=${preview.separator}
        options=${Object.entries(SEPARATORS).map(([value, label]) => ({ value, label }))}
        onValue=${(/** @type {keyof SEPARATORS} */ separator) => onChoices({ separator })} />`
    }
    <${Select} label=${say("Header row")} value=${preview.header_row} options=${[{ value: 0, label: say("None: every row is a card") }, ...headers]}
      onValue=${(/** @type {number} */ row) => onChoices({ ...choices, header_row: row, left_out_rows: undefined })} />
    <div class="file-rows" role="region" aria-label=${say("The file’s first rows")} tabindex="0"><table>
      ${rows.map(
        ({ number, cells }) => html`<tr class=${number === preview.header_row ? "heading" : ""}>
          <th scope="row">${number}</th>${cells.map((cell) => html`<td dir="auto">${cell}</td>`)}
        </tr>`,
      )}
    </table></div>
    ${preview.odd_rows
      .filter((row) => row.certain)
      .map(
        (row) =>
          html`<p class="hint">${say("Not a card")} · <bdi>${rowName(row.number, row.cells)}</bdi></p>`,
      )}
    ${preview.odd_rows
      .filter((row) => !row.certain)
      .map(
        ({
          number,
          cells,
          left_out: leftOut,
        }) => html`<${Choice} key=${number} label=${rowName(number, cells)} value=${leftOut}
        options=${[
          { value: false, label: say("A card") },
          { value: true, label: say("Not a card") },
        ]}
        onValue=${(/** @type {boolean} */ value) => leaveOut(number, value)} />`,
      )}
  </section>`;
}

/** The header is only ever a proposal, so it stands beside the count of cards, with a way to say no.
 * @param {{preview: Preview, onHeader: (row: number) => void}} props */
function HeaderQuestion({ preview: { header_row: row, rows }, onHeader }) {
  const first = rows.findIndex((cells) => cells.some(Boolean)) + 1;
  return html`<p class="hint">${row ? say("Row {row} is read as the header: {cells}", { row, cells: rows[row - 1]?.filter(Boolean).join(", ") }) : say("Every row is read as a card.")}</p>
    <button type="button" class="button" onClick=${() => onHeader(row ? 0 : first)}>
      ${row ? say("There is no header") : say("Row {row} is the header", { row: first })}</button>`;
}

/** @param {{work: Work, onWork: (work: Work) => void, back: string, onChange: () => void,
 *   onUse: (deck: Api.Deck) => void}} props */
export function DeckPreview({ work, onWork, back, onChange, onUse }) {
  const { source, choices, name } = work;
  /** @param {Choices} chosen */
  const setChoices = (chosen) => onWork({ ...work, choices: chosen });
  const [opened, setOpened] = useState(/** @type {Column | null} */ (null));
  const task = useTask();
  const access = { token: ownerKey() };
  const load = () => call("POST /decks/previews", { body: { ...source, ...choices } }, access);
  const { data, problem, fresh } = useFetched("preview", load, JSON.stringify(choices));
  // A refused choice leaves the last preview up, so that it can be taken back.
  const latest = useRef(data);
  const preview = (latest.current = data ?? latest.current);
  const change = html`<button class="button" onClick=${onChange}>${source.file ? say("Start again") : say("Change")}</button>`;
  if (!preview) {
    return html`<${Screen} title=${say("Your deck")} game="solver" back=${back} dock=${change}>
      <${Waiting} problem=${problem} /><//>`;
  }
  const { deck, result, warnings, columns } = preview;

  /** @param {Column} column */
  const choiceFor = (column) => choices.columns?.find(({ number }) => number === column.number);
  /** @param {ColumnChoice} choice */
  function choose(choice) {
    const others = (choices.columns ?? []).filter(({ number }) => number !== choice.number);
    setChoices({ ...choices, columns: [...others, choice] });
    setOpened(null);
  }
  const use = () =>
    task.run(async () => onUse(await call("POST /decks", { body: { ...deck, name } }, access)));

  const dock = html`<div class="buttons">
    ${change}
    <button class="button primary wide" disabled=${!deck || !fresh || Boolean(problem)} aria-busy=${task.busy} onClick=${use}>${say("Use this deck")}</button>
  </div>`;
  return html`<${Screen} title=${say("Your deck")} game="solver" back=${back} dock=${dock}>
    ${problem && html`<${Waiting} problem=${problem} />`}
    <div class="stack tight" aria-live="polite">
      <p>${result ? sayCount("{count} card. Does it match your box?", "{count} cards. Do they match your box?", result.cards.length) : say("This does not make a deck yet.")}</p>
      ${warnings.length > 0 && html`<${Callout} tone="warning">${warnings.map((warning) => html`<span class="deck-warning">${warning}</span>`)}<//>`}
    </div>
    ${
      result &&
      html`<div class="felt deck-cards" role="region" aria-label=${say("The cards")} tabindex="0">
      ${result.cards.map(({ id }) => html`<${CardFace} deck=${result} id=${id} />`)}</div>`
    }
    ${
      source.file &&
      html`<div class="stack tight"><${HeaderQuestion} preview=${preview}
        onHeader=${(/** @type {number} */ row) => setChoices({ ...choices, header_row: row, left_out_rows: undefined })} /></div>`
    }
    <section class="stack tight">
      <h2>${source.file ? say("Columns") : say("Attributes")}</h2>
      <p class="hint">${say("Tap one to name it, order it, group its values or leave it out.")}</p>
      <ul class="list">
        ${columns.map(
          (column) => html`<${Row} icon=${column.use === "left_out" ? "close" : "tag"} title=${column.name}
            detail=${about(column, choiceFor(column))} onClick=${() => setOpened(column)} />`,
        )}
      </ul>
    </section>
    ${source.file && html`<${FileRows} preview=${preview} choices=${choices} onChoices=${setChoices} />`}
    <${TextField} label=${say("Name of the deck")} value=${name} onValue=${(/** @type {string} */ text) => onWork({ ...work, name: text })} />
    ${opened && html`<${ColumnSheet} column=${opened} chosen=${choiceFor(opened)} onDone=${choose} />`}
  <//>`;
}
