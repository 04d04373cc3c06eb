// What only a phone alone shows: the engine's progress, why it has stopped, and the way to keep games safe.
import { saveBackup } from "../lib/backups.js";
import { engine } from "../lib/engine.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { notify } from "../lib/notices.js";
import { Store, useStore } from "../lib/store.js";
import { agreed } from "./confirm.js";
import { FileButton } from "./fields.js";
import { Icon } from "./icon.js";
import { Screen } from "./screen.js";
import { Callout, Empty } from "./states.js";

/** @typedef {{engine: import("../alone/engine.js").Engine}} Props */

export const lasting = new Store(engine?.lasting);
export const failure = new Store(engine?.failure);
export const progress = new Store(engine?.progress);
engine?.addEventListener("change", () => {
  lasting.set(engine?.lasting);
  failure.set(engine?.failure);
  progress.set(engine?.progress);
});

export const onHomeScreen = () => matchMedia("(display-mode: standalone)").matches;

export function EngineProgress() {
  const share = useStore(progress);
  if (share === undefined) return null;
  return html`<progress class="engine-progress" value=${0.9 * share} aria-label=${say("Loading")}></progress>`;
}

/** Whether the service worker has yet to keep the whole site. The engine starts long before that. */
const fetching = new Store(Boolean(engine && navigator.serviceWorker && !navigator.serviceWorker.controller));
if (fetching.value) navigator.serviceWorker.ready.then(() => fetching.set(false));

export function StillFetching() {
  if (!useStore(fetching)) return null;
  return html`<${Callout} icon="clock">${say("Still downloading. Stay online until this line goes, and it will work with no signal.")}<//>`;
}

export function HomeScreenAdvice() {
  if (useStore(lasting) !== false || onHomeScreen()) return null;
  return html`<a class="callout warning home-screen-advice" href="#/backups"><${Icon} name="warning" />
    <span>${say("This browser may erase your games. Add Tableside to the Home Screen first.")}</span><${Icon} name="next" /></a>`;
}

/** By the name of the error.
 * @type {Record<string, string>} */
const NOT_RESTORED = {
  NoBackup: say("That is not a whole Tableside backup. A single saved game is imported under Past games."),
  ServersBackup: say("That is a server’s backup. Export each game there, and import it under Past games."),
  StorageError: say("That backup is damaged, or comes from a newer Tableside. Nothing was changed."),
  QuotaExceededError: say("This phone’s storage is full, so that was not saved. Free some space."),
  NetworkError: say("That needs a part of Tableside that is not on this phone yet. Go online once."),
};

/** A restore loads the page again, and leaves word in the history. */
export function announceRestore() {
  if (!history.state?.restored) return;
  history.replaceState(null, "");
  notify(say("The backup is restored."));
}

/** @param {Props & {replaces: boolean}} props */
export function RestoreButton({ engine: alone, replaces }) {
  /** @param {File} file */
  async function restore(file) {
    const warning = say("The backup takes the place of every game on this phone.");
    const mayReplace = async () => !replaces || agreed(warning, say("Restore it"));
    try {
      if (!(await alone.restore(await file.arrayBuffer(), mayReplace))) return;
    } catch (error) {
      return notify(NOT_RESTORED[/** @type {Error} */ (error).name] ?? NOT_RESTORED.StorageError, "problem");
    }
    history.replaceState({ restored: true }, "", "#/");
    location.reload();
  }
  return html`<${FileButton} label=${say("Restore a backup")} onFile=${restore} />`;
}

const FAILURES = {
  undownloaded: [
    say("Tableside has not finished loading"),
    say("It needs the internet once, and then works without."),
  ],
  elsewhere: [say("Tableside is open in another tab"), say("Only one tab can keep the games.")],
  full: [say("This phone’s storage is full"), say("Free some space. Your games are still here.")],
  unreadable: [
    say("The games cannot be opened"),
    say("They are damaged, or a newer Tableside stored them. Go online and try again, or restore a backup."),
  ],
  broken: [
    say("This browser cannot run Tableside"),
    say("Update it, or save a backup and restore that in another browser."),
  ],
};

/** @param {Props & {why: keyof FAILURES}} props */
export function EngineFailure({ engine: stopped, why }) {
  const [title, advice] = FAILURES[why];
  const save = () =>
    saveBackup(stopped).catch(() => notify(say("This browser stores nothing for Tableside."), "problem"));
  return html`<${Screen} title="Tableside" back=${null}>
    <${Empty} icon="warning" title=${title}>
      <p>${advice}</p>
      <button class="button primary" onClick=${() => location.reload()}>${why === "elsewhere" ? say("Play here instead") : say("Try again")}</button>
      ${why !== "elsewhere" && html`<button class="button" onClick=${save}>${say("Save a backup")}</button>`}
      ${why === "unreadable" && html`<${RestoreButton} engine=${stopped} replaces />`}
      ${why === "broken" && html`<p class="hint" lang="en">${stopped.cause}</p>`}
    <//>
  <//>`;
}
