// What does not change during play: the games' wording, decks and the composer's menus.
// Each is fetched once a visit, and kept in its language for when the server is out of reach.
import { asProblem, call } from "./api.js";
import { useFetched } from "./fetched.js";
import { language, say } from "./language.js";
import { recall, remember } from "./storage.js";

/** @type {Map<string, any>} */
const loaded = new Map();

/** @template T
 * @param {string | null} key
 * @param {() => Promise<T>} load */
export function useReference(key, load) {
  const stored = language === "en" ? `reference:${key}` : `reference:${language}:${key}`;
  const { data, problem, retry } = useFetched(key, async () => {
    if (loaded.has(String(key))) return /** @type {T} */ (loaded.get(String(key)));
    try {
      const value = await load();
      loaded.set(String(key), value);
      remember(stored, value);
      return value;
    } catch (error) {
      const kept = recall(stored, /** @type {T | null} */ (null));
      if (kept && asProblem(error).passing) return kept;
      throw error;
    }
  });
  return { data: data ?? /** @type {T | undefined} */ (loaded.get(String(key))), problem, retry };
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
