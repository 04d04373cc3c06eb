import { gameEntry, sessionTitle } from "../games/registry.js";
import { call } from "../lib/api.js";
import { engine } from "../lib/engine.js";
import { html } from "../lib/html.js";
import { language, say } from "../lib/language.js";
import { savedSession, updateSaved } from "../lib/saved.js";
import { storedKeys } from "../lib/storage.js";
import { day, leadersLine, listed } from "../lib/words.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { Icon } from "./icon.js";

const GONE = {
  deleted: engine ? say("This game was deleted") : say("Deleted from the server"),
  dropped: say("This phone is out of the game"),
};

/** A session that was stored before the language was changed is fetched again.
 * @param {import("../lib/saved.js").Saved} saved */
function useInThisLanguage(saved) {
  const [again, setAgain] = useState(/** @type {typeof saved | null} */ (null));
  async function fetchAgain() {
    updateSaved(saved.id, { session: await call("GET ~", {}, saved) });
    setAgain(savedSession(saved.id));
  }
  useEffect(() => {
    // Out of reach, the old language is better than nothing.
    if (saved.language !== language && !saved.gone) fetchAgain().catch(() => {});
  }, [saved.id]);
  return saved.language !== language && again?.id === saved.id ? again : saved;
}

/** A session of this device, with where it stands. It shows nothing that could spoil a case.
 * @param {{saved: import("../lib/saved.js").Saved, to?: string, note?: string}} props */
export function SessionLink({ saved, to = "", note }) {
  const { id, session, gone } = useInThisLanguage(saved);
  const { scores, players, prompt } = session;
  const game = gameEntry(session.game);
  const result = scores.counted ? leadersLine(scores) : "";
  const status = to || scores.final ? result || say("Nothing scored yet") : prompt.text;
  const names = players.filter((player) => player.active).map((player) => player.name);
  return html`<a class="row session-link" data-game=${session.game} href="#/play/${id}${to}">
    <span class="spine" aria-hidden="true">${game.name[0]}</span>
    <span class="row-text">
      <b>${sessionTitle(session)}</b>
      <small class="clamp">${[game.progress?.(session), day(session.created_at), listed(names)].filter(Boolean).join(" · ")}</small>
      <small class="clamp">${game.result?.(session) || status}</small>
      ${gone && html`<small class="bad">${GONE[gone]}</small>`}
      ${note && html`<small>${note}</small>`}
      ${storedKeys(`outbox:${id}`).length > 0 && html`<small class="bad">${say("Has moves that are not saved yet")}</small>`}
    </span>
    <${Icon} name="next" />
  </a>`;
}
