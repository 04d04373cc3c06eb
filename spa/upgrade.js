// Brings what an older page left in this browser up to today's format, once. Nothing else knows the older shapes.
// Each step leaves data that is already new as it is, so an upgrade that was cut off can run again.
import { GAMES, partOf } from "./games/registry.js";
import { savedSessions } from "./lib/saved.js";
import { FORMAT, recall, remember, storedKeys } from "./lib/storage.js";

/** A stored session is drawn until the server answers, so it needs every field that today's page reads. */
const SESSION = {
  sides: [],
  withdrawn: [],
  declined_requests: [],
  hosting_taken: false,
  group: null,
  rematch: null,
};

export function upgradeStorage() {
  if (recall("format", 0) >= FORMAT) return;
  const sessions = savedSessions().map((saved) => ({
    language: "en",
    ...saved,
    // Requests have another shape now, and the server sends those that still stand.
    session: { ...SESSION, ...saved.session, seat_requests: [] },
  }));
  for (const { id } of GAMES) partOf(id, "upgrade")?.(sessions.filter(({ session }) => session.game === id));
  for (const saved of sessions) remember(`session:${saved.id}`, saved);
  for (const key of storedKeys("draft:setup/")) remember(key, { after: "", ...recall(key, {}) });
  remember("format", FORMAT);
}
