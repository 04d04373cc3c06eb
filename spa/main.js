import { App } from "./app.js";
import { html } from "./lib/html.js";
import { storedKeys } from "./lib/storage.js";
import { render } from "./vendor/preact.js";

const root = document.getElementById("app"); // too-old.js may have taken it away.
if (root) render(html`<${App} />`, root);

// Moves left unsent by an earlier visit go out even if their session is not opened again.
if (storedKeys("outbox:").length) import("./lib/live-session.js").then((module) => module.resumeOutboxes());

// Plain http has no service worker, and the page works the same without one.
navigator.serviceWorker?.register("sw.js").catch(() => {});
