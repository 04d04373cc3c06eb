import { clearNotices, notify } from "./notices.js";
import { Store } from "./store.js";

const current = () => location.hash.replace(/^#\/?/, "").split("/");

/** The parts of the address after "#/". A fragment never reaches the server, so keys in it stay out of logs. */
export const route = new Store(current());

let newsOnArrival = "";

addEventListener("hashchange", () => {
  clearNotices();
  if (newsOnArrival) notify(newsOnArrival);
  newsOnArrival = "";
  route.set(current());
});

/** @param {string} path
 * @param {string} news A notice for the next screen. */
export function go(path, news = "") {
  newsOnArrival = news;
  location.hash = `#/${path}`;
}

/** Moves on without leaving the present address behind the back button.
 * @param {string} path */
export function redirect(path) {
  location.replace(`#/${path}`);
}
