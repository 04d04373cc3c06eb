import { versioned } from "./version.js";

/** @type {Map<string, Promise<unknown>>} */
const asked = new Map();

/** @param {string} href */
function link(href) {
  const element = Object.assign(document.createElement("link"), { rel: "stylesheet", href: versioned(href) });
  // The rules for printing have the last word.
  document.head.insertBefore(element, document.querySelector("link[media=print]"));
  return new Promise((resolve, reject) => {
    element.onload = resolve;
    element.onerror = () => {
      asked.delete(href);
      element.remove();
      reject(new DOMException(`${href} did not load.`, "NetworkError"));
    };
  });
}

/** Adds style sheets to the page, each once.
 * @param {string[]} addresses */
export function loadStyles(addresses) {
  for (const href of addresses) if (!asked.has(href)) asked.set(href, link(href));
  return Promise.all(addresses.map((href) => asked.get(href)));
}
