// The first script starts here. It is async, so it may run before the document has been read to its end.
import "./lib/screens-script.js"; // First, so that its download need not wait for the language's.
import { start } from "./app.js";

if (document.readyState === "loading") addEventListener("DOMContentLoaded", start);
else start();
