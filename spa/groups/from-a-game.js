// The ways from a game into a group, for its host.
import { Select } from "../components/fields.js";
import { Sheet } from "../components/sheet.js";
import { Loaded } from "../components/states.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { go } from "../lib/router.js";
import { savedGroup, savedGroups } from "../lib/saved.js";
import { joinNames } from "../lib/words.js";
import { useTable } from "../session/table.js";
import { useState } from "../vendor/hooks.js";
import { makeGroup, openGroup } from "./group.js";
import { addToGroup, mayLeaveItsGroup, WhoIsWho } from "./who-is-who.js";

const LONGEST_NAME = 60;

/** The players become the members, and the group is named after them until someone renames it.
 * @param {import("../session/table.js").Table} table
 * @param {string} attempt An Idempotency-Key. */
export async function makeGroupOf({ session, live }, attempt) {
  if (!(await mayLeaveItsGroup(session, live.access.token))) return;
  const names = session.players.map(({ name }) => name);
  const letters = [...joinNames(names)];
  const name = letters.slice(0, LONGEST_NAME).join("") + (letters.length > LONGEST_NAME ? "…" : "");
  const group = await makeGroup(name, names, attempt);
  await addToGroup(group, live.access);
  go(group.path);
}

/** @param {{onClose: () => void}} props */
export function GroupSheet({ onClose }) {
  const { session, live } = useTable();
  const groups = savedGroups();
  const [id, setId] = useState((savedGroup(session.group) ?? groups[0]).id);
  const group = useFetched(id, () => openGroup(id));
  return html`<${Sheet} title=${id === session.group ? say("Who is who") : say("Add to a group")} onClose=${onClose}>
    ${
      groups.length > 1 &&
      html`<${Select} label=${say("Group")} value=${id} onValue=${setId}
        options=${groups.map((each) => ({ value: each.id, label: each.name }))} />`
    }
    <${Loaded} from=${group} />
    ${group.data && html`<${WhoIsWho} key=${id} group=${group.data} session=${session} token=${live.access.token} onDone=${onClose} />`}
  <//>`;
}
