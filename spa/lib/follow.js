// Keeps a Session current: by stream where that works, otherwise by polling, and not at all while the tab is hidden.
import { asProblem, exchange, prepare } from "./api.js";

/** @typedef {object} Follower
 * @property {() => (session: Api.Session) => void} expect Called before each request; gives where its answers go.
 * @property {(reached: boolean) => void} onLink
 * @property {(problem: import("./api.js").Problem) => void} onGone The session is deleted or closed to this device. */

const POLL_MS = 1500;
const POLLS_BETWEEN_STREAMS = 20;
// A proxy that buffers the stream delivers nothing, so its first event must come soon.
const FIRST_EVENT_MS = 4000;
// The server sends a comment every 15 seconds.
const SILENCE_MS = 25_000;
// One that ends sooner was cut off, and opening the next at once could spin.
const FULL_STREAM_MS = 10_000;

/** @param {Response} response
 * @param {() => void} onBytes
 * @param {(session: Api.Session) => void} onSession */
async function readEvents(response, onBytes, onSession) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  const decoder = new TextDecoder();
  let unread = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    onBytes();
    const lines = (unread + decoder.decode(chunk.value, { stream: true })).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data:")) onSession(JSON.parse(line.slice("data:".length)));
  }
}

/** @param {import("./api.js").Access} access
 * @param {Follower} follower
 * @returns {() => void} Stops following. */
export function follow({ id, token }, { expect, onLink, onGone }) {
  let run = new AbortController();

  /** One request, cut short by `stop` or by going quiet.
   * @template T
   * @param {AbortSignal} stop
   * @param {number} patience
   * @param {(signal: AbortSignal, extend: () => void) => Promise<T>} work */
  async function watched(stop, patience, work) {
    const request = new AbortController();
    const abort = () => request.abort();
    let timer = setTimeout(abort, patience);
    stop.addEventListener("abort", abort);
    try {
      return await work(request.signal, () => {
        clearTimeout(timer);
        timer = setTimeout(abort, SILENCE_MS);
      });
    } finally {
      clearTimeout(timer);
      stop.removeEventListener("abort", abort);
    }
  }

  /** @param {AbortSignal} stop
   * @returns {Promise<boolean>} Whether streaming works here. A refusal is left for the poll to explain. */
  async function stream(stop) {
    const deliver = expect();
    let works = false;
    await watched(stop, FIRST_EVENT_MS, (signal, extend) =>
      exchange(prepare("GET ~/stream", {}, id), { token, signal }, (response) =>
        readEvents(response, extend, (session) => {
          works = response.headers.get("Stream-Mode") !== "snapshot";
          deliver(session);
          onLink(true);
        }),
      ),
    ).catch(asProblem);
    return works;
  }

  /** @param {AbortSignal} stop
   * @param {string} etag */
  function poll(stop, etag) {
    const deliver = expect();
    const headers = etag ? { "If-None-Match": etag } : undefined;
    return watched(stop, 2 * FIRST_EVENT_MS, (signal) =>
      exchange(prepare("GET ~", {}, id), { token, signal, headers }, async (response) => {
        if (response.status !== 304) deliver(await response.json());
        onLink(true);
        return response.headers.get("ETag") ?? etag;
      }),
    );
  }

  /** @param {AbortSignal} stop */
  async function keepUp(stop) {
    let etag = "";
    let failures = 0;
    let pollsLeft = 0;
    while (!stop.aborted) {
      if (pollsLeft === 0) {
        const opened = performance.now();
        const works = await stream(stop);
        // The server ends every stream in time. A pause here would hold back the next move.
        if (works && performance.now() - opened > FULL_STREAM_MS) continue;
        pollsLeft = works ? 1 : POLLS_BETWEEN_STREAMS;
      }
      if (stop.aborted) return;
      try {
        etag = await poll(stop, etag);
        pollsLeft = failures ? 0 : pollsLeft - 1;
        failures = 0;
      } catch (error) {
        const problem = asProblem(error);
        if (stop.aborted) return;
        if (!problem.passing) return onGone(problem);
        // One miss is normal while a phone's Wi-Fi wakes up, and is not worth a word.
        if (++failures > 1) onLink(false);
      }
      await new Promise((resolve) => setTimeout(resolve, pollsLeft ? POLL_MS : POLL_MS / 5));
    }
  }

  function restart() {
    run.abort();
    run = new AbortController();
    // A browser allows six connections to a server, so a hidden tab gives its own back.
    if (!document.hidden) keepUp(run.signal);
  }

  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("visibilitychange", restart, { signal });
  addEventListener("online", restart, { signal });
  addEventListener("offline", restart, { signal });
  restart();
  return () => {
    listening.abort();
    run.abort();
  };
}
