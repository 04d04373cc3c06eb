import { submitting, TextField } from "../components/fields.js";
import { LanguageButton } from "../components/language-sheet.js";
import { Notices } from "../components/notices.js";
import { useLook } from "../components/screen.js";
import { call } from "../lib/api.js";
import { useDraft } from "../lib/draft.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { go } from "../lib/router.js";
import { useTask } from "../lib/task.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { useTvStyles } from "./watch.js";

/** Opens the table view by its short code. A remote has no pointer, so the field has the focus and Enter sends. */
export function Tv() {
  const [code, setCode] = useDraft("tv-code", "");
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const task = useTask();
  const submit = () =>
    task.run(async () => {
      const { session, watch_key: key } = await call("POST /watches", { body: { code } });
      setCode("");
      go(`watch/${session}/${key}`);
    });
  useLook(say("Watch on this screen"));
  useLayoutEffect(() => form.current?.querySelector("input")?.focus(), []);
  useTvStyles("tv");
  return html`<main class="watch tv-entry">
    <form class="stack" ref=${form} onSubmit=${submitting(submit)}>
      <h1 class="headline">${say("Watch on this screen")}</h1>
      <${TextField} label=${say("TV code")} class="join-code" value=${code} onValue=${setCode} maxlength="20"
        autocapitalize="characters" spellcheck=${false} enterkeyhint="go" />
      <button class="button primary large" disabled=${!code.trim()} aria-busy=${task.busy}>${say("Watch")}</button>
      <${Notices} />
      <p class="hint">${say("The host finds the code under Menu, Invite phones.")}</p>
    </form>
    <${LanguageButton} />
  </main>`;
}
