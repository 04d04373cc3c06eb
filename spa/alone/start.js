// The static site's page starts here. It sets the engine going, and then runs the page that a server would send.
import { Engine } from "./engine.js";

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 30_000;

/** A new version waits until all of it has been fetched, and takes over at the next start, before any data is opened. */
async function takeWaitingVersion() {
  const waiting =
    navigator.serviceWorker?.controller && (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return false;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
  return true;
}

/** One lost file ends the service worker's whole download, and a browser would try again only at the next start. */
async function keepTheSite(pause = FIRST_PAUSE_MS) {
  const registration = await navigator.serviceWorker.register("sw.js").catch(() => null);
  if (!registration?.active) setTimeout(keepTheSite, pause, Math.min(2 * pause, LONGEST_PAUSE_MS));
}

if (!(await takeWaitingVersion())) {
  const engine = new Engine();
  await engine.open();
  Object.assign(window, { tablesideEngine: engine });
  engine.askForLastingStorage();
  // The service worker fetches all the rest, which must not slow the start.
  engine.started.then(() => navigator.serviceWorker && keepTheSite());
  await import(new URL("../first.js", import.meta.url).href);
}
