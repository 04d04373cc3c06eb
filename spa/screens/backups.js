import { lasting, onHomeScreen, RestoreButton } from "../components/alone.js";
import { Row } from "../components/rows.js";
import { Screen } from "../components/screen.js";
import { Callout } from "../components/states.js";
import { saveBackup } from "../lib/backups.js";
import { saveFile } from "../lib/download.js";
import { engine } from "../lib/engine.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { savedGroups, savedSessions } from "../lib/saved.js";
import { useStore } from "../lib/store.js";
import { Home } from "./home.js";

function HomeScreenSteps() {
  return html`<section class="stack">
    <h2>${say("Add Tableside to the Home Screen")}</h2>
    <p>${say("On an iPhone, tap Share and then Add to Home Screen. On Android, it is in the browser’s menu.")}</p>
    <p class="hint">${say("An iPhone starts that copy empty. Open it once while online, and restore a backup there to bring your games.")}</p>
  </section>`;
}

export function Backups() {
  const safe = useStore(lasting);
  const earlier = useFetched("earlier", async () => engine?.store.earlier()).data;
  const alone = engine;
  if (!alone) return html`<${Home} />`;
  const dock = html`
    <${RestoreButton} engine=${alone} replaces=${savedSessions().length + savedGroups().length > 0} />
    <button class="button primary large" onClick=${() => saveBackup(alone)}>${say("Save a backup")}</button>`;
  return html`<${Screen} title=${say("Backups")} subtitle=${say("The games are only on this phone")} dock=${dock}>
    ${
      safe
        ? html`<${Callout} icon="check">${say("This browser has promised to keep them.")}<//>`
        : html`<${Callout} tone="warning">${say("This browser may erase them, so the end of each chapter or match saves a backup.")}${" "}
          ${say("SOLVER with no last round saves one after a round, at most once an hour.")}<//>`
    }
    ${!safe && !onHomeScreen() && html`<${HomeScreenSteps} />`}
    <p class="hint">${say("One file holds every game, group and deck, secrets included.")}</p>
    ${
      earlier &&
      html`<ul class="list"><${Row} immediate icon="undo" title=${say("Save the earlier games")} detail=${say("As they were before the last upgrade or restore")}
        onClick=${() => saveFile(new Blob([earlier]), "tableside-earlier.db")} /></ul>`
    }
  <//>`;
}
