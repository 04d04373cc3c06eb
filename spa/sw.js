// Keeps a copy of the page's own files, so that an installed app opens while the server is out of reach.
// The network always comes first, and the API is never stored.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {Request} request */
async function fetchOrRecall(request) {
  const cache = await caches.open("tableside");
  try {
    const response = await fetch(request);
    // A proxy answers 502 or 504 for a server that is down.
    if (response.status >= 500) return (await cache.match(request)) ?? response;
    if (response.ok) cache.put(request, response.clone());
    return response;
  } catch {
    return (await cache.match(request)) ?? Response.error();
  }
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { method, url, destination } = event.request;
  // A video comes in parts, which a cache does not take.
  if (method === "GET" && !url.includes("/api/") && destination !== "video")
    event.respondWith(fetchOrRecall(event.request));
});
