// Where a game meets groups. Their code loads only once one of these is tapped.
import { Row } from "../components/rows.js";
import { Problem } from "../lib/api.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { savedGroup, savedGroups } from "../lib/saved.js";
import { useTask } from "../lib/task.js";
import { outdated } from "../lib/version.js";
import { useTable } from "./table.js";

function groupCode() {
  return import("../groups/from-a-game.js").catch(async (error) => {
    if (error.name !== "NetworkError") throw error;
    if (await outdated()) location.reload();
    throw new Problem({
      status: 0,
      code: "unreachable",
      detail: say("Can’t reach the server. Check the Wi-Fi."),
    });
  });
}

/** @param {{brief?: boolean}} props A brief list leaves out corrections. */
export function GroupRows({ brief }) {
  const table = useTable();
  const { session, isHost } = table;
  const task = useTask();
  const group = savedGroup(session.group);
  const keeps = isHost && session.players.length > 0 && !(brief && session.group);
  const choose = () => task.run(async () => table.open((await groupCode()).GroupSheet));
  const make = () => task.run(async (key) => (await groupCode()).makeGroupOf(table, key), "make");
  if (group) {
    return html`
      <${Row} icon="crown" title=${group.name} detail=${say("This game’s group")} href="#/group/${group.id}/${group.key}" />
      ${keeps && html`<${Row} icon="tag" title=${say("Who is who")} detail=${say("Members and guests")} onClick=${choose} />`}`;
  }
  return (
    keeps &&
    html`
      ${savedGroups().length > 0 && html`<${Row} icon="plus" title=${say("Add to a group")} onClick=${choose} />`}
      <${Row} icon="crown" title=${say("Make a group of these players")} detail=${say("Standings, week after week")} onClick=${make} />`
  );
}
