import { agreed } from "../components/confirm.js";
import { submitting, TextField } from "../components/fields.js";
import { Invitation } from "../components/invitation.js";
import { Screen } from "../components/screen.js";
import { Sheet } from "../components/sheet.js";
import { Empty, Waiting } from "../components/states.js";
import { describeSession, sessionTitle } from "../games/registry.js";
import { call, list } from "../lib/api.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { go, redirect } from "../lib/router.js";
import { forgetSession, ownerKey, saveAdmission, savedSession, saveOwnerKey } from "../lib/saved.js";
import { useTask } from "../lib/task.js";
import { day, isolate } from "../lib/words.js";
import { useLayoutEffect, useState } from "../vendor/hooks.js";

/** @typedef {Api.Listed<"GET /sessions">} Summary */

/** @param {{summary: Summary, token: string, onDeleted: () => void}} props */
function OwnedSession({ summary, token, onDeleted }) {
  const { id, players, status, readable } = summary;
  const [sharing, setSharing] = useState(false);
  const task = useTask();
  const title = sessionTitle(summary);

  const resume = () =>
    task.run(async (key) => {
      const saved = savedSession(id);
      const session = saved && (await call("GET ~", {}, saved).catch(() => null));
      if (saved && session?.host === saved.device) return go(`play/${id}`);
      saveAdmission(await call("POST ~/devices", {}, { id, token, key }));
      return go(`play/${id}`);
    }, "resume");

  async function remove() {
    if (
      !(await agreed(
        `This deletes ${describeSession(summary)} and its history for everyone.`,
        "Delete for good",
      ))
    )
      return;
    task.run(async () => {
      await call("DELETE ~", {}, { id, token });
      forgetSession(id);
      onDeleted();
    });
  }

  return html`<li class="panel stack">
    <div>
      <h2><bdi>${title}</bdi></h2>
      <p class="hint">${[summary.updated_at && day(summary.updated_at), players.map(isolate).join(", ")].filter(Boolean).join(" · ")}</p>
      <p>${status}</p>
    </div>
    <div class="chips even">
      ${
        readable &&
        html`<button class="chip" onClick=${resume}>Resume as host</button>
        <button class="chip" onClick=${() => setSharing(true)}>Share</button>`
      }
      <button class="chip" onClick=${remove}>Delete</button>
    </div>
    ${
      sharing &&
      html`<${Sheet} title="Share this game" onClose=${() => setSharing(false)}><${Invitation} access=${{ id, token }} /><//>`
    }
  </li>`;
}

/** @param {{refused: boolean, onKey: (key: string) => void}} props */
function KeyForm({ refused, onKey }) {
  const [key, setKey] = useState("");
  return html`<${Empty} icon="lock" title=${refused ? "That key is not this server’s" : "For whoever runs this server"}>
    <p>Open the owner’s link that Tableside prints when it starts, or paste it here.</p>
    <form class="inline" onSubmit=${submitting(() => onKey(key.trim().split("/").at(-1) ?? ""))}>
      <${TextField} label="Owner’s key" type="password" value=${key} onValue=${setKey} />
      <button class="button primary">Open</button>
    </form>
  <//>`;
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
  const { data, problem, amend } = useFetched(given ? null : (token ?? null), () =>
    list("GET /sessions", {}, { token }),
  );
  const refused = problem?.status === 401 || problem?.status === 403;

  function content() {
    if (!given && (!token || refused)) return html`<${KeyForm} refused=${refused} onKey=${keep} />`;
    if (!data) return html`<${Waiting} problem=${problem} />`;
    return html`
      ${!data.length && html`<${Empty} icon="cards" title="No games on this server yet" />`}
      <ul class="stack">
        ${data.map(
          (summary) => html`<${OwnedSession} key=${summary.id} summary=${summary} token=${token}
            onDeleted=${() => amend((all) => all.filter((other) => other !== summary))} />`,
        )}
      </ul>
      <button class="button quiet" onClick=${() => keep(null)}>Forget the key on this device</button>`;
  }
  return html`<${Screen} title="Owner’s page" subtitle="Every game on this server">${content()}<//>`;
}
