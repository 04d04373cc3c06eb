import { Icon } from "../components/icon.js";
import { LanguageButton } from "../components/language-sheet.js";
import { useLook } from "../components/screen.js";
import { Empty, Waiting } from "../components/states.js";
import { partOf, sessionTitle } from "../games/registry.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { LiveSession } from "../lib/live-session.js";
import { useDeck } from "../lib/reference.js";
import { redirect } from "../lib/router.js";
import { useStore } from "../lib/store.js";
import { useWakeLock } from "../lib/wake-lock.js";
import { LinkStatus } from "../session/link-status.js";
import { useEffect, useLayoutEffect, useMemo } from "../vendor/hooks.js";

/** @typedef {object} WatchView How one game is drawn on a TV.
 * @property {(session: Api.Session) => boolean} begun
 * @property {(session: Api.Session) => boolean} [won] The prompt announces a win.
 * @property {(session: Api.Session) => string | null | undefined} [deckShown] The deck that Board needs.
 * @property {(props: {session: Api.Session, deck?: Api.Deck}) => Children} Board
 * @property {(props: {session: Api.Session}) => Children} Side Scores and the like. */

const WIDE_SCREEN = "(min-width: 900px) and (orientation: landscape)";
const SMALLEST_PERCENT = 45;

/** Nobody can scroll a TV, so the type shrinks until everything is in view. */
function fitToScreen() {
  const page = document.documentElement;
  page.style.removeProperty("--fit");
  if (!matchMedia(WIDE_SCREEN).matches) return;
  for (let percent = 98; percent >= SMALLEST_PERCENT && page.scrollHeight > page.clientHeight; percent -= 2) {
    page.style.setProperty("--fit", String(percent / 100));
  }
}

/** Tells the style sheet that the whole document is a TV's. Many TVs are too old for :has().
 * @param {"tv" | "overlay"} view */
export function useTvStyles(view) {
  useLayoutEffect(() => {
    document.documentElement.dataset.view = view;
    return () => delete document.documentElement.dataset.view;
  }, [view]);
}

/** @param {{session: Api.Session}} props */
function TableView({ session }) {
  const { begun, deckShown, Board, Side } = partOf(session.game, "watch");
  const deck = useDeck(deckShown?.(session) ?? null).data;
  useLayoutEffect(fitToScreen);
  useEffect(() => {
    addEventListener("resize", fitToScreen);
    return () => removeEventListener("resize", fitToScreen);
  }, []);
  return html`
    <div class="watch-table">
      ${begun(session) ? html`<${Board} session=${session} deck=${deck} />` : html`<${Empty} icon="cards" title=${say("The table is getting ready")} />`}
    </div>
    <div class="watch-side"><${Side} session=${session} /></div>`;
}

/** The read-only view for a TV. As an overlay it has no background, for laying over a video.
 * @param {{parts: string[]}} props */
export function Watch({ parts: [id, token, style] }) {
  const live = useMemo(() => new LiveSession({ id, token }), [id, token]);
  const session = useStore(live.session);
  const gone = useStore(live.gone);
  const title = session ? sessionTitle(session) : "Tableside";
  useEffect(() => live.connect(), [live]);
  // A rematch keeps the watch key.
  useEffect(() => {
    if (session?.rematch) redirect(["watch", session.rematch, token, style].filter(Boolean).join("/"));
  }, [session?.rematch]);
  const won = !gone && session && partOf(session.game, "watch").won?.(session);
  useLook(title, session?.game);
  useTvStyles(style === "overlay" ? "overlay" : "tv");
  useWakeLock();
  return html`<div class="watch ${style === "overlay" ? "overlay" : ""}">
    <header>
      <h1><bdi>${title}</bdi></h1>
      <p class="prompt ${won ? "won" : ""}" aria-live="polite">${won && html`<${Icon} name="crown" />`}${!gone && session && session.prompt.text}</p>
      <${LinkStatus} live=${live} />
      ${style !== "overlay" && html`<${LanguageButton} />`}
    </header>
    <main>
      ${
        gone
          ? html`<${Empty} icon="eye" title=${say("This link no longer works")}><p>${say("Ask the host for a new one.")}</p>
            <a class="button" href="#/tv">${say("Type a TV code")}</a><//>`
          : session
            ? html`<${TableView} session=${session} />`
            : html`<${Waiting} />`
      }
    </main>
  </div>`;
}
