import { engine } from "../lib/engine.js";
import { say, sayCount } from "../lib/language.js";
import { HelpSheet } from "../components/help.js";
import { IconButton } from "../components/icon.js";
import { Requests } from "../components/notices.js";
import { Screen } from "../components/screen.js";
import { Callout, Empty, Waiting } from "../components/states.js";
import { gameEntry, partOf, sessionTitle } from "../games/registry.js";
import { html } from "../lib/html.js";
import { liveSession } from "../lib/live-session.js";
import { clearNotices, notify, withdraw } from "../lib/notices.js";
import { useDeck, useGame } from "../lib/reference.js";
import { redirect } from "../lib/router.js";
import { forgetSession, savedSession, updateSaved } from "../lib/saved.js";
import { useStore } from "../lib/store.js";
import { useWakeLock } from "../lib/wake-lock.js";
import { joinNames } from "../lib/words.js";
import { Dock } from "../session/dock.js";
import { GroupRows } from "../session/group-rows.js";
import { History } from "../session/history.js";
import { LinkStatus } from "../session/link-status.js";
import { MenuSheet } from "../session/menu-sheet.js";
import { RematchButton, useFollowingRematch } from "../session/rematch.js";
import { SeatPicker, useNotPlaying, WhoAreYou } from "../session/seat-picker.js";
import { SeatRequests } from "../session/seat-requests.js";
import { Table, TableContext, useTable } from "../session/table.js";
import { useEffect, useMemo, useState } from "../vendor/hooks.js";

/** @typedef {object} GameView How one game is drawn.
 * @property {() => Children} Board
 * @property {() => Children} Moves The dock's buttons.
 * @property {() => Children} [Latest] What has just happened, above the prompt.
 * @property {() => Children} [Tools] Small buttons beside the prompt.
 * @property {() => string | undefined} [usePrompt] Which of the server's texts fits a choice made on this phone.
 * @property {(props: {onClose: () => void}) => Children} MenuRows
 * @property {(session: Api.Session) => boolean} [isAlone] Whether it is played by one person, with no table.
 * @property {(session: Api.Session) => boolean} [isAtItsStart] Whether undo would only take the game itself away.
 * @property {(session: Api.Session, holds: (seats: string[]) => boolean) => void} [keepStranded] Shows as not saved
 *   what was being typed in a box that this phone can no longer open.
 * @property {(request: import("../lib/api.js").Call, session: Api.Session) => boolean} [isTooLate] Whether a refused
 *   write can never be accepted.
 * @property {() => Children} Record Its part of the history.
 * @property {string} step Heads the table of its scores, such as "Round".
 * @property {(session: Api.Session) => string} totalsTitle */
/** @typedef {import("../lib/live-session.js").LiveSession} LiveSession */

/** @param {Table} table */
function identity({ session, seats, claims, isHost, phoneName }) {
  const active = (claims.length ? claims : seats).filter((player) => player.active);
  if (!session.players.length) return say("Scores only");
  if (!active.length && isHost) return say("You host, with no seat");
  if (!active.length)
    return phoneName ? say("You are watching on {phone}", { phone: phoneName }) : say("You are watching");
  if (active.length > 1 && active.length === session.players.filter((player) => player.active).length) {
    return say("Everyone’s phone");
  }
  const names = joinNames(active.map((player) => player.name));
  if (!claims.length && session.players.length > 1) {
    return sayCount("Holds {names}’s seat", "Holds the seats of {names}", active.length, { names });
  }
  return isHost && session.players.length > 1
    ? sayCount("You are {names} (host)", "You are {names} (host)", active.length, { names })
    : sayCount("You are {names}", "You are {names}", active.length, { names });
}

/** Tells this device, once, what the table has been told since it last looked.
 * @param {LiveSession} live
 * @param {Api.Session} session */
function useAnnouncements({ known }, { id, announcements, withdrawn, revision }) {
  useEffect(() => {
    const told = savedSession(id)?.announced ?? revision;
    for (const news of announcements) if (news.revision > told) notify(news.text, "news", news.revision);
    // Of several undos in a row, only the last says where the game stands.
    const steps = announcements.filter(({ type }) => type === "undo" || type === "redo");
    withdraw([...withdrawn, ...known, ...steps.slice(0, -1).map((step) => step.revision)]);
    updateSaved(id, { announced: revision });
  }, [revision]);
}

