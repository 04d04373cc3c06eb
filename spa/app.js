import { Confirmation } from "./components/confirm.js";
import { Screen } from "./components/screen.js";
import { Empty, Waiting } from "./components/states.js";
import { ignoreDoubleTaps } from "./lib/double-tap.js";
import { html } from "./lib/html.js";
import { route } from "./lib/router.js";
import { useStore } from "./lib/store.js";
import { Home } from "./screens/home.js";
import { useEffect, useErrorBoundary, useLayoutEffect, useState } from "./vendor/hooks.js";

/** @typedef {(props: {parts: string[]}) => Children} View */

/** Screens by the first part of the address. All but the first screen load on demand.
 * @type {Map<string, () => Promise<View>>} */
const SCREENS = new Map([
  ["new", async () => /** @type {View} */ ((await import("./screens/setup.js")).Setup)],
  ["play", async () => (await import("./screens/session.js")).SessionScreen],
  ["join", async () => (await import("./screens/join.js")).Join],
  ["watch", async () => (await import("./screens/watch.js")).Watch],
  ["owner", async () => (await import("./screens/owner.js")).Owner],
  ["history", async () => (await import("./screens/past-games.js")).PastGames],
  ["score", async () => (await import("./games/unsolved/just-score.js")).JustScore],
  ["cards", async () => (await import("./games/unsolved/deck-helper.js")).DeckHelper],
  ["deck", async () => (await import("./games/solver/deck-maker.js")).DeckMaker],
]);

/** @param {{title: string, children: Children}} props */
function DeadEnd({ title, children }) {
  return html`<${Screen} title="Tableside">
    <${Empty} icon="offline" title=${title}>
      <p>${children}</p>
      <button class="button primary" onClick=${() => location.reload()}>Try again</button>
    <//>
  <//>`;
}

/** @param {{load: () => Promise<View>, parts: string[]}} props */
function LazyScreen({ load, parts }) {
  const [state, setState] = useState(/** @type {{view?: View, failed?: boolean}} */ ({}));
  const [crash] = useErrorBoundary((error) => reportError(error));
  useEffect(() => {
    load().then(
      (view) => setState({ view }),
      () => setState({ failed: true }),
    );
  }, [load]);
  if (crash) return html`<${DeadEnd} title="This screen went wrong">Your game is safe on the server.<//>`;
  if (state.failed) return html`<${DeadEnd} title="Can’t reach the server">Check the Wi-Fi.<//>`;
  return state.view
    ? html`<${state.view} parts=${parts} />`
    : html`<${Screen} title="Tableside"><${Waiting} /><//>`;
}

export function App() {
  useLayoutEffect(ignoreDoubleTaps, []);
  const [name, ...parts] = useStore(route);
  const load = SCREENS.get(name);
  return html`
    ${load ? html`<${LazyScreen} key=${`${name}/${parts[0]}`} load=${load} parts=${parts} />` : html`<${Home} />`}
    <${Confirmation} />`;
}
