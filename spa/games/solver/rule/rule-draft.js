// A rule in the making is a text. One that was built by tapping also has a formula, for as long as that text stands.
import { draft, useDraft } from "../../../lib/draft.js";

/** @typedef {Api.Result<"POST /rules/readings">["formula"]} Formula */
/** @typedef {object} Built
 * @property {unknown} [tree] The composer's draft, which may have gaps.
 * @property {Formula | null} [formula] Once it has none.
 * @property {string} text Its read-back, or nothing while there are gaps.
 * @property {string} typed What had been typed before a tap replaced it. */

/** @type {Built} */
export const UNBUILT = { text: "", typed: "" };

/** @param {string} home The key of the text's draft. */
export function useBuilt(home) {
  return useDraft(`${home}/built`, UNBUILT);
}

/** @param {string} home */
const builtAt = (home) => draft(`${home}/built`, UNBUILT);

/** @param {string} home
 * @returns {() => void} Puts it back. */
export function forgetBuilt(home) {
  const built = builtAt(home).value;
  builtAt(home).set(UNBUILT);
  return () => builtAt(home).set(built);
}

/** Whether something has been tapped together or put aside, which may not make a text yet.
 * @param {string} home */
export function isBegun(home) {
  const { tree, typed } = builtAt(home).value;
  return Boolean(tree) || typed.trim() !== "";
}

/** The formula that a text stands for, unless the text was typed.
 * @param {string} home
 * @param {string} text */
export function formulaOf(home, text) {
  const built = builtAt(home).value;
  return (built.text === text && built.formula) || undefined;
}

/** How the rule routes take it.
 * @param {string} home
 * @param {string} text */
export function asRule(home, text) {
  const formula = formulaOf(home, text);
  return formula ? { formula } : { rule: text };
}

/** How a guess takes it.
 * @param {string} home
 * @param {string} text
 * @returns {Api.Extra} */
export function asGuess(home, text) {
  const formula = formulaOf(home, text);
  // The action's own body holds a stand-in text, which has to go.
  return formula ? { formula, text: undefined } : { text };
}

/** A copy of a tree with one place changed. With no `value`, that place is removed.
 * @param {any} tree
 * @param {readonly (string | number)[]} path
 * @param {unknown} [value]
 * @returns {unknown} */
export function changed(tree, [step, ...rest], value) {
  if (step === undefined) return value;
  const copy = /** @type {any} */ (Array.isArray(tree) ? [...tree] : { ...tree });
  if (rest.length || value !== undefined) copy[step] = changed(copy[step], rest, value);
  else if (Array.isArray(copy)) copy.splice(Number(step), 1);
  else delete copy[step];
  return copy;
}

/** @param {any} tree
 * @param {readonly (string | number)[]} path */
export function partAt(tree, path) {
  return path.reduce((node, step) => node?.[step], tree);
}
