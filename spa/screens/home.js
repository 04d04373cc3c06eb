import { LanguageButton } from "../components/language-sheet.js";
import { Row } from "../components/rows.js";
import { Screen } from "../components/screen.js";
import { SessionLink } from "../components/session-link.js";
import { GAMES } from "../games/registry.js";
import { html } from "../lib/html.js";
import { ownerKey, savedSessions } from "../lib/saved.js";

const MOST_RESUMED = 2;

/** @param {boolean} first */
function gameRows(first) {
  return GAMES.flatMap((game) => game.homeRows)
    .filter((row) => Boolean(row.first) === first)
    .map((row) => html`<${Row} ...${row} />`);
}

export function Home() {
  const recent = savedSessions()
    .filter(({ gone }) => !gone)
    .slice(0, MOST_RESUMED);
  return html`<${Screen} title="Tableside" subtitle="You bring the cards. It keeps the score." back=${null} tools=${html`<${LanguageButton} />`}>
    ${
      recent.length > 0 &&
      html`<section class="stack">
      <h2>Carry on</h2>
      <ul class="list">${recent.map((saved) => html`<li key=${saved.id}><${SessionLink} saved=${saved} /></li>`)}</ul>
    </section>`
    }
    <section class="stack">
      <h2>Start a game</h2>
      <div class="boxes">
        ${GAMES.map(
          ({ id, name, tagline, art }) => html`<a class="box" data-game=${id} href="#/new/${id}">
            <span class="box-text"><b>${name}</b><span>${tagline}</span></span>
            <span class="box-art" aria-hidden="true">${art.map((face) => html`<i>${face}</i>`)}</span>
          </a>`,
        )}
      </div>
    </section>
    <ul class="list">
      ${gameRows(true)}
      <${Row} icon="code" title="Join a game" detail="With the code on the host’s phone" href="#/join" />
      ${gameRows(false)}
      <${Row} icon="clock" title="Past games" detail="Results, totals and import" href="#/history" />
      ${ownerKey() && html`<${Row} icon="lock" title="Owner’s page" detail="Every game on this server" href="#/owner" />`}
    </ul>
    <p class="hint centred">Unofficial. Made to go with the physical games.</p>
  <//>`;
}
