// This phone's language. Write each text as one whole sentence with {named} values, so that a translator can reorder
// it, and give it as a plain string in the call, where the catalogues' tool finds it.
import { engine } from "./engine.js";
import { recall, remember } from "./storage.js";
import { versioned } from "./version.js";

/** @typedef {Record<string, string | number>} Values */

/** Their own names, by code. The server lists them in the page.
 * @type {Record<string, string>} */
export const LANGUAGES = JSON.parse(
  document.querySelector("meta[name=languages]")?.getAttribute("content") ?? '{"en": "English"}',
);

/** @param {string} wish */
function offered(wish) {
  const codes = Object.keys(LANGUAGES);
  const same = (/** @type {string} */ code) => code.toLowerCase() === wish.toLowerCase();
  return codes.find(same) ?? codes.find((code) => code.split("-")[0] === wish.split("-")[0].toLowerCase());
}

// The address comes first, for a stream's overlay, where nothing can be tapped.
const wishes = [
  new URLSearchParams(location.search).get("lang") ?? "",
  recall("language", ""),
  ...navigator.languages,
];

/** The code of the language in use. */
export let language = wishes.map(offered).find(Boolean) ?? "en";

/** @type {Record<string, string | Record<string, string>>} */
let messages = {};

/** Without its catalogue, the page is in English. */
export async function loadMessages() {
  try {
    if (language !== "en") messages = await (await fetch(versioned(`locales/${language}.json`))).json();
  } catch {
    language = "en";
  }
  document.documentElement.lang = language;
}

/** Typed text and unsent moves outlive the reload.
 * @param {string} code */
export async function changeLanguage(code) {
  remember("language", code);
  await engine?.records.saved().catch(() => {});
  history.replaceState(history.state, "", location.pathname + location.hash);
  location.reload();
}

/** For dates, numbers and lists: the browser's own region if it speaks this language. */
export function locale() {
  return navigator.languages.find((wish) => wish.split("-")[0] === language) ?? language;
}

/** @type {Intl.NumberFormat | undefined} */
let numbers;

/** @param {number} number */
export function figure(number) {
  numbers ??= new Intl.NumberFormat(locale());
  return numbers.format(number);
}

/** @param {string} text
 * @param {Values} [values] */
export function say(text, values) {
  return filled(translated(text), values).join("");
}

/** The value `count` picks the form.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Values} [values] */
export function sayCount(one, many, count, values) {
  const forms = typeof messages[one] === "object" ? messages[one] : { one, other: many };
  const form = new Intl.PluralRules(language).select(Math.abs(count));
  return filled(forms[count] ?? forms[form] ?? forms.other, { count, ...values }).join("");
}

/** For a word that English uses in two senses. `sense` tells the translator which.
 * @param {string} sense
 * @param {string} text
 * @param {Values} [values] */
export function sayIn(sense, text, values) {
  return filled(translated(`${sense}\x04${text}`, text), values).join("");
}

/** For values that are markup, such as a link or a name in bold.
 * @param {string} text
 * @param {Record<string, Children>} values
 * @returns {Children} */
export function sayWith(text, values) {
  return filled(translated(text), values);
}

/** @param {string} key
 * @param {string} english */
function translated(key, english = key) {
  const found = messages[key];
  return typeof found === "string" ? found : english;
}

/** @template T
 * @param {string} template
 * @param {Record<string, T>} values */
function filled(template, values = {}) {
  const written = (/** @type {T} */ value) => (typeof value === "number" ? figure(value) : value);
  return template.split(/\{(\w+)\}/).map((part, place) => (place % 2 ? written(values[part]) : part));
}
