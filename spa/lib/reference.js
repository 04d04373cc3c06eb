// What does not change during play: the games' wording, decks and the composer's menus.
// Each is fetched once a visit, and kept in its language for when the server is out of reach.
import { useMemo } from "../vendor/hooks.js";
import { asProblem, call } from "./api.js";
import { useFetched } from "./fetched.js";
import { language, say } from "./language.js";
import { recall, remember } from "./storage.js";
import { VERSION } from "./version.js";

/** @type {Map<string, any>} */
const loaded = new Map();

/** @param {string} key */
const stored = (key) => (language === "en" ? `reference:${key}` : `reference:${language}:${key}`);

/** What this version of the page kept can be shown before the server answers. An older one's may lack fields.
 * @param {string} key */
function keptByThisPage(key) {
  return recall(`version:${stored(key)}`, "") === VERSION ? recall(stored(key), undefined) : undefined;
}

/** @template T
 * @param {string} key
 * @param {() => Promise<T>} load */
async function fetchAndKeep(key, load) {
  const value = await load();
  loaded.set(key, value);
  remember(stored(key), value);
  remember(`version:${stored(key)}`, VERSION);
  return value;
}

/** Fetches something now, for a screen that may first be opened with no network.
 * @template T
 * @param {string} key
 * @param {() => Promise<T>} load
 * @returns {Promise<T>} */
export async function stockUp(key, load) {
  return keptByThisPage(key) ?? fetchAndKeep(key, load);
}

/** @template T
 * @param {string | null} key
 * @param {() => Promise<T>} load */
export function useReference(key, load) {
  const name = String(key);
  const { data, problem, retry } = useFetched(key, async () => {
    if (loaded.has(name)) return /** @type {T} */ (loaded.get(name));
    try {
      return await fetchAndKeep(name, load);
    } catch (error) {
      const kept = recall(stored(name), /** @type {T | null} */ (null));
      if (kept && asProblem(error).passing) return kept;
      throw error;
    }
  });
  const meanwhile = useMemo(() => keptByThisPage(name), [name]);
  const known = /** @type {T | undefined} */ (loaded.get(name) ?? (problem ? undefined : meanwhile));
  return { data: data ?? known, problem, retry };
}

/** @param {string} id */
export function stockGame(id) {
  return stockUp(`game/${id}`, () => call("GET /games/{}", { at: [id] }));
}

/** @param {string} id */
export function stockDeck(id) {
  return stockUp(`deck/${id}`, () => call("GET /decks/{}", { at: [id] }));
}

/** @param {string | undefined} id */
export function useGame(id) {
  return useReference(id ? `game/${id}` : null, () => call("GET /games/{}", { at: [String(id)] }));
}

/** @param {string | null | undefined} id */
export function useDeck(id) {
  return useReference(id ? `deck/${id}` : null, () => call("GET /decks/{}", { at: [String(id)] }));
}

/** @param {Api.Game} game
 * @param {string} id Such as "U7". */
export function ruleText(game, id) {
  const rule = game.rules.find((each) => each.id === id);
  return rule?.house ? say("House rule: {rule}", { rule: rule.text }) : (rule?.text ?? "");
}
