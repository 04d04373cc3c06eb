// Keeps one whole version of the page, so that it starts with no network. The API is never stored.
// The version is filled in when this is served, so that this script changes with the page, and is installed anew.
const VERSION = "{{ version }}";
const NAMES = "{{ names }}".split(" ");
// The static site has no server to fall back on, so it keeps everything, and always starts from what it keeps.
const ALONE = NAMES.includes("engine/packs.json");
const FILES = NAMES.filter(
  (name) => !/^(media|vendor|sw)\b/.test(name) && (ALONE || !/^(alone|locales)\b/.test(name)),
);
// A network that is there but carries nothing would otherwise hold up the start for a minute.
const PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `tableside ${worker.registration.scope} ${VERSION}`;

/** All or nothing: if the server is upgraded meanwhile, the last whole version stays. */
async function install() {
  const language = new URLSearchParams(location.search).get("language") ?? "en";
  const names = language === "en" ? FILES : [...FILES, `locales/${language}.json`];
  await (await caches.open(CACHE)).addAll(names.map((name) => `v/${VERSION}/${name}`));
  if (!ALONE) await worker.skipWaiting(); // An open page may yet need a pack of its own version.
}

async function takeOver() {
  for (const name of await caches.keys()) {
    const ours = name.startsWith(`tableside ${worker.registration.scope} `);
    if (ours && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {string} address */
function kept(address) {
  return caches.match(address, { cacheName: CACHE, ignoreVary: true });
}

/** For an address with no version: the server's answer, or else this version's copy.
 * @param {Request} request
 * @param {string} name */
async function latestOrKept(request, name) {
  const copy = await kept(`v/${VERSION}/${name || "index.html"}`);
  if (copy && ALONE) return new Response(copy.body, copy);
  const latest = fetch(request).catch(() => Response.error());
  if (!copy) return latest;
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([latest, late]);
  // A proxy answers 502 or 504 for a server that is down.
  return answer && answer.type !== "error" && answer.status < 500 ? answer : new Response(copy.body, copy);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.slice(worker.registration.scope.length).replace(/[?#].*/, "");
  if (request.method !== "GET") return;
  if (name.startsWith("v/")) event.respondWith(kept(request.url).then((copy) => copy ?? fetch(request)));
  // A page that asks whether it is outdated needs the server's own answer.
  else if (FILES.includes(name || "index.html") && request.destination)
    event.respondWith(latestOrKept(request, name));
});
