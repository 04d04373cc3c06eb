// The only module that talks to the server. Routes, bodies and results are checked against openapi.yaml.
import { engine } from "./engine.js";
import { language, say } from "./language.js";
import { ruling } from "./words.js";

/** @typedef {{id?: string, token?: string}} Access The session that "~" stands for, and a token or key. */
/** @typedef {{method: string, path: string, body?: unknown}} Call */
/** @typedef {{status: number, code: string, detail: string, message?: string, rule?: string, offers?: Offer[],
 *   attribute?: string, errors?: unknown}} ProblemFields */
/** @typedef {{reading: string, formula: Api.Result<"POST /rules/readings">["formula"], unread: string[]}} Offer */

const PATIENCE_MS = 10_000;
const UPLOAD_PATIENCE_MS = 60_000;
const unreachable = () => ({
  status: 0,
  code: "unreachable",
  detail: say("Can’t reach the server. Check the Wi-Fi."),
});

const aloneAndFull = () => ({
  status: 503,
  code: "storage_full",
  detail: say("This phone’s storage is full, so that was not saved. Free some space."),
});
const aloneAndOffline = () => ({
  status: 503,
  code: "not_downloaded",
  detail: say("That needs a part of Tableside that is not on this phone yet. Go online once."),
});

/** On a phone alone the same request goes to the app in a worker.
 * @param {string} path
 * @param {RequestInit & Parameters<NonNullable<typeof engine>["fetch"]>[1]} request */
function send(path, request) {
  // Relative, so that a proxy can serve Tableside from a folder.
  if (!engine) return fetch(`.${path}`, request);
  return engine.fetch(path, request).catch((error) => {
    throw new Problem(error.name === "NetworkError" ? aloneAndOffline() : aloneAndFull());
  });
}

/** A refusal from the server, or no answer at all (status 0). Its message is fit for the table. */
export class Problem extends Error {
  /** @param {ProblemFields} fields */
  constructor({ status, code, detail, message, rule, offers, attribute }) {
    super(message ? ruling(message, rule) : detail);
    this.status = status;
    this.code = code;
    this.offers = offers ?? [];
    this.attribute = attribute;
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return [0, 408, 429, 502, 503, 504].includes(this.status);
  }
}

/** Anything else that was thrown is a fault in the page, and is thrown on.
 * @param {unknown} error */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}

/** An Idempotency-Key. crypto.randomUUID is missing on plain http. */
export function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @template {Api.Route} R
 * @param {R} route
 * @param {Api.Options<R>} options
 * @param {string} [sessionId]
 * @returns {Call} */
export function prepare(route, options, sessionId = "") {
  const [method, template] = route.split(" ");
  const slots = [.../** @type {(string | number)[]} */ (options.at ?? [])];
  const path = template
    .replace("~", `/sessions/${encodeURIComponent(sessionId)}`)
    .replaceAll("{}", () => encodeURIComponent(String(slots.shift())));
  const pairs = Object.entries(options.query ?? {}).filter(([, value]) => value !== undefined);
  const query = String(new URLSearchParams(pairs.map(([name, value]) => [name, String(value)])));
  return {
    method,
    path: `/api/v1${path}${query && `?${query}`}`,
    body: options.body,
  };
}

/** Sends a call and reads its answer, giving up after a while unless `signal` takes over that job.
 * @template T
 * @param {Call} request
 * @param {{token?: string, headers?: Record<string, string>, signal?: AbortSignal}} sending
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>}
 * @throws {Problem} */
export async function exchange({ method, path, body }, { token, headers = {}, signal }, read) {
  const isFile = body instanceof Blob;
  const hasBody = body !== undefined && body !== null;
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), isFile ? UPLOAD_PATIENCE_MS : PATIENCE_MS);
  try {
    const response = await send(path, {
      method,
      cache: "no-store",
      signal: signal ?? timeout.signal,
      headers: {
        ...headers,
        "Accept-Language": language,
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(hasBody && {
          "Content-Type": isFile ? body.type : "application/json",
        }),
      },
      body: isFile ? body : hasBody ? JSON.stringify(body) : undefined,
    });
    if (response.ok || response.status === 304) return await read(response);
    const fromTableside = response.headers.get("Content-Type")?.includes("problem+json");
    throw new Problem(fromTableside ? await response.json() : unreachable());
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(unreachable());
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Response} response */
export async function readJson(response) {
  return response.status === 204 ? null : response.json();
}

/** @template {Api.Route} R
 * @param {R} route
 * @param {Api.Options<R>} options
 * @param {Access & {key?: string}} [access]
 * @returns {Promise<Api.Result<R>>} */
export function call(route, options, { id, token, key } = {}) {
  const headers = key ? { "Idempotency-Key": key } : undefined;
  return exchange(prepare(route, options, id), { token, headers }, readJson);
}

/** Every item of a list, across its pages.
 * @template {Api.ListRoute} R
 * @param {R} route
 * @param {Api.Options<R>} options
 * @param {Access} [access]
 * @returns {Promise<Api.Listed<R>[]>} */
export async function list(route, options, access) {
  const items = [];
  /** @type {string | undefined} */
  let cursor;
  do {
    const query = /** @type {Api.Query<R>} */ ({
      .../** @type {object} */ (options.query),
      cursor,
    });
    const answer = await call(route, { ...options, query }, access);
    const page = /** @type {{items: Api.Listed<R>[], next: string | null}} */ (answer);
    items.push(...page.items);
    cursor = page.next ?? undefined;
  } while (cursor);
  return items;
}
