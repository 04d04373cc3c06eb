import { loadLanguage } from "./lib/language.js";
import { versioned } from "./lib/version.js";

// Some modules say things as soon as they are run, so the language comes first.
loadLanguage((code) => versioned(`locales/${code}.json`)).then(async () =>
  (await import("./app.js")).start(),
);
