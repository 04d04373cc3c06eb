"""One write to a session, from the caller's right to the commit."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tableside import limits
from tableside.core.consent import keeping_secrets
from tableside.core.errors import Conflict, Unavailable
from tableside.core.log import REDO, SEATING_FACTS, UNDO, Entry, Receipt
from tableside.core.messages import say
from tableside.core.seating import InvitationIssued
from tableside.core.snapshot import Snapshot
from tableside.core.table import Actor, Decision, Json
from tableside.core.vault import Marked
from tableside.sessions.exports.log_format import entry_text
from tableside.sessions.services import keys
from tableside.sessions.services.access import Access, Caller
from tableside.sessions.services.cache import LiveSession, LiveSessions
from tableside.sessions.services.views import Revision
from tableside.storage.connection import Taken
from tableside.storage.store import Admission, Store
from tableside.translation import ENGLISH, Language

_ATTEMPTS = 20
Decide = Callable[[Snapshot, Actor], Decision]


@dataclass(frozen=True, slots=True)
class Write:
    caller: Caller
    access: Access
    repeatable: keys.Repeatable | None = None
    based_on: int | None = None
    """Set only for a move, undo or redo."""
    language: Language = ENGLISH
    together: Callable[[Snapshot], object] | None = None
    """Stores more in the entry's transaction. It gets the state that the entry leads to."""


@dataclass(frozen=True, slots=True)
class Written:
    revision: Revision
    reply: Json | None


class Writes:
    def __init__(self, store: Store, sessions: LiveSessions) -> None:
        self._store = store
        self._sessions = sessions

    def commit(self, write: Write, decide: Decide, admission: Admission | None = None) -> Written:
        """Returns once the write is on disk. If another server took its revision, it is judged afresh."""
        live = write.caller.live
        for _ in range(_ATTEMPTS):
            try:
                with live.turn_to_write():
                    return self._repeat(live, write) or self._attempt(live, write, decide, admission)
            except Taken:
                if admission and admission.receipt and self._store.receipt(admission.receipt[0]):
                    raise
                live = self._sessions.get(live.latest.id)
        raise Unavailable("server_busy", say("Too many moves arrived at once. Try again."))

    def _repeat(self, live: LiveSession, write: Write) -> Written | None:
        if write.repeatable is None or (revision := live.receipts.get(write.repeatable.key)) is None:
            return None
        for entry in self._sessions.entries(live.latest, revision - 1, revision):
            if entry.receipt:
                write.repeatable.must_match(entry.receipt.request)
                return Written(live.latest, entry.receipt.reply)
        raise Taken  # The session was deleted this instant.

    def _attempt(
        self, live: LiveSession, write: Write, decide: Decide, admission: Admission | None
    ) -> Written:
        id, now = live.latest.id, live.latest.now
        write.caller.require(write.access, now)
        if write.based_on is not None and not now.last_move <= write.based_on <= now.revision:
            raise Conflict(
                "stale_revision", say("Another move landed first. Look at the table, then try again.")
            )
        decision = decide(now, write.caller.actor(now))
        if not (decision.events or decision.facts or decision.type in (UNDO, REDO) or write.repeatable):
            return Written(live.latest, decision.reply)
        entry = Entry(
            now.revision + 1,
            keys.timestamp(),
            decision.type,
            decision.events,
            decision.facts,
            decision.right,
            decision.announced,
            decision.ends_redo,
            write.repeatable and Receipt(*write.repeatable, decision.reply),
        )
        entry, reached = keeping_secrets(now, entry)
        body = entry_text(entry)
        size = len(body.encode())
        _check_room(entry, live.log_bytes + size)
        after = live.latest.followed_by(reached)
        after.json(write.language)  # A state that cannot be shown must not be stored.
        code = next((fact.join_code for fact in entry.facts if isinstance(fact, InvitationIssued)), None)
        together = write.together and partial(write.together, reached)
        self._store.append(id, entry.revision, body, admission, code, together)
        self._sessions.committed(live, entry, size, after)
        return Written(after, decision.reply)


def _check_room(entry: Entry, log_bytes: int) -> None:
    if any(isinstance(fact, (*SEATING_FACTS, Marked)) for fact in entry.facts):
        full = entry.revision > limits.WRITES_A_SESSION + limits.SPARE_WRITES
    else:
        full = entry.revision > limits.WRITES_A_SESSION or log_bytes > limits.BYTES_A_SESSION
    if full:
        raise Conflict(
            "limit_reached",
            say(
                "A game holds at most {changes} changes and {megabytes} MB. This one is kept as it is; "
                "start a new one to play on.",
                changes=limits.WRITES_A_SESSION,
                megabytes=limits.BYTES_A_SESSION // 10**6,
            ),
        )
