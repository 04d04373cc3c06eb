import { useEffect, useState } from "../../../vendor/hooks.js";

const PAUSE_MS = 350;

/** The text as it stood when the typing last paused.
 * @param {string} text */
export function useSettled(text) {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}
