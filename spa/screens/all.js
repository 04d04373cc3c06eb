// The second script starts here. It holds every screen but the first, so an open game never needs more code.
import "../games/*/screens.js";
import { GAMES, partOf } from "../games/registry.js";
import { GroupScreen } from "../groups/screen.js";
import { Problem } from "../lib/api.js";
import { engine } from "../lib/engine.js";
import { resumeOutboxes } from "../lib/live-session.js";
import { upgradeStorage } from "../upgrade.js";
import { Backups } from "./backups.js";
import { Join } from "./join.js";
import { Owner } from "./owner.js";
import { PastGames } from "./past-games.js";
import { SessionScreen } from "./session.js";
import { Setup } from "./setup.js";
import { Tv } from "./tv.js";
import { Unsent } from "./unsent.js";
import { Watch } from "./watch.js";

upgradeStorage();

/** By the first part of the address.
 * @type {Map<string, import("../app.js").View>} */
export const SCREENS = new Map([
  ["new", Setup],
  ["play", SessionScreen],
  ["group", GroupScreen],
  ["history", PastGames],
  ["backups", Backups],
  ["unsent", Unsent],
  ...Object.entries(engine ? {} : { watch: Watch, tv: Tv, join: Join, owner: Owner }),
  ...GAMES.flatMap(({ id }) => Object.entries(partOf(id, "screens"))),
]);

/** Sends what an earlier visit left unsent, even if its session is not opened again. */
export function resume() {
  resumeOutboxes();
}

/** Fetches the data that the screens need to work with no network. */
export function stockUp() {
  for (const { id } of GAMES) partOf(id, "stockUp")?.().catch(unlessUnreachable);
}

/** What cannot be fetched now is tried again at the next start.
 * @param {unknown} error */
function unlessUnreachable(error) {
  if (!(error instanceof Problem && error.passing)) throw error;
}
