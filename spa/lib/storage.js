// localStorage as JSON. Where it is blocked or full, values last until the page closes.
const PREFIX = "tableside:";

/** @type {Map<string, string | null>} */
const overflow = new Map();

/** @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T} */
export function recall(key, fallback) {
  try {
    const text = overflow.has(key) ? overflow.get(key) : localStorage.getItem(PREFIX + key);
    return text ? JSON.parse(text) : fallback;
  } catch {
    return fallback;
  }
}

/** Storing null removes the key.
 * @param {string} key
 * @param {unknown} value */
export function remember(key, value) {
  const text = value === null ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    overflow.delete(key);
  } catch {
    overflow.set(key, text);
  }
}

/** Whether everything would still be there after a reload. */
export function storageIsWhole() {
  remember("probe", true);
  const whole = overflow.size === 0;
  remember("probe", null);
  return whole;
}

/** @param {string} prefix */
export function storedKeys(prefix) {
  const keys = new Set(overflow.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Blocked storage holds nothing.
  }
  return [...keys].filter((key) => key.startsWith(prefix) && overflow.get(key) !== null);
}
