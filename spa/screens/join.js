import { say } from "../lib/language.js";
import { submitting, TextField } from "../components/fields.js";
import { LanguageButton } from "../components/language-sheet.js";
import { Screen } from "../components/screen.js";
import { Waiting } from "../components/states.js";
import { GAMES } from "../games/registry.js";
import { asProblem, call } from "../lib/api.js";
import { useDraft } from "../lib/draft.js";
import { html } from "../lib/html.js";
import { redirect } from "../lib/router.js";
import { saveAdmission, savedSessions, updateSaved } from "../lib/saved.js";
import { useTask } from "../lib/task.js";
import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";

const MOST_TOKENS = 50;

/** A phone that scans the code again stays the same phone, with the seats it has, also if the code has been renewed.
 * @param {string} code
 * @param {string} key
 * @returns {Promise<string>} The session's id. */
async function join(code, key) {
  const tokens = savedSessions()
    .map((saved) => saved.token)
    .slice(0, MOST_TOKENS);
  try {
    const admission = await call("POST /joins", { body: { code, tokens } }, { key });
    const { id } = admission.session;
    if (tokens.includes(admission.token)) updateSaved(id, { code, deviceName: admission.device_name });
    else saveAdmission(admission, code);
    return id;
  } catch (error) {
    const known = savedSessions().find((saved) => saved.code === code && !saved.gone);
    if (known && asProblem(error).code === "unknown_code") return known.id;
    throw error;
  }
}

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
