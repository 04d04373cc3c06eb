// Where a game meets groups.
import { Row } from "../components/rows.js";
import { GroupSheet, makeGroupOf } from "../groups/from-a-game.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { savedGroup, savedGroups } from "../lib/saved.js";
import { useTask } from "../lib/task.js";
import { useTable } from "./table.js";

/** @param {{brief?: boolean}} props A brief list leaves out corrections. */
export function GroupRows({ brief }) {
  const table = useTable();
  const { session, isHost } = table;
  const task = useTask();
  const group = savedGroup(session.group);
  const keeps = isHost && session.players.length > 0 && !(brief && session.group);
  const choose = () => table.open(GroupSheet);
  const make = () => task.run((key) => makeGroupOf(table, key), "make");
  if (group) {
    return html`
      <${Row} icon="crown" title=${group.name} detail=${say("This game’s group")} href="#/group/${group.id}" />
      ${keeps && html`<${Row} icon="tag" title=${say("Who is who")} detail=${say("Members and guests")} onClick=${choose} />`}`;
  }
  return (
    keeps &&
    !session.hosting_taken &&
    html`
      ${savedGroups().length > 0 && html`<${Row} icon="plus" title=${say("Add to a group")} onClick=${choose} />`}
      <${Row} icon="crown" title=${say("Make a group of these players")} detail=${say("Standings, week after week")} onClick=${make} />`
  );
}
