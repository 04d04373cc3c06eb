"""Sessions in play, kept in a bounded cache that is checked against the stored revision before any answer."""

import logging
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from weakref import WeakValueDictionary

from tableside import limits
from tableside.core.errors import NotFound, Unavailable
from tableside.core.log import Entry, SessionOpened
from tableside.core.messages import say
from tableside.core.snapshot import Snapshot, advance, blank
from tableside.sessions.exports.log_format import read_entry
from tableside.sessions.services.decks import Decks
from tableside.sessions.services.games import Games
from tableside.sessions.services.views import Revision
from tableside.storage.store import Store
from tableside.waiting import MAY_WAIT, about_to_wait

log = logging.getLogger(__name__)
_CACHED_SESSIONS = 300
_CACHED_LOG_BYTES = 5_000_000  # In memory, a session takes two to three times the size of its log and decks.

Listener = Callable[[str, Revision | None], None]
"""Hears of each new revision of a session, and of its deletion as None."""


class LiveSession:
    def __init__(self, latest: Revision, log_bytes: int = 0) -> None:
        self.latest = latest
        self.log_bytes = log_bytes
        self.receipts: dict[str, int] = {}
        """The revision that each Idempotency-Key made."""
        self.devices: dict[str, str] = {}
        """The device of each token's hash that has been looked up. A token never changes its device."""
        self._writer = threading.Lock()
        self._guard = threading.Lock()

    def begin_turn(self) -> None:
        """A session judges and saves one write at a time. That holds up no other table, and no reader."""
        if self._writer.acquire(blocking=False):
            return
        about_to_wait()
        if not self._writer.acquire(timeout=limits.LOCK_SECONDS):
            raise Unavailable("server_busy", say("This table's last move is still being saved. Try again."))

    def end_turn(self) -> None:
        self._writer.release()

    def take(self, entry: Entry, size: int, after: Revision | None = None) -> int:
        """Returns the bytes gained: none if a reader already fetched this entry from the database."""
        with self._guard:
            if entry.revision <= self.latest.now.revision:
                return 0
            if entry.receipt:
                self.receipts[entry.receipt.key] = entry.revision
            self.latest = after or self.latest.followed_by(advance(self.latest.now, entry))
            self.log_bytes += size
            return size


class LiveSessions:
    def __init__(self, store: Store, decks: Decks, games: Games) -> None:
        self._games = games
        self._store = store
        self._decks = decks
        self._cache: OrderedDict[str, LiveSession] = OrderedDict()
        self._in_memory: WeakValueDictionary[str, LiveSession] = WeakValueDictionary()
        """Also those that only an open stream holds, so a hall may be larger than the cache."""
        self._guard = threading.Lock()
        self._gained = 0
        self.listeners: list[Listener] = []

    def get(self, id: str, head: int | None = None, *, keep: bool = True) -> LiveSession:
        """`head` is the stored revision, if the caller has just read it."""
        head = head or self._store.head(id)
        if head is None:
            self.forget(id)
            raise NotFound("session_not_found", say("There is no such game. It may have been deleted."))
        with self._guard:
            live = self._in_memory.get(id)
            if live and keep:
                self._keep(id, live)
        cached = live.latest.now.revision if live else 0
        if live and cached == head:
            return live
        if live and cached > head:
            # Usually a move has just landed. If the database is still behind, a backup was restored.
            if cached <= (self._store.head(id) or 0):
                return live
            self.forget(id)
            return self.get(id, keep=keep)
        live = self._read(id, live, head)
        if keep:
            live = self._adopt(id, live)
        self._tell(id, live.latest)
        return live if live.latest.now.revision >= head else self.get(id, keep=keep)

    def with_token(self, id: str, token_hash: str) -> tuple[LiveSession, str] | None:
        """The session and the token's device, if the token is one of this session's.

        A move that may not wait gets the cached session unchecked. Saving its entry is the check.
        """
        if (
            not MAY_WAIT.get()
            and (live := self._in_memory.get(id))
            and (device := live.devices.get(token_hash))
        ):
            with self._guard:
                self._keep(id, live)
            return live, device
        token = self._store.token(token_hash)
        if token is None or token[0] != id:
            return None
        live = self.get(id, token[2])
        if len(live.devices) > limits.DEVICES_A_SESSION:
            live.devices.clear()
        live.devices[token_hash] = token[1]
        return live, token[1]

    def created(self, first: Revision, log_bytes: int) -> None:
        self._adopt(first.id, LiveSession(first, log_bytes))

    def committed(self, live: LiveSession, entry: Entry, size: int, after: Revision) -> None:
        new_deck = after.now.decks is not live.latest.now.decks
        self._gained += live.take(entry, size, after)
        self._tell(after.id, after)
        if new_deck or self._gained > _CACHED_LOG_BYTES // 100:
            with self._guard:
                self._trim()

    def forget(self, id: str) -> None:
        with self._guard:
            self._cache.pop(id, None)
            self._in_memory.pop(id, None)
        self._tell(id, None)

    def entries(self, revision: Revision, after: int = 0, through: int | None = None) -> Iterator[Entry]:
        last = revision.now.revision if through is None else min(through, revision.now.revision)
        for body in self._store.entries(revision.id, after, last):
            yield read_entry(body, revision.now.game)

    def _read(self, id: str, live: LiveSession | None, head: int) -> LiveSession:
        bodies = self._store.entries(id, live.latest.now.revision if live else 0, head)
        if not bodies and live is None:
            raise NotFound("session_not_found", say("The game has just been deleted."))
        try:
            live = live or LiveSession(Revision(id, self._blank(read_entry(bodies[0])), self._games))
            for body in bodies:
                live.take(read_entry(body, live.latest.now.game), len(body.encode()))
        except Unavailable:
            raise
        except Exception as error:
            # The kind of fault only: its text could quote a secret.
            log.error("Session %s cannot be read (%s).", id, type(error).__name__)
            detail = say("This game's record is damaged, or from a newer Tableside. Other games are fine.")
            raise Unavailable("session_unreadable", detail) from error
        return live

    def _blank(self, first: Entry) -> Snapshot:
        opened = next(fact for fact in first.facts if isinstance(fact, SessionOpened))
        return blank(self._games.rules[opened.setup.game], opened, self._decks.get, first.at)

    def _adopt(self, id: str, live: LiveSession) -> LiveSession:
        """Returns the one copy in memory, which is another's if they loaded the session meanwhile."""
        with self._guard:
            live = self._in_memory.setdefault(id, live)
            self._keep(id, live)
            self._trim()
        return live

    def _keep(self, id: str, live: LiveSession) -> None:
        if id not in self._cache:
            self._gained += live.log_bytes
        self._cache[id] = live
        self._cache.move_to_end(id)

    def _trim(self) -> None:
        self._gained = 0
        # A deck counts toward the session that would be the last to let go of it.
        holders = {deck: id for id, live in self._cache.items() for deck in live.latest.now.decks.values()}
        by_session = {id: live.log_bytes for id, live in self._cache.items()}
        for deck, id in holders.items():
            by_session[id] += self._decks.size(deck)
        sizes = list(by_session.values())
        # The largest is not counted, or one very long session and the others would keep evicting each other.
        while len(sizes) > _CACHED_SESSIONS or sum(sizes) - max(sizes, default=0) > _CACHED_LOG_BYTES:
            self._cache.popitem(last=False)
            del sizes[0]

    def _tell(self, id: str, revision: Revision | None) -> None:
        for listener in self.listeners:
            listener(id, revision)
