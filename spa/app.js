import { announceRestore, EngineFailure, EngineProgress, failure } from "./components/alone.js";
import { Confirmation } from "./components/confirm.js";
import { Screen } from "./components/screen.js";
import { Empty, Waiting } from "./components/states.js";
import { backUpAfterPlay } from "./lib/backups.js";
import { ignoreDoubleTaps } from "./lib/double-tap.js";
import { engine } from "./lib/engine.js";
import { html } from "./lib/html.js";
import { language, say } from "./lib/language.js";
import { route } from "./lib/router.js";
import { fetchScreens } from "./lib/screens-script.js";
import { needsUpgrade } from "./lib/storage.js";
import { useStore } from "./lib/store.js";
import { unsent } from "./lib/unsent.js";
import { outdated } from "./lib/version.js";
import { Home } from "./screens/home.js";
import { useErrorBoundary, useLayoutEffect, useState } from "./vendor/hooks.js";
import { render } from "./vendor/preact.js";

/** @typedef {(props: {parts: string[]}) => Children} View */

/** @type {typeof import("./screens/all.js") | undefined} */
let screens;

/** Gives nothing if the server is out of reach, or no longer has this version. */
async function loadScreens() {
  if (await fetchScreens()) screens = await import("./screens/all.js");
  return screens;
}

/** Puts an error in the console, as if nothing had caught it. Chrome 93 has no reportError.
 * @param {unknown} error */
function report(error) {
  setTimeout(() => {
    throw error;
  });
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

/** @param {{name: string, parts: string[]}} props */
function LazyScreen({ name, parts }) {
  const [state, setState] = useState(screens ? "loaded" : "loading");
  const [crash] = useErrorBoundary(report);
  useLayoutEffect(() => {
    if (screens) return;
    loadScreens().then(
      async (loaded) => {
        if (loaded) setState("loaded");
        else if (await outdated())
          location.reload(); // Typed text and unsent moves outlive it.
        else setState("unreachable");
      },
      (error) => {
        report(error);
        setState("broken");
      },
    );
  }, []);
  if (crash || state === "broken")
    return html`<${DeadEnd} title=${say("This screen went wrong")}>${say("Your game is safe.")}<//>`;
  if (state === "unreachable")
    return html`<${DeadEnd} title=${say("Can’t reach the server")}>${say("Check the Wi-Fi.")}<//>`;
  return screens
    ? html`<${screens.SCREENS.get(name) ?? Home} parts=${parts} />`
    : html`<${Screen} title="Tableside"><${Waiting} /><//>`;
}

function App() {
  useLayoutEffect(() => void ignoreDoubleTaps(), []);
  const [name, ...parts] = useStore(route);
  const why = useStore(failure);
  if (why) return html`<${EngineFailure} engine=${engine} why=${why} /><${Confirmation} />`;
  return html`
    ${name ? html`<${LazyScreen} key=${`${name}/${parts[0]}`} name=${name} parts=${parts} />` : html`<${Home} />`}
    <${Confirmation} /><${EngineProgress} />`;
}

export function start() {
  const root = document.getElementById("app");
  if (!root) return; // too-old.js has taken it away.
  render(html`<${App} />`, root);

  if (needsUpgrade() || unsent.value.some(({ refusal }) => !refusal))
    loadScreens().then((loaded) => loaded?.resume());

  if (engine) {
    announceRestore();
    backUpAfterPlay(engine);
    loadScreens();
    return;
  }

  // Plain http has no service worker. The page then works the same, but needs the server in order to start.
  if (!navigator.serviceWorker) return;
  navigator.serviceWorker.register(`sw.js?language=${language}`).catch(() => {});
  loadScreens().then((loaded) => loaded?.stockUp());
}
