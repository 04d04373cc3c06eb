import { useEffect } from "../vendor/hooks.js";

const REWIND_AFTER_SECONDS = 2;
// Every browser on an iPhone gives this vendor. Elsewhere a muted video is enough, and sound would stop the music.
const APPLE = navigator.vendor.startsWith("Apple");

/** @typedef {{hold: (tapped: boolean) => void, release: () => void}} Waker */

/** @returns {Waker} */
function wakeLock() {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  const request = () => navigator.wakeLock.request("screen").catch(() => null);
  return {
    hold: () => void (lock = lock?.then((held) => (held && !held.released ? held : request())) ?? request()),
    release: () => void lock?.then((held) => held?.release()),
  };
}

/** Plain http has no wake lock, but a phone also stays awake while it shows a video.
 *
 * Browsers overlook one that is small, has no sound track or is set to loop. So this one fills the screen, unseen,
 * and is wound back by hand. WebKit also overlooks one that is muted. Its sound track is silence, so it is unmuted
 * at the first tap, as "ambient" sound that lets the table's music play on.
 * @returns {Waker} */
function silentVideo() {
  const video = Object.assign(document.createElement("video"), {
    muted: true,
    playsInline: true,
    disableRemotePlayback: true,
    src: "media/awake.mp4",
  });
  video.setAttribute("aria-hidden", "true");
  video.style.cssText =
    "position:fixed;inset:0;width:100%;height:100%;z-index:-1;opacity:0;pointer-events:none";
  video.addEventListener("timeupdate", () => {
    if (video.currentTime > REWIND_AFTER_SECONDS) video.currentTime = 0;
  });
  document.body.append(video);
  return {
    hold(tapped) {
      if (tapped && video.muted && APPLE) {
        const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
        if (audioSession) audioSession.type = "ambient";
        video.muted = false;
      }
      if (video.error) video.load(); // The server was out of reach.
      video.play().catch(() => {});
    },
    release: () => video.remove(),
  };
}

/** Keeps the screen on while a game is shown. */
export function useWakeLock() {
  useEffect(() => {
    const waker = navigator.wakeLock ? wakeLock() : silentVideo();
    /** @param {Event} [event] */
    const hold = (event) => document.hidden || waker.hold(event?.type === "click");
    const listening = new AbortController();
    // A browser lets go whenever the tab is hidden, and to save its battery it may wait for a tap.
    for (const event of ["visibilitychange", "click"]) {
      document.addEventListener(event, hold, { signal: listening.signal });
    }
    hold();
    return () => {
      listening.abort();
      waker.release();
    };
  }, []);
}
