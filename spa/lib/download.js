import { exchange } from "./api.js";

const STARTS_WITHIN_MS = 60_000;

/** Saves an answer as a file. A plain link could not carry the token.
 * @param {import("./api.js").Call} request
 * @param {import("./api.js").Access} access
 * @param {string} name */
export async function download(request, access, name) {
  saveFile(await exchange(request, access, (response) => response.blob()), name);
}

/** @param {Blob} content
 * @param {string} name */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), STARTS_WITHIN_MS);
}
