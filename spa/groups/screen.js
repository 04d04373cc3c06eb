// A group's screen. Its address keeps the members' key, so a bookmark outlives everything that the browser stores.
import { IconButton } from "../components/icon.js";
import { Screen } from "../components/screen.js";
import { Empty, Waiting } from "../components/states.js";
import { GAMES } from "../games/registry.js";
import { list } from "../lib/api.js";
import { useFetched } from "../lib/fetched.js";
import { engine } from "../lib/engine.js";
import { html } from "../lib/html.js";
import { say, sayCount, sayIn } from "../lib/language.js";
import { usePolled } from "../lib/polled.js";
import { redirect } from "../lib/router.js";
import { forgetGroup, savedGroup, saveGroup } from "../lib/saved.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { Games } from "./games.js";
import { openGroup } from "./group.js";
import { LinkSheet } from "./link-sheet.js";
import { MemberScreen } from "./member.js";
import { Members } from "./members.js";
import { NewGame } from "./new-game.js";
import { NewGroup } from "./new-group.js";
import { SettingsSheet } from "./settings-sheet.js";
import { Shelf } from "./shelf.js";
import { Season } from "./standings.js";
import { Tonight } from "./tonight.js";

/** @typedef {import("./group.js").Group} Group */
/** @typedef {import("../lib/fetched.js").Fetched<Api.Listed<"GET /groups/{}/decks">[]>} Decks */

const MEMBERS_POLL_MS = 10_000;
const TABS = [
  { page: "", label: say("Tonight"), View: Tonight },
  { page: "standings", label: say("Standings"), View: Season },
  { page: "games", label: sayIn("a group's sessions", "Games"), View: Games },
  { page: "members", label: say("Members"), View: Members },
  { page: "decks", label: say("Decks"), View: Shelf },
];

/** The phone keeps the ids, and so offers these decks wherever one is chosen.
 * @param {Group} group */
async function loadShelf({ id, token }) {
  const decks = await list("GET /groups/{}/decks", { at: [id] }, { token });
  if (savedGroup(id)) saveGroup(id, { decks: decks.map((deck) => deck.id) });
  return decks;
}

/** @param {{group: Group, page: string, item: string, trouble: Children, refresh: () => void}} props */
function OpenGroup({ group, page, item, trouble, refresh }) {
  const [sheet, setSheet] = useState(/** @type {{view: (props: any) => Children} | null} */ (null));
  const shelf = useFetched(group.token, () => loadShelf(group), page);
  useEffect(() => setSheet(null), [page]);
  if (page === "new")
    return html`<${NewGame} group=${group} gameId=${item} shelf=${shelf} refresh=${refresh} />`;
  if (page === "members" && item)
    return html`<${MemberScreen} key=${item} group=${group} id=${item} refresh=${refresh} />`;

  const tab = TABS.find((each) => each.page === page) ?? TABS[0];
  const share = () => setSheet({ view: LinkSheet });
  const tools = html`
    ${!engine && html`<${IconButton} icon="code" label=${say("Share the group’s link")} onClick=${share} />`}
    <${IconButton} icon="menu" label=${say("Menu")} onClick=${() => setSheet({ view: SettingsSheet })} />`;
  const dock =
    !tab.page &&
    html`<p class="prompt">${say("Start a game")}</p>
    <div class="buttons">
      ${GAMES.map(({ id, name }) => html`<a class="button primary" data-game=${id} href="#/${group.path}/new/${id}">${name}</a>`)}
    </div>`;
  return html`
    <${Screen} title=${group.name} subtitle=${sayCount("{count} member", "{count} members", group.members.length)}
      tools=${tools} dock=${dock} scene=${tab.page}>
      <nav class="tabs" aria-label=${say("Parts of the group")}>
        ${TABS.map(
          (each) =>
            html`<a href="#/${group.path}/${each.page}" aria-current=${each === tab ? "page" : undefined}>${each.label}</a>`,
        )}
      </nav>
      ${tab.page === "members" && trouble}
      <${tab.View} group=${group} shelf=${shelf} refresh=${refresh} onShare=${share} />
    <//>
    ${sheet && html`<${sheet.view} group=${group} refresh=${refresh} onClose=${() => setSheet(null)} />`}`;
}

/** @param {{id: string, deleted: boolean}} props */
function NoGroup({ id, deleted }) {
  function forget() {
    forgetGroup(id);
    redirect("");
  }
  return html`<${Empty} icon="people" title=${deleted ? say("This group is not on the server") : say("This link no longer works")}>
    <p>${deleted ? say("It may have been deleted. Its games stay on the phones that played them.") : say("Ask someone in the group for its new link.")}</p>
    ${savedGroup(id) && html`<button class="button" onClick=${forget}>${say("Remove it from this phone")}</button>`}
  <//>`;
}

/** @param {{parts: string[]}} props */
function LinkedGroup({ parts: [id, key, page = "", item = ""] }) {
  const { data: group, problem, refresh } = usePolled(id, () => openGroup(id, key), MEMBERS_POLL_MS);
  useEffect(() => void ((group || problem) && refresh()), [key]);
  useEffect(() => {
    if (group && group.path !== `group/${id}/${key}`)
      redirect([group.path, page, item].filter(Boolean).join("/"));
  }, [group]);
  const waiting = html`<${Waiting} problem=${problem} />`;
  if (group)
    return html`<${OpenGroup} group=${group} page=${page} item=${item} refresh=${refresh} trouble=${problem && waiting} />`;
  const refused = problem && [401, 403, 404].includes(problem.status);
  return html`<${Screen} title=${savedGroup(id)?.name ?? "Tableside"}>
    ${refused ? html`<${NoGroup} id=${id} deleted=${problem.status === 404} />` : waiting}
  <//>`;
}

/** @param {{parts: string[]}} props The group's id, its key, a page and what that page shows. */
export function GroupScreen({ parts }) {
  return parts[0] ? html`<${LinkedGroup} parts=${parts} />` : html`<${NewGroup} />`;
}
