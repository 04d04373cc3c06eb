// Input that the server refused, from every game on this phone. Each item is edited and sent again, or dropped.
import { TextBox } from "../components/fields.js";
import { Icon } from "../components/icon.js";
import { Screen } from "../components/screen.js";
import { Callout, Empty } from "../components/states.js";
import { partOf, sessionTitle } from "../games/registry.js";
import { draft, useDraft } from "../lib/draft.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { liveSession, outboxOf } from "../lib/live-session.js";
import { usePolled } from "../lib/polled.js";
import { savedSession } from "../lib/saved.js";
import { useStore } from "../lib/store.js";
import { changeQueue, drop, unsent } from "../lib/unsent.js";
import { useHideOnLeaving } from "../session/cover.js";
import { useState } from "../vendor/hooks.js";

/** @typedef {import("../lib/unsent.js").Item} Item */

/** @param {{item: Item, now?: Api.Session | null}} props */
function Editable({ item, now }) {
  const { queue, again, ...entry } = item;
  const request = again ?? item;
  const tooLate = now && partOf(now.game, "view").isTooLate?.(request, now);
  const body = /** @type {Record<string, unknown>} */ (request.body);
  /** @param {string} name
   * @param {string} text */
  function edit(name, text) {
    const edited = { ...entry, ...again, body: { ...body, [name]: text } };
    changeQueue(queue, (entries) => entries.map((each) => (each.key === item.key ? edited : each)));
  }
  function send() {
    const { method, path } = request;
    const filled = Object.entries(body).map(([name, value]) => [
      name,
      value === "" && name !== "base" ? null : value,
    ]);
    const terms = {
      ...entry,
      method,
      path,
      body: Object.fromEntries(filled),
      refusal: undefined,
      box: undefined,
    };
    outboxOf(queue).add(terms, terms);
  }
  return html`
    ${Object.entries(item.entered ?? {}).map(
      ([
        name,
        label,
      ]) => html`<${TextBox} key=${name} label=${label} value=${body[name] ?? ""} readonly=${tooLate}
        onValue=${(/** @type {string} */ text) => edit(name, text)} />`,
    )}
    <div class="buttons">
      <button class="button" onClick=${() => drop(item)}>${say("Drop it")}</button>
      ${!tooLate && html`<button class="button primary" disabled=${body.text === ""} onClick=${send}>${say("Send it again")}</button>`}
    </div>`;
}

/** Text that came with a move. Only its own screen knows whether that move is still due.
 * @param {{item: Item}} props */
function Typed({ item }) {
  const home = item.draft ?? "";
  const [inBox] = useDraft(home, "");
  function putBack() {
    draft(home, "").set(String(item.typed));
    drop(item);
  }
  return html`<p class="written" dir="auto">${item.typed}</p>
    <div class="buttons">
      <button class="button" onClick=${() => drop(item)}>${say("Drop it")}</button>
      ${home && html`<button class="button primary" disabled=${Boolean(inBox)} onClick=${putBack}>${say("Put it back in its box")}</button>`}
    </div>
    ${inBox && html`<p class="hint">${say("Its box holds other text just now.")}</p>`}`;
}

/** @param {{item: Item, now?: Api.Session | null, covered: boolean, onLift: () => void}} props */
function Refused({ item, now, covered, onLift }) {
  const session = savedSession(item.queue)?.session;
  const title = item.label ?? say("Not saved");
  return html`<section class="panel stack tight" aria-label=${title}>
    <h2>${title}</h2>
    ${session && html`<p class="hint"><bdi>${sessionTitle(session)}</bdi></p>`}
    ${
      covered
        ? html`<p>${say("Everyone else, look away.")}</p>
          <button class="button" onClick=${onLift}><${Icon} name="eye" />${say("Lift the cover")}</button>`
        : html`<${Callout} tone="warning">${item.refusal}<//><${item.entered ? Editable : Typed} item=${item} now=${now} />`
    }
  </section>`;
}

/** This screen follows no session, so it keeps asking how each game stands now.
 * @param {{queue: string, items: Item[], show: (item: Item, now?: Api.Session | null) => Children}} props */
function OfOneGame({ queue, items, show }) {
  const live = liveSession(queue);
  const { data } = usePolled(queue, async () => live?.read("GET ~", {}));
  return items.filter((item) => item.queue === queue).map((item) => show(item, data ?? live?.session.value));
}

/** @param {{parts: string[]}} props After "unsent" in the address comes the session to go back to, if any. */
export function Unsent({ parts: [from] }) {
  const items = useStore(unsent);
  const refused = items.filter(({ refusal }) => refusal);
  // A label names whose secret it is, so such items share a cover. One is lifted at a time.
  const [lifted, setLifted] = useState("");
  useHideOnLeaving(() => setLifted(""));
  const queues = [...new Set(refused.map(({ queue }) => queue))];
  /** @param {Item} item
   * @param {Api.Session | null} [now] */
  function show(item, now) {
    const cover = `${item.queue} ${item.label ?? item.key}`;
    return html`<${Refused} key=${item.key} item=${item} now=${now} covered=${item.secret && lifted !== cover}
      onLift=${() => setLifted(cover)} />`;
  }
  return html`<${Screen} title=${say("Not saved")} back=${from ? `play/${from}` : ""}>
    ${queues.map((queue) => html`<${OfOneGame} key=${queue} queue=${queue} items=${refused} show=${show} />`)}
    ${!refused.length && html`<${Empty} icon=${items.length ? "clock" : "check"} title=${items.length ? say("Saving…") : say("Nothing is left to save")} />`}
  <//>`;
}
