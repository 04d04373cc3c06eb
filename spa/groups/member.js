// One member's record, and the ways to mend their name.
import { agreed } from "../components/confirm.js";
import { Select, submitting, TextField } from "../components/fields.js";
import { Screen } from "../components/screen.js";
import { Loaded } from "../components/states.js";
import { gameEntry } from "../games/registry.js";
import { call } from "../lib/api.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { notify } from "../lib/notices.js";
import { useTask } from "../lib/task.js";
import { isolate } from "../lib/words.js";
import { useState } from "../vendor/hooks.js";
import { byName, memberWithId } from "./group.js";
import { calendarDay, SpanChoice, useSpan } from "./span.js";
import { TotalsTable } from "./totals-table.js";

/** @typedef {import("./group.js").Group} Group */

/** @param {{record: Api.Result<"GET /groups/{}/members/{}/record">}} props */
function Record({ record: { games, sessions } }) {
  if (!games.length) return html`<p class="hint">${say("No finished chapter or round on these days.")}</p>`;
  const totals = games.map((row) => ({ ...row, label: gameEntry(row.game).name }));
  const latest = sessions.map((row) => ({
    ...row,
    label: html`<span class="row-text">${gameEntry(row.game).name}<small>${calendarDay(row.date, { dateStyle: "medium" })}</small></span>`,
  }));
  return [
    { title: say("In all"), rows: totals },
    { title: say("Latest games"), rows: latest },
  ].map(
    ({ title, rows }) => html`<section class="stack tight">
      <h2>${title}</h2>
      <${TotalsTable} title=${title} first=${say("Game")} played=${say("Played")} rows=${rows} />
    </section>`,
  );
}

/** @param {{group: Group, member: Group["members"][number], refresh: () => void}} props */
function Mending({ group, member, refresh }) {
  const [name, setName] = useState(member.name);
  const [sameAs, setSameAs] = useState("");
  const task = useTask();
  const others = byName(group.members.filter(({ id }) => id !== member.id));
  const kept = others.find(({ id }) => id === sameAs);

  /** @param {Api.Body<"PATCH /groups/{}/members/{}">} body
   * @param {string} news */
  const change = (body, news) =>
    task.run(async () => {
      await call("PATCH /groups/{}/members/{}", { at: [group.id, member.id], body }, { ...group.manage });
      notify(news);
      refresh();
    });
  const rename = () => change({ name }, say("The name is changed. Games already played keep the old one."));

  async function merge() {
    const names = { old: isolate(member.name), kept: isolate(kept?.name ?? "") };
    const warning = say(
      "Every result of {old} will count for {kept}, and {old} leaves the list. This can’t be undone.",
      names,
    );
    if (await agreed(warning, say("Merge them")))
      change({ same_as: sameAs }, say("{old} is now part of {kept}’s record.", names));
  }

  return html`<details>
    <summary>${say("Rename or merge")}</summary>
    <div class="stack loose">
      <form class="inline" onSubmit=${submitting(() => name.trim() && name !== member.name && rename())}>
        <${TextField} label=${say("Name")} value=${name} onValue=${setName} />
        <button class="button">${say("Rename")}</button>
      </form>
      ${
        others.length > 0 &&
        html`<div class="inline">
          <${Select} label=${say("The same person as")} value=${sameAs} onValue=${setSameAs}
            options=${[{ value: "", label: say("Nobody else") }, ...others.map((other) => ({ value: other.id, label: other.name }))]} />
          <button class="button" disabled=${!kept} onClick=${merge}>${say("Merge")}</button>
        </div>`
      }
    </div>
  </details>`;
}

/** @param {{group: Group, id: string, refresh: () => void}} props A merged member's id shows the one who remains. */
export function MemberScreen({ group, id, refresh }) {
  const member = memberWithId(group, id);
  const query = useSpan();
  const record = useFetched(JSON.stringify([member?.id, query]), () =>
    call("GET /groups/{}/members/{}/record", { at: [group.id, id], query }, group),
  );
  return html`<${Screen} title=${member?.name ?? say("Member")} subtitle=${group.name} back="${group.path}/members">
    ${member && group.manage && html`<${Mending} key=${member.id} group=${group} member=${member} refresh=${refresh} />`}
    <${SpanChoice} />
    <${Loaded} from=${record} />
    ${record.data && html`<${Record} record=${record.data} />`}
  <//>`;
}
