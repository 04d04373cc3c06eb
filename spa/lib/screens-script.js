// Downloads the script that holds every screen but the first.
import { versioned } from "./version.js";

/** @type {Promise<boolean> | undefined} */
let download;

/** Puts it in the browser's cache, and says whether that worked. A browser may never try a failed import again,
 * so the import comes only after this. */
export function fetchScreens() {
  return (download ??= fetch(versioned("screens.js"))
    .then(async (response) => response.ok && Boolean(await response.blob()))
    .catch(() => false)
    .then((arrived) => {
      if (!arrived) download = undefined;
      return arrived;
    }));
}
