import { Confirmation } from "./components/confirm.js";
import { Screen } from "./components/screen.js";
import { Empty, Waiting } from "./components/states.js";
import { GAMES, loadParts } from "./games/registry.js";
import { ignoreDoubleTaps } from "./lib/double-tap.js";
import { html } from "./lib/html.js";
import { language, say } from "./lib/language.js";
import { route } from "./lib/router.js";
import { savedSession } from "./lib/saved.js";
import { storedKeys } from "./lib/storage.js";
import { useStore } from "./lib/store.js";
import { loadStyles } from "./lib/styles.js";
import { outdated } from "./lib/version.js";
import { Home } from "./screens/home.js";
import { useErrorBoundary, useLayoutEffect, useState } from "./vendor/hooks.js";
import { render } from "./vendor/preact.js";

/** @typedef {(props: {parts: string[]}) => Children} View */

/** @template T
 * @param {Promise<unknown>} needs
 * @param {Promise<T>} code */
const after = async (needs, code) => (await Promise.all([needs, code]))[1];

/** Screens by the first part of the address. All but the first screen load on demand.
 * @type {Map<string, (id: string) => Promise<View>>} */
const SCREENS = new Map([
  ["new", async () => (await after(loadParts("setup"), import("./screens/setup.js"))).Setup],
  [
    "play",
    async (/** @type {string} */ id) =>
      (await after(loadParts("view", savedSession(id)?.session.game), import("./screens/session.js")))
        .SessionScreen,
  ],
  ["watch", async () => (await after(loadParts("watch"), import("./screens/watch.js"))).Watch],
  ["tv", async () => (await import("./screens/tv.js")).Tv],
  ["join", async () => (await import("./screens/join.js")).Join],
  ["owner", async () => (await import("./screens/owner.js")).Owner],
  [
    "group",
    async () =>
      (
        await after(
          Promise.all([loadParts("setup"), loadStyles(["groups/groups.css"])]),
          import("./groups/screen.js"),
        )
      ).GroupScreen,
  ],
  ["history", async () => (await import("./screens/past-games.js")).PastGames],
]);
for (const { screens, styles } of GAMES) {
  for (const [name, load] of Object.entries(screens))
    SCREENS.set(name, () => after(loadStyles([styles]), load()));
}

/** @param {{title: string, children: Children}} props */
function DeadEnd({ title, children }) {
  return html`<${Screen} title="Tableside">
    <${Empty} icon="offline" title=${title}>
      <p>${children}</p>
      <button class="button primary" onClick=${() => location.reload()}>${say("Try again")}</button>
    <//>
  <//>`;
}

/** @param {{load: (id: string) => Promise<View>, parts: string[]}} props */
function LazyScreen({ load, parts }) {
  const [state, setState] = useState(/** @type {{view?: View, failed?: boolean, broken?: boolean}} */ ({}));
  const [crash] = useErrorBoundary((error) => reportError(error));
  useLayoutEffect(() => {
    load(parts[0]).then(
      (view) => setState({ view }),
      async (error) => {
        if (error.name !== "NetworkError") {
          reportError(error);
          setState({ broken: true });
        } else if (await outdated())
          location.reload(); // Typed text and unsent moves outlive it.
        else setState({ failed: true });
      },
    );
  }, [load]);
  if (crash || state.broken)
    return html`<${DeadEnd} title=${say("This screen went wrong")}>${say("Your game is safe on the server.")}<//>`;
  if (state.failed)
    return html`<${DeadEnd} title=${say("Can’t reach the server")}>${say("Check the Wi-Fi.")}<//>`;
  return state.view
    ? html`<${state.view} parts=${parts} />`
    : html`<${Screen} title="Tableside"><${Waiting} /><//>`;
}

function App() {
  useLayoutEffect(() => {
    ignoreDoubleTaps();
    // Without its own colours, a game has the page's.
    loadStyles(GAMES.map((game) => game.look)).catch(() => {});
  }, []);
  const [name, ...parts] = useStore(route);
  const load = SCREENS.get(name);
  return html`
    ${load ? html`<${LazyScreen} key=${`${name}/${parts[0]}`} load=${load} parts=${parts} />` : html`<${Home} />`}
    <${Confirmation} />`;
}

export function start() {
  const root = document.getElementById("app"); // too-old.js may have taken it away.
  if (root) render(html`<${App} />`, root);

  // Moves left unsent by an earlier visit go out even if their session is not opened again.
  if (storedKeys("outbox:").length)
    import("./lib/live-session.js").then((module) => module.resumeOutboxes(), unlessUnreachable);

  for (const game of GAMES) game.resume?.().catch(unlessUnreachable);

  // Plain http has no service worker. The page then works the same, but needs the server in order to start.
  if (!navigator.serviceWorker) return;
  navigator.serviceWorker.register(`sw.js?language=${language}`).catch(() => {});
  for (const game of GAMES) game.stockUp?.().catch(unlessUnreachable);
}

/** What cannot be fetched now is tried again at the next start.
 * @param {Error & {passing?: boolean}} error */
function unlessUnreachable(error) {
  if (error.name !== "NetworkError" && !error.passing) throw error;
}
