import { agreed } from "../components/confirm.js";
import { Icon } from "../components/icon.js";
import { Sheet } from "../components/sheet.js";
import { Standings } from "../components/standings.js";
import { SummaryLines, SummaryList } from "../components/summaries.js";
import { gameEntry, sessionTitle } from "../games/registry.js";
import { call } from "../lib/api.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { savedSession, savedSessions } from "../lib/saved.js";
import { useTask } from "../lib/task.js";
import { day, listed } from "../lib/words.js";
import { useState } from "../vendor/hooks.js";
import { enterGame } from "./group.js";
import { WhoIsWho } from "./who-is-who.js";

/** @typedef {import("./group.js").Group} Group */
/** @typedef {import("../lib/polled.js").Summary} Summary */
/** @typedef {import("../lib/saved.js").Saved} Saved */

/** @param {{summary: {title: string | null, game: string | null}, onClick: () => void, children: Children}} props */
function GameRow({ summary, onClick, children }) {
  return html`<button class="row session-link" data-game=${summary.game} onClick=${onClick}>
    <span class="spine" aria-hidden="true">${summary.game ? gameEntry(summary.game).name[0] : "?"}</span>
    <span class="row-text"><b><bdi>${sessionTitle(summary)}</bdi></b>${children}</span>
    <${Icon} name="next" />
  </button>`;
}

/** A game's result is shown first, since opening the game puts this phone at its table.
 * @param {{group: Group, summary: Summary, mode?: string, copy: boolean, onGone: () => void}} props */
function GroupGame({ group, summary, mode, copy, onGone }) {
  const [shown, setShown] = useState(false);
  const task = useTask();
  const { id, scores, readable, status } = summary;
  async function takeOut() {
    const warning = say(
      "This game will no longer count for the group. It stays on the phones that played it.",
    );
    if (await agreed(warning, say("Take it out")))
      task.run(() =>
        call("DELETE /groups/{}/sessions/{}", { at: [group.id, id] }, { ...group.manage }).then(onGone),
      );
  }
  const footer =
    readable &&
    html`${!savedSession(id) && html`<p class="hint">${say("This phone joins the game, and its table is told.")}</p>`}
    <button class="button primary" aria-busy=${task.busy} onClick=${() => task.run((key) => enterGame(group, id, key), id)}>
      ${say("Open the game")}</button>`;
  return html`<li>
    <${GameRow} summary=${summary} onClick=${() => setShown(true)}>
      <${SummaryLines} summary=${summary} mode=${mode} />
      ${copy && html`<small>${say("A copy of another game here")}</small>`}
    <//>
    ${
      shown &&
      html`<${Sheet} title=${sessionTitle(summary)} footer=${footer} onClose=${() => setShown(false)}>
        <div><p class="row-text"><${SummaryLines} summary=${summary} mode=${mode} leaders=${false} /></p></div>
        ${scores ? html`<${Standings} scores=${scores} />` : html`<p>${status}</p>`}
        ${group.manage && html`<button class="button quiet" onClick=${takeOut}>${say("Take it out of the group")}</button>`}
      <//>`
    }
  </li>`;
}

/** @param {Group} group */
function hostedElsewhere(group) {
  return savedSessions().filter(
    ({ session, device, gone }) =>
      !gone && session.host === device && session.group !== group.id && session.players.length > 0,
  );
}

/** @param {{group: Group, refresh: () => void, onClose: () => void}} props */
function EarlierGames({ group, refresh, onClose }) {
  const [picked, setPicked] = useState(/** @type {Saved | null} */ (null));
  const games = hostedElsewhere(group);
  function done() {
    refresh();
    if (games.length > 1) setPicked(null);
    else onClose();
  }
  return html`<${Sheet} title=${picked ? sessionTitle(picked.session) : say("Add an earlier game")} onClose=${onClose}>
    ${
      picked
        ? html`<${WhoIsWho} group=${group} session=${picked.session} token=${picked.token} onDone=${done} />`
        : html`<p class="hint">${say("Only a game’s host can add it, so these are the games that this phone hosts.")}</p>
          <ul class="list">
            ${games.map(
              (saved) => html`<li key=${saved.id}>
                <${GameRow} summary=${saved.session} onClick=${() => setPicked(saved)}>
                  <small>${day(saved.session.created_at)} · ${listed(saved.session.players.map(({ name }) => name))}</small>
                <//>
              </li>`,
            )}
          </ul>`
    }
  <//>`;
}

/** @param {{group: Group, refresh: () => void}} props */
export function Games({ group, refresh }) {
  const [adding, setAdding] = useState(false);
  /** @param {Summary} summary
   * @param {{mode?: string, copy: boolean, refresh: () => void}} extras */
  const row = (summary, { mode, copy, refresh: onGone }) =>
    html`<${GroupGame} key=${summary.id} group=${group} summary=${summary} mode=${mode} copy=${copy} onGone=${onGone} />`;
  return html`
    ${
      hostedElsewhere(group).length > 0 &&
      html`<button class="button" onClick=${() => setAdding(true)}><${Icon} name="plus" />${say("Add an earlier game")}</button>`
    }
    <${SummaryList} of=${group} look="list" empty=${say("No games yet")}>${row}<//>
    ${adding && html`<${EarlierGames} group=${group} refresh=${refresh} onClose=${() => setAdding(false)} />`}`;
}
