import { HomeScreenAdvice, StillFetching } from "../components/alone.js";
import { LanguageButton } from "../components/language-sheet.js";
import { Row } from "../components/rows.js";
import { Screen } from "../components/screen.js";
import { SessionLink } from "../components/session-link.js";
import { gameEntry, GAMES } from "../games/registry.js";
import { engine } from "../lib/engine.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { ownerKey, savedGroups, savedSessions } from "../lib/saved.js";

const MOST_RESUMED = 2;

/** @param {boolean} first */
function gameRows(first) {
  return GAMES.flatMap((game) => game.homeRows)
    .filter((row) => Boolean(row.first) === first && !(engine && row.needsServer))
    .map((row) => html`<${Row} ...${row} />`);
}

/** The latest games, and the latest that waits for another evening, however much has been played since. */
function toResume() {
  const all = savedSessions().filter(({ gone }) => !gone);
  const waiting = all.find(({ session }) => gameEntry(session.game).leftOpen && !session.scores.final);
  return all.filter((saved, place) => place < MOST_RESUMED || saved === waiting);
}

export function Home() {
  const groups = savedGroups();
  const recent = toResume();
  return html`<${Screen} title="Tableside" subtitle=${say("You bring the cards. It keeps the score.")} back=${null}
    tools=${html`<${LanguageButton} />`}>
    <${StillFetching} /><${HomeScreenAdvice} />
    ${
      groups.length > 0 &&
      html`<ul class="list">
      ${groups.map(({ id, name }) => html`<${Row} key=${id} icon="crown" title=${name} detail=${say("Your group")} href="#/group/${id}" />`)}
    </ul>`
    }
    ${
      recent.length > 0 &&
      html`<section class="stack">
      <h2>${say("Carry on")}</h2>
      <ul class="list">${recent.map((saved) => html`<li key=${saved.id}><${SessionLink} saved=${saved} /></li>`)}</ul>
    </section>`
    }
    <section class="stack">
      <h2>${say("Start a game")}</h2>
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
      ${!engine && html`<${Row} icon="code" title=${say("Join a game")} detail=${say("With a code, or a link that you paste")} href="#/join" />`}
      ${gameRows(false)}
      <${Row} icon="clock" title=${say("Past games")} detail=${say("Results and import")} href="#/history" />
      ${engine && html`<${Row} icon="file" title=${say("Backups")} detail=${say("The games are only on this phone")} href="#/backups" />`}
      ${ownerKey() && html`<${Row} icon="lock" title=${say("Owner’s page")} detail=${say("Every game on this server")} href="#/owner" />`}
    </ul>
    <p class="hint centred">${say("Unofficial. Made to go with the physical games.")}</p>
  <//>`;
}
