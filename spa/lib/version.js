// The version of the page's files that this page began with. It never loads another's.

/** @param {Document} page */
const versionOf = (page) => page.querySelector("meta[name=version]")?.getAttribute("content");

export const VERSION = versionOf(document);

/** Where a file of the page is kept for good.
 * @param {string} name */
export function versioned(name) {
  return `v/${VERSION}/${name}`;
}

/** Whether the server has moved on to another version, and so no longer has this page's files. */
export async function outdated() {
  try {
    const text = await (await fetch(".", { cache: "no-cache" })).text();
    const latest = versionOf(new DOMParser().parseFromString(text, "text/html"));
    return Boolean(latest) && latest !== VERSION;
  } catch {
    return false;
  }
}
