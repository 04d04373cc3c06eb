// The same table again. One phone starts it, and every other follows with its seats.
import { agreed } from "../components/confirm.js";
import { Icon } from "../components/icon.js";
import { asProblem } from "../lib/api.js";
import { useFetched } from "../lib/fetched.js";
import { html } from "../lib/html.js";
import { say } from "../lib/language.js";
import { go, route } from "../lib/router.js";
import { saveAdmission, savedGroup, savedSession, updateSaved } from "../lib/saved.js";
import { useTask } from "../lib/task.js";
import { GuardedButton } from "./move-button.js";
import { useTable } from "./table.js";

/** @typedef {import("../lib/live-session.js").LiveSession} LiveSession */

/** @param {string | null} id */
function isHere(id) {
  const saved = id && savedSession(id);
  return Boolean(saved && !saved.gone);
}

/** The phone that starts a rematch also hears of it by its stream, and so may get here twice.
 * @param {LiveSession} live
 * @param {boolean} follow */
async function enter(live, follow) {
  const group = savedGroup(savedSession(live.access.id)?.session.group);
  const admission = await live.read("POST ~/rematch", { body: { follow, group_key: group?.key } });
  const { id } = admission.session;
  if (!isHere(id)) saveAdmission(admission, admission.join_code);
  updateSaved(live.access.id, { followed: id });
  if (route.value[1] === live.access.id) go(`play/${id}`, say("Rematch! Everyone keeps their seat."));
}

/** Follows once, so that the old game can still be looked at afterwards.
 * @param {LiveSession} live
 * @param {Api.Session} session */
export function useFollowingRematch(live, { id, rematch }) {
  useFetched(rematch, async () => {
    if (savedSession(id)?.followed === rematch || isHere(rematch)) return;
    try {
      await enter(live, true);
    } catch (error) {
      if (asProblem(error).passing) throw error;
      // It has been deleted, or this phone came to the table after it began.
      updateSaved(id, { followed: rematch ?? undefined });
    }
  });
}

/** Nothing if this phone can't start one or go to one. */
export function useRematch() {
  const { live, session, plays } = useTable();
  const task = useTask();
  if (isHere(session.rematch))
    return { label: say("Go to the rematch"), start: () => go(`play/${session.rematch}`) };
  if (!plays || !session.players.length) return null;
  async function start() {
    const warning = say(
      "This game is not over. Every phone will move to a new one, and this one stays under Past games.",
    );
    if (session.scores.final || (await agreed(warning, say("Start the rematch"))))
      task.run(() => enter(live, false));
  }
  return { label: say("Rematch"), start };
}

export function RematchButton() {
  const { session } = useTable();
  const rematch = useRematch();
  if (!rematch || !session.scores.final) return null;
  return html`<${GuardedButton} onTap=${rematch.start}><${Icon} name="redo" />${rematch.label}<//>`;
}
