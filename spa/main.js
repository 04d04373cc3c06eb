// The first script starts here. It is async, so it may run before the document has been read to its end.
import "./lib/joining.js"; // It sends a scanned code at once. Nothing that it imports may say a text as it loads.
import "./lib/wait-for-language.js";
import { start } from "./app.js";

if (document.readyState === "loading") addEventListener("DOMContentLoaded", start);
else start();
