import { say } from "../lib/language.js";
import { html } from "../lib/html.js";
import { Icon } from "./icon.js";

/** @param {{icon: import("./icon.js").IconName, title: string, children?: Children}} props */
export function Empty({ icon, title, children }) {
  return html`<div class="state">
    <span class="state-mark"><${Icon} name=${icon} /></span>
    <h2>${title}</h2>
    ${children}
  </div>`;
}

/** Stands in for something that is on its way, or says why it is not.
 * @param {{problem?: import("../lib/api.js").Problem}} props */
export function Waiting({ problem }) {
  if (problem) {
    return html`<p class="callout warning" role="status">
      <${Icon} name=${problem.passing ? "offline" : "warning"} />
      <span>${problem.message} ${problem.passing && say("Still trying.")}</span>
    </p>`;
  }
  return html`<div class="loading" role="status"><i></i><i></i><i></i><span class="unseen">${say("Loading")}</span></div>`;
}

/** @param {{icon?: import("./icon.js").IconName, tone?: "warning", children: Children}} props */
export function Callout({ icon = "warning", tone, children }) {
  return html`<p class="callout ${tone}"><${Icon} name=${icon} /><span>${children}</span></p>`;
}

/** Draws what `useFetched` has loaded. Until then, and while it cannot be brought up to date, it says so.
 * @template T
 * @param {{from: import("../lib/fetched.js").Fetched<T>, children?: (data: T) => Children}} props */
export function Loaded({ from: { data, problem, retry }, children }) {
  return html`
    ${(data === undefined || problem) && html`<${Waiting} problem=${problem} />`}
    ${problem && !problem.passing && html`<button type="button" class="button" onClick=${retry}>${say("Try again")}</button>`}
    ${data !== undefined && children?.(data)}`;
}
