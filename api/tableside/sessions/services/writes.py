"""One write to a session, from the caller's right to the commit."""

from collections.abc import Callable, Sequence
from contextvars import Context, ContextVar
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from tableside import limits
from tableside.core.consent import keeping_secrets
from tableside.core.errors import Conflict, Unavailable, limit_reached
from tableside.core.immutable import immutable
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
from tableside.storage.connection import Taken, about_to_store
from tableside.storage.store import Admission, Store
from tableside.translation import ENGLISH, Language
from tableside.waiting import MAY_WAIT, NeedsThread, about_to_wait

_ATTEMPTS = 20
_LARGE_SESSION_BYTES = 1_000_000
"""Of the log. A move in a longer game may be slow, so it is not judged on the event loop."""
Answer = TypeVar("Answer")
Decide = Callable[[Snapshot, Actor], Decision]


@immutable
class Write:
    caller: Caller
    access: Access
    repeatable: keys.Repeatable | None = None
    based_on: int | None = None
    """Set only for a move, undo or redo."""
    language: Language = ENGLISH
    together: Callable[[Snapshot], object] | None = None
    """Stores more in the entry's transaction. It gets the state that the entry leads to."""


@immutable
class Written:
    revision: Revision
    reply: Json | None


@dataclass(frozen=True, slots=True, eq=False)
class Judged:
    """An entry that is ready to be saved, and the revision that it leads to."""

    live: LiveSession
    entry: Entry
    body: str
    after: Revision
    reply: Json | None


_HELD: ContextVar[list[Judged] | None] = ContextVar("held", default=None)


class Writes:
    def __init__(self, store: Store, sessions: LiveSessions) -> None:
        self._store = store
        self._sessions = sessions

    def commit(self, write: Write, decide: Decide, admission: Admission | None = None) -> Written:
        """Returns once the write is on disk. If another server took its revision, it is judged afresh."""
        live = write.caller.live
        if (held := _HELD.get()) is not None and not (admission or write.together):
            return self._hold(held, write, decide)
        about_to_wait()
        for _ in range(_ATTEMPTS):
            live.begin_turn()
            try:
                move = self._repeat(live, write) or _judge(live, write, decide)
                return move if isinstance(move, Written) else self._save(move, write, admission)
            except Taken:
                if admission and admission.receipt and self._store.receipt(admission.receipt[0]):
                    raise
            finally:
                live.end_turn()
            live = self._sessions.get(live.latest.id)
        raise Unavailable("server_busy", say("Too many moves arrived at once. Try again."))

    def hold_back(self, request: Callable[[], Answer]) -> tuple[Answer, Judged] | None:
        """Runs a request that may not wait. Its answer is true only once `save_held` has saved its move.

        Returns None, with nothing changed, unless the request comes down to one plain entry.
        """
        held: list[Judged] = []
        context = Context()
        context.run(MAY_WAIT.set, False)
        context.run(_HELD.set, held)
        try:
            answer = context.run(request)
        except BaseException as error:
            for move in held:
                move.live.end_turn()
            if isinstance(error, NeedsThread):
                return None
            raise
        return (answer, held[0]) if held else None

    def save_held(self, moves: Sequence[Judged]) -> list[Judged]:
        """Saves them in one commit. Returns those that were still their session's next move."""
        # A session that was dropped from the cache and read again can be here twice.
        one_each = {move.after.id: move for move in moves}
        entries = [(id, move.entry.revision, move.body) for id, move in one_each.items()]
        return [one_each[id] for id in self._store.connection.append_all(entries)]

    def let_go(self, move: Judged, *, saved: bool) -> None:
        """Ends a held move's turn. The cache and the streams hear only of one that was saved."""
        try:
            if saved:
                self._show(move)
        finally:
            move.live.end_turn()

    def commit_together(self, requests: Sequence[Callable[[], object]]) -> None:
        """Runs requests to different sessions, with one commit for all that can share it."""
        held: dict[Judged, Callable[[], object]] = {}
        saved: list[Judged] = []
        try:
            for request in requests:
                if judged := self.hold_back(request):
                    held[judged[1]] = request
            saved = self.save_held(list(held)) if held else []
        finally:
            for move in held:
                self.let_go(move, saved=move in saved)
        done = {held[move] for move in saved}
        for request in requests:
            if request not in done:
                request()

    def _hold(self, held: list[Judged], write: Write, decide: Decide) -> Written:
        """The session's turn lasts until `let_go`, so a batch has at most one move of each."""
        live = write.caller.live
        if held or live.log_bytes > _LARGE_SESSION_BYTES:
            raise NeedsThread
        live.begin_turn()
        try:
            move = self._repeat(live, write) or _judge(live, write, decide)
            if isinstance(move, Written) or _new_join_code(move.entry):
                raise NeedsThread
            about_to_store(move.body)
        except BaseException:
            live.end_turn()
            raise
        held.append(move)
        return Written(move.after, move.reply)

    def _save(self, move: Judged, write: Write, admission: Admission | None) -> Written:
        together = write.together and partial(write.together, move.after.now)
        code = _new_join_code(move.entry)
        self._store.append(move.after.id, move.entry.revision, move.body, admission, code, together)
        self._show(move)
        return Written(move.after, move.reply)

    def _show(self, move: Judged) -> None:
        self._sessions.committed(move.live, move.entry, len(move.body.encode()), move.after)

    def _repeat(self, live: LiveSession, write: Write) -> Written | None:
        if write.repeatable is None or (revision := live.receipts.get(write.repeatable.key)) is None:
            return None
        for entry in self._sessions.entries(live.latest, revision - 1, revision):
            if entry.receipt:
                write.repeatable.must_match(entry.receipt.request)
                return Written(live.latest, entry.receipt.reply)
        raise Taken  # The session was deleted this instant.


def _judge(live: LiveSession, write: Write, decide: Decide) -> Judged | Written:
    """A write that changes nothing is Written already."""
    now = live.latest.now
    write.caller.require(write.access, now)
    if write.based_on is not None and not now.last_move <= write.based_on <= now.revision:
        raise Conflict("stale_revision", say("Another move landed first. Look at the table, then try again."))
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
    _check_room(entry, live.log_bytes + len(body.encode()))
    after = live.latest.followed_by(reached)
    after.json(write.language)  # A state that cannot be shown must not be stored.
    return Judged(live, entry, body, after, decision.reply)


def _new_join_code(entry: Entry) -> str | None:
    return next((fact.join_code for fact in entry.facts if isinstance(fact, InvitationIssued)), None)


def _check_room(entry: Entry, log_bytes: int) -> None:
    if any(isinstance(fact, (*SEATING_FACTS, Marked)) for fact in entry.facts):
        full = entry.revision > limits.WRITES_A_SESSION + limits.SPARE_WRITES
    else:
        full = entry.revision > limits.WRITES_A_SESSION or log_bytes > limits.BYTES_A_SESSION
    if full:
        raise limit_reached(
            say(
                "A game holds at most {changes} changes and {megabytes} MB. This one is kept as it is; "
                "start a new one to play on.",
                changes=limits.WRITES_A_SESSION,
                megabytes=limits.BYTES_A_SESSION // 10**6,
            ),
        )
