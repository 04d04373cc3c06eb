// The days that standings and records cover.
import { Choice, TextField } from "../components/fields.js";
import { html } from "../lib/html.js";
import { locale, say } from "../lib/language.js";
import { Store, useStore } from "../lib/store.js";

/** It lasts for the visit, so that a member's record covers the same days as the standings that led to it. */
const chosen = new Store({ kind: "all", from: "", to: "" });

/** @param {string} date Such as "2026-03-05".
 * @param {Intl.DateTimeFormatOptions} style */
export function calendarDay(date, style) {
  return new Date(date).toLocaleDateString(locale(), { ...style, timeZone: "UTC" });
}

function zone() {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return timeZone && timeZone !== "Etc/Unknown" ? timeZone : "UTC";
}

/** The query for the chosen days, as they fall where this phone is.
 * @returns {{from?: string, to?: string, time_zone: string}} */
export function useSpan() {
  const { kind, from, to } = useStore(chosen);
  const days = {
    year: { from: `${new Date().getFullYear()}-01-01` },
    dates: { from: from || undefined, to: to || undefined },
  }[kind];
  return { ...days, time_zone: zone() };
}

export function SpanChoice() {
  const span = useStore(chosen);
  /** @param {keyof typeof span} name */
  const setter = (name) => (/** @type {string} */ value) => chosen.set({ ...span, [name]: value });
  const kinds = [
    { value: "all", label: say("All time") },
    { value: "year", label: say("This year") },
    { value: "dates", label: say("Dates") },
  ];
  return html`
    <${Choice} quiet label=${say("Which days count?")} options=${kinds} value=${span.kind} onValue=${setter("kind")} />
    ${
      span.kind === "dates" &&
      html`<div class="dates">
        <${TextField} type="date" max="9999-12-31" label=${say("First day")} value=${span.from} onValue=${setter("from")} />
        <${TextField} type="date" max="9999-12-31" label=${say("Last day")} value=${span.to} onValue=${setter("to")} />
      </div>`
    }`;
}
