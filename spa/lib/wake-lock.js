import { useEffect } from "../vendor/hooks.js";

/** Keeps the screen on while a game is shown. Browsers offer this on secure origins only. */
export function useWakeLock() {
  useEffect(() => {
    /** @type {Promise<WakeLockSentinel | null> | undefined} */
    let lock;
    // The browser lets go whenever the tab is hidden, and may refuse on a low battery.
    const request = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      lock?.then((held) => held?.release());
    };
  }, []);
}