function Warnings() {
  const { session, seated, claims } = useTable();
  const [notPlaying, setNotPlaying] = useNotPlaying(session);
  const active = session.players.filter((player) => player.active);
  const othersJoined = active.some(({ claimed }) => claimed) && active.some(({ claimed }) => !claimed);
  const unnamed = active.length > 0 && !claims.length && (othersJoined || !seated);
  return html`
    ${session.warnings.map((text) => html`<${Callout} tone="warning">${text}<//>`)}
    ${unnamed && !notPlaying && html`<${WhoAreYou} />`}
    ${unnamed && notPlaying && !seated && html`<button class="button" onClick=${() => setNotPlaying(false)}>${say("Take a seat")}</button>`}`;
}

/** @param {{live: LiveSession, page?: string}} props */
function OpenSession({ live, page }) {
  const session = /** @type {Api.Session} */ (useStore(live.session));
  const { data: game, problem: noGame } = useGame(session.game);
  const { data: deck, problem: noDeck } = useDeck(session.deck);
  const missing = noGame ?? noDeck;
  // Kept here, above everything that a move redraws, so that an open sheet stays open.
  const [sheet, setSheet] = useState(
    /** @type {{view: (props: any) => Children, props?: object} | null} */ (null),
  );
  const [watching, setWatching] = useNotPlaying(session);
  useEffect(() => setSheet(null), [page]);
  useAnnouncements(live, session);
  useFollowingRematch(live, session);
  useWakeLock();

  /** @type {import("../session/table.js").OpenSheet} */
  function open(content, props) {
    clearNotices();
    setSheet({ view: content, props });
  }
  const table = new Table(live, session, { game, deck, open });
  // A phone that gives its seat back is asked for a name again.
  const named = table.claims.length > 0;
  useEffect(() => void (named && setWatching(false)), [named]);
  // A slow write may close its sheet long after another one has opened.
  const close = () => setSheet((current) => (current === sheet ? null : current));
  const view = partOf(session.game, "view");
  useEffect(() => view.keepStranded?.(session, (seats) => table.holds(seats)), [session.revision]);
  const unseated = !table.plays && !watching && session.players.length > 0;
  const scene = [unseated, gameEntry(session.game).scene(session)].join();
  const alone = view.isAlone?.(session);
  const help = { gameId: session.game, mode: session.mode, chosen: session.house_rules, alone };
  const tools = html`
    <${IconButton} icon="help" label=${say("How to play")} onClick=${() => table.open(HelpSheet, help)} />
    <${IconButton} icon="menu" label=${say("Menu")} onClick=${() => table.open(MenuSheet, { extras: view.MenuRows, alone })} />`;

  return html`<${TableContext.Provider} value=${table}><${Requests.Provider} value=${SeatRequests}>
    ${
      page === "history"
        ? html`<${History} view=${view} tools=${tools} />`
        : html`<${Screen} title=${sessionTitle(session)} subtitle=${unseated ? table.phoneName && say("This is {phone}", { phone: table.phoneName }) : identity(table)} game=${session.game} tools=${tools}
          scene=${scene} dock=${unseated ? null : html`<${Dock} view=${view} /><${RematchButton} />`}>
          ${
            unseated
              ? html`<${LinkStatus} live=${live} /><${SeatPicker} onWatch=${() => setWatching(true)} />`
              : html`${missing && html`<${Waiting} problem=${missing} />`}<${Warnings} /><${view.Board} />
                ${session.scores.final && html`<ul class="list"><${GroupRows} brief /></ul>`}`
          }
        <//>`
    }
    ${sheet && html`<${sheet.view} ...${sheet.props} onClose=${close} />`}
  <//><//>`;
}

/** @param {{id: string, title: string, children: Children}} props */
function NoSession({ id, title, children }) {
  function forget() {
    forgetSession(id);
    redirect("");
  }
  return html`<${Screen} title="Tableside">
    <${Empty} icon="cards" title=${title}>
      <p>${children}</p>
      ${!engine && html`<a class="button primary" href="#/join">${say("Join with a code")}</a>`}
      ${savedSession(id) && html`<button class="button" onClick=${forget}>${say("Remove it from this phone")}</button>`}
    <//>
  <//>`;
}

/** @param {{live: LiveSession, page?: string}} props */
function FollowedSession({ live, page }) {
  const { id } = live.access;
  const gone = useStore(live.gone);
  useEffect(() => {
    updateSaved(id, { openedAt: Date.now() });
    return live.connect();
  }, [live]);
  useEffect(() => {
    const last = live.session.value;
    if (last && gone?.status === 401) partOf(last.game, "view").keepStranded?.(last, () => false);
  }, [gone]);
  if (!gone) return html`<${OpenSession} live=${live} page=${page} />`;
  if (gone.status === 401) {
    return html`<${NoSession} id=${id} title=${say("This phone is out of the game")}>${say("The host can invite it again.")}<//>`;
  }
  const title = gone.status === 404 ? say("This game was deleted") : say("This game can’t be opened");
  return html`<${NoSession} id=${id} title=${title}>${gone.message}<//>`;
}

/** @param {{parts: string[]}} props */
export function SessionScreen({ parts: [id, page] }) {
  const live = useMemo(() => liveSession(id), [id]);
  if (live) return html`<${FollowedSession} live=${live} page=${page} />`;
  return html`<${NoSession} id=${id} title=${say("This phone is not in that game")}>${say("Ask the host for the code.")}<//>`;
}
