// The chooser. Each language goes by its own name and the way in is a globe, so nobody has to read the present one.
import { engine } from "../lib/engine.js";
import { html } from "../lib/html.js";
import { changeLanguage, LANGUAGES, language, say } from "../lib/language.js";
import { notify } from "../lib/notices.js";
import { storageIsWhole } from "../lib/storage.js";
import { useState } from "../vendor/hooks.js";
import { Icon, IconButton } from "./icon.js";
import { Row } from "./rows.js";
import { Sheet } from "./sheet.js";

const PATIENCE_MS = 4000;

async function pageIsInReach() {
  if (engine && navigator.serviceWorker?.controller) return true;
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), PATIENCE_MS);
  const asked = fetch(".", { method: "HEAD", cache: "no-store", signal: timeout.signal });
  return asked.then(
    (response) => response.ok,
    () => false,
  );
}

/** A change loads the page again, so it is refused whenever that would cost this phone its game.
 * @param {string} code */
async function choose(code) {
  if (!(await pageIsInReach())) notify(say("Can’t reach the server. Check the Wi-Fi."), "problem");
  else if (storageIsWhole()) changeLanguage(code);
  else
    notify(say("This browser can’t store the choice. Change the browser’s own language instead."), "problem");
}

/** @param {{onClose: () => void}} props */
export function LanguageSheet({ onClose }) {
  return html`<${Sheet} title=${say("Language")} onClose=${onClose}>
    <ul class="list">
      ${Object.entries(LANGUAGES).map(
        ([code, name]) => html`<li>
          <button class="row" aria-current=${code === language} onClick=${code === language ? onClose : () => choose(code)}>
            <span class="row-text"><b lang=${code}>${name}</b></span>
            ${code === language && html`<${Icon} name="check" />`}
          </button>
        </li>`,
      )}
    </ul>
    <p class="hint">${say("Only for this device. The translations were written by a language model.")}</p>
  <//>`;
}

export function LanguageButton() {
  const [open, setOpen] = useState(false);
  return html`
    <${IconButton} icon="globe" label=${say("Language")} onClick=${() => setOpen(true)} />
    ${open && html`<${LanguageSheet} onClose=${() => setOpen(false)} />`}`;
}

/** @param {{open: (view: typeof LanguageSheet) => void}} props */
export function LanguageRow({ open }) {
  return html`<${Row} icon="globe" title=${say("Language")} detail=${LANGUAGES[language]} onClick=${() => open(LanguageSheet)} />`;
}
