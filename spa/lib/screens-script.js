// Downloads the script that holds every screen but the first.
import { versioned } from "./version.js";

/** @type {Promise<boolean> | undefined} */
let download;

/** The request that index.html may have made.
 * @type {Promise<Response | undefined> | undefined} */
let early = /** @type {any} */ (window).earlyScreens;

/** Puts it in the browser's cache, and says whether that worked. A browser may never try a failed import again,
 * so the import comes only after this. */
export function fetchScreens() {
  const asked = early;
  early = undefined;
  return (download ??= (asked ?? fetch(versioned("screens.js")))
    .then(async (response) => Boolean(response?.ok && (await response.blob())))
    .catch(() => false)
    .then((arrived) => {
      if (!arrived) download = undefined;
      return arrived;
    }));
}
