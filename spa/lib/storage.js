// localStorage as JSON. Where it is blocked or full, values last until the page closes.
import { engine } from "./engine.js";
import { Store } from "./store.js";

const PREFIX = "tableside:";
/** The version of what is stored. upgrade.js brings an older browser's data up to it. */
export const FORMAT = 3;
/** Copies of what the server can send again. They make room for everything else. */
const COPY = /^(version:)?reference:/;

/** A phone alone keeps these records beside its games. */
const shelf = () => engine?.records ?? localStorage;

/** Whether a reload would lose something. */
export const storageFull = new Store(false);

/** @type {Map<string, string | null>} */
const overflow = new Map();

/** @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T} */
export function recall(key, fallback) {
  try {
    const text = overflow.has(key) ? overflow.get(key) : shelf().getItem(PREFIX + key);
    return text ? JSON.parse(text) : fallback;
  } catch {
    return fallback;
  }
}

/** Storing null removes the key.
 * @param {string} key
 * @param {unknown} value */
export function remember(key, value) {
  overflow.set(key, value === null ? null : JSON.stringify(value));
  if (COPY.test(key)) return void write(key);
  const unwritten = () => [...overflow.keys()].filter((each) => !COPY.test(each) && !write(each)).length > 0;
  if (unwritten()) {
    // Held in memory instead, for the rest of this visit.
    for (const copy of storedKeys("").filter((each) => COPY.test(each) && !overflow.has(each))) {
      overflow.set(copy, shelf().getItem(PREFIX + copy));
      shelf().removeItem(PREFIX + copy);
    }
  }
  storageFull.set(unwritten());
}

/** Moves a value from memory to localStorage, and says whether it fitted.
 * @param {string} key */
function write(key) {
  const text = overflow.get(key);
  try {
    if (text) shelf().setItem(PREFIX + key, text);
    else shelf().removeItem(PREFIX + key);
    return overflow.delete(key);
  } catch {
    return false;
  }
}

export const needsUpgrade = () => recall("format", 0) < FORMAT && storedKeys("").length > 0;

/** Whether everything would still be there after a reload. */
export function storageIsWhole() {
  remember("probe", true);
  const whole = !storageFull.value;
  remember("probe", null);
  return whole;
}

/** @param {string} prefix */
export function storedKeys(prefix) {
  const keys = new Set(overflow.keys());
  try {
    for (const key of Object.keys(shelf())) if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Blocked storage holds nothing.
  }
  return [...keys].filter((key) => key.startsWith(prefix) && overflow.get(key) !== null);
}
