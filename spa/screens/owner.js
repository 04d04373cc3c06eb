import { agreed } from "../components/confirm.js";
import { submitting, TextField } from "../components/fields.js";
import { Invitation } from "../components/invitation.js";
import { Row } from "../components/rows.js";
import { Screen } from "../components/screen.js";
import { Sheet } from "../components/sheet.js";
import { Empty, Waiting } from "../components/states.js";
import { moment, SummaryLines, SummaryList } from "../components/summaries.js";
import { describeSession, sessionTitle } from "../games/registry.js";
import { call, list } from "../lib/api.js";
import { html } from "../lib/html.js";
import { say, sayCount } from "../lib/language.js";
import { usePolled } from "../lib/polled.js";
import { go, redirect } from "../lib/router.js";
import { forgetSession, ownerKey, saveAdmission, savedSession, saveOwnerKey } from "../lib/saved.js";
import { useTask } from "../lib/task.js";
import { isolate } from "../lib/words.js";
import { useLayoutEffect, useState } from "../vendor/hooks.js";

/** @typedef {Api.Listed<"GET /sessions">} Summary */

const GROUPS_POLL_MS = 30_000;

/** @param {{summary: Summary, token: string, mode?: string, group?: string, copy: boolean, onDeleted: () => void}} props
 *   With the names of its mode and its group. */
function OwnedSession({ summary, token, mode, group, copy, onDeleted }) {
  const { id, status, readable, played_at: played } = summary;
  const [sharing, setSharing] = useState(false);
  const task = useTask();

  const resume = () =>
    task.run(async (key) => {
      const saved = savedSession(id);
      const session = saved && (await call("GET ~", {}, saved).catch(() => null));
      if (saved && session?.host === saved.device) return go(`play/${id}`);
      saveAdmission(await call("POST ~/devices", {}, { id, token, key }));
      return go(`play/${id}`);
    }, "resume");

  async function remove() {
    const warning = say("This deletes {game} and its history for everyone.", {
      game: describeSession(summary),
    });
    if (!(await agreed(warning, say("Delete for good")))) return;
    task.run(async () => {
      await call("DELETE ~", {}, { id, token });
      forgetSession(id);
      onDeleted();
    });
  }

  const notes = [
    played && say("Last move: {time}", { time: moment(played) }),
    group && say("Group: {group}", { group: isolate(group) }),
    copy && say("A copy of another game here"),
  ];
  return html`<li class="panel stack">
    <div>
      <h2><bdi>${sessionTitle(summary)}</bdi></h2>
      <p class="row-text"><${SummaryLines} summary=${summary} mode=${mode} />${notes.map((note) => note && html`<small>${note}</small>`)}</p>
    </div>
    <p>${status}</p>
    <div class="chips even">
      ${
        readable &&
        html`<button class="chip" onClick=${resume}>${say("Resume as host")}</button>
        <button class="chip" onClick=${() => setSharing(true)}>${say("Share")}</button>`
      }
      <button class="chip" onClick=${remove}>${say("Delete")}</button>
    </div>
    ${
      sharing &&
      html`<${Sheet} title=${say("Share this game")} onClose=${() => setSharing(false)}><${Invitation} access=${{ id, token }} /><//>`
    }
  </li>`;
}

/** @param {{refused: boolean, onKey: (key: string) => void}} props */
function KeyForm({ refused, onKey }) {
  const [key, setKey] = useState("");
  return html`<${Empty} icon="lock" title=${refused ? say("That key is not this server’s") : say("For whoever runs this server")}>
    <p>${say("Open the owner’s link that Tableside prints when it starts, or paste it here.")}</p>
    <form class="inline" onSubmit=${submitting(() => onKey(key.trim().split("/").at(-1) ?? ""))}>
      <${TextField} label=${say("Owner’s key")} type="password" value=${key} onValue=${setKey} />
      <button class="button primary">${say("Open")}</button>
    </form>
  <//>`;
}

/** @param {{groups: Api.Listed<"GET /groups">[]}} props */
function Groups({ groups }) {
  return html`<details>
    <summary>${sayCount("{count} group", "{count} groups", groups.length)}</summary>
    <ul class="list">
      ${groups.map(
        ({ id, name, members }) => html`<${Row} key=${id} icon="crown" title=${name} href="#/group/${id}"
          detail=${sayCount("{count} member", "{count} members", members.length)} />`,
      )}
    </ul>
  </details>`;
}

/** @param {{parts: string[]}} props */
export function Owner({ parts: [given] }) {
  const [token, setToken] = useState(ownerKey());
  /** @param {string | null} key */
  function keep(key) {
    saveOwnerKey(key || null);
    setToken(key || undefined);
  }
  // The key leaves the address bar at once, so that it is not shown to the table or bookmarked.
  useLayoutEffect(() => {
    if (!given) return;
    keep(decodeURIComponent(given));
    redirect("owner");
  }, [given]);
  const load = () => list("GET /groups", {}, { token });
  const { data: groups, problem } = usePolled(given ? null : (token ?? null), load, GROUPS_POLL_MS);
  const refused = problem?.status === 401 || problem?.status === 403;

  /** @param {Summary} summary
   * @param {{mode?: string, copy: boolean, refresh: () => void}} extras */
  const card = (
    summary,
    { mode, copy, refresh },
  ) => html`<${OwnedSession} key=${summary.id} summary=${summary} token=${token}
    mode=${mode} copy=${copy} group=${groups?.find(({ id }) => id === summary.group)?.name} onDeleted=${refresh} />`;

  function content() {
    if (!given && (!token || refused)) return html`<${KeyForm} refused=${refused} onKey=${keep} />`;
    if (!groups) return html`<${Waiting} problem=${problem} />`;
    return html`
      ${groups.length > 0 && html`<${Groups} groups=${groups} />`}
      <${SummaryList} of=${{ token }} look="stack" empty=${say("No games on this server yet")}>${card}<//>
      <button class="button quiet" onClick=${() => keep(null)}>${say("Forget the key on this device")}</button>`;
  }
  return html`<${Screen} title=${say("Owner’s page")} subtitle=${say("Every game on this server")}>${content()}<//>`;
}
