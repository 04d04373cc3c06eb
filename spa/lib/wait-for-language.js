// Some modules say things as soon as they are run, so all that main.js imports after this one wait here.
import { loadMessages } from "./language.js";

await loadMessages();
