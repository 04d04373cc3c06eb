import { say } from "../lib/language.js";
import { Row } from "../components/rows.js";
import { exchange, prepare } from "../lib/api.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { useTask } from "../lib/task.js";
import { useTable } from "./table.js";

const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

/** @param {Blob} file
 * @param {string} name */
function save(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STARTS_WITHIN_MS);
}

/** The ways to take a session away. */
export function Exports() {
  const { live, session, seated } = useTable();
  const task = useTask();
  const plays = useFetched(seated ? "bgstats" : null, () => live.list("GET ~/bgstats", {}), session.revision);

  /** @param {"json" | "csv"} format */
  const download = (format) =>
    task.run(async () => {
      const request = prepare("GET ~/export", { query: { format } }, session.id);
      const file = await exchange(request, live.access, (response) => response.blob());
      save(file, `tableside-${session.game}-${session.created_at.slice(0, 10)}.${format}`);
    });

  return html`<section class="stack no-print">
    <h2>${say("Keep a copy")}</h2>
    <ul class="list">
      <${Row} icon="pen" title=${say("Print the result sheet")} onClick=${() => print()} />
      ${
        seated &&
        html`
        <${Row} icon="file" title=${say("Save the scores")} detail=${say("For a spreadsheet. No spoilers.")} onClick=${() => download("csv")} />
        <${Row} icon="file" title=${say("Save the whole game")} detail=${say("To import later. It holds the answers and rules.")}
          onClick=${() => download("json")} />`
      }
      ${plays.data?.map(
        ({ label, url }) =>
          html`<${Row} external icon="chart" title=${say("Log in BG Stats")} detail=${label} href=${url} />`,
      )}
    </ul>
  </section>`;
}
