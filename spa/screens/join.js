import { say } from "../lib/language.js";
import { submitting, TextField } from "../components/fields.js";
import { LanguageButton } from "../components/language-sheet.js";
import { Screen } from "../components/screen.js";
import { Waiting } from "../components/states.js";
import { GAMES } from "../games/registry.js";
import { useDraft } from "../lib/draft.js";
import { html } from "../lib/html.js";
import { join } from "../lib/joining.js";
import { redirect } from "../lib/router.js";
import { useTask } from "../lib/task.js";
import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";

/** @param {{parts: string[]}} props */
export function Join({ parts: [scanned = ""] }) {
  const [typed, setTyped] = useDraft("join-code", "");
  const [code, setCode] = useState(scanned || typed);
  /** @param {string} text */
  function type(text) {
    setCode(text);
    setTyped(text.includes("/") ? "" : text); // A link can hold a key.
  }
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const task = useTask();
  const tidy = code.replace(/[\s-]/g, "").toUpperCase();
  // An app on an iPhone's home screen has no address bar, and links open in Safari, which has other storage.
  const linked = /#\/([\w%/-]+)/.exec(code)?.[1];
  const elsewhere = linked ?? GAMES.map((game) => game.opens?.(tidy)).find(Boolean);
  const submit = () =>
    elsewhere
      ? redirect(elsewhere)
      : task.run(async (key) => {
          const id = await join(tidy, key);
          setTyped("");
          redirect(`play/${id}`);
        }, tidy);
  useLayoutEffect(() => {
    if (scanned) submit();
    else form.current?.querySelector("input")?.focus();
  }, []);
  const dock = html`<button class="button primary large" form="join" disabled=${!tidy} aria-busy=${task.busy}>${linked ? say("Open") : say("Join")}</button>`;
  return html`<${Screen} title=${say("Join a game")} tools=${html`<${LanguageButton} />`} dock=${dock}>
    <form id="join" class="stack" ref=${form} onSubmit=${submitting(submit)}>
      <${TextField} label=${say("Code")} class=${linked ? "" : "join-code"} value=${code} onValue=${type}
        autocapitalize="characters" spellcheck=${false} enterkeyhint="go" />
      <p class="hint">${say("The host finds it under Menu, Invite phones. Your camera can scan the QR code there instead.")}</p>
      <p class="hint">${say("You can also paste a link here: a game’s, a group’s or the owner’s.")}</p>
    </form>
    ${task.busy && html`<${Waiting} />`}
  <//>`;
}
