import { say } from "../lib/language.js";
import { Row } from "../components/rows.js";
import { prepare } from "../lib/api.js";
import { download } from "../lib/download.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { useTask } from "../lib/task.js";
import { useTable } from "./table.js";

/** The ways to take a session away. */
export function Exports() {
  const { live, session, seated } = useTable();
  const task = useTask();
  const plays = useFetched(seated ? "bgstats" : null, () => live.list("GET ~/bgstats", {}), session.revision);

  /** @param {"json" | "csv"} format */
  const save = (format) =>
    task.run(() =>
      download(
        prepare("GET ~/export", { query: { format } }, session.id),
        live.access,
        `tableside-${session.game}-${session.created_at.slice(0, 10)}.${format}`,
      ),
    );

  return html`<section class="stack no-print">
    <h2>${say("Keep a copy")}</h2>
    <ul class="list">
      <${Row} icon="pen" title=${say("Print the result sheet")} onClick=${() => print()} />
      ${
        seated &&
        html`
        <${Row} icon="file" title=${say("Save the scores")} detail=${say("For a spreadsheet. No spoilers.")} onClick=${() => save("csv")} />
        <${Row} icon="file" title=${say("Save the whole game")} detail=${say("To import later. It holds the answers and rules.")}
          onClick=${() => save("json")} />`
      }
      ${plays.data?.map(
        ({ label, url }) =>
          html`<${Row} external icon="chart" title=${say("Log in BG Stats")} detail=${label} href=${url} />`,
      )}
    </ul>
  </section>`;
}
