import { loadLanguage } from "./lib/language.js";

// Some modules say things as soon as they are run, so the language comes first.
loadLanguage((code) => `locales/${code}.json`).then(async () => (await import("./app.js")).start());
