"""Records when a session's host and other phones last called, so that a table can replace a dead host."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress

from tableside import limits
from tableside.core.errors import Unavailable
from tableside.storage.group_store import GroupStore
from tableside.storage.store import Store
from tableside.waiting import about_to_wait

_SHARE_SECONDS = 10


class LastSeen:
    """Sightings reach the database, and so other servers, in one write every few seconds."""

    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self._store = store
        self._groups = GroupStore(store.connection)
        self.clock = clock
        self._shared_at = clock()
        self._hosts: dict[str, int] = {}
        self._phones: dict[str, int] = {}
        self._seated: dict[str, float] = {}
        """When a phone with a seat was last seen by this server. It is kept for two minutes, in memory."""
        self._guard = threading.Lock()

    def host_seen(self, id: str) -> None:
        self.seen(id, host=True, in_group=False)

    def seen(self, id: str, *, host: bool, in_group: bool, seated: bool = False) -> None:
        now = self.clock()
        with self._guard:
            if host:
                self._hosts[id] = int(now)
            if seated:
                self._seated[id] = now
            if in_group:
                self._phones[id] = int(now)
            if now - self._shared_at < _SHARE_SECONDS:
                return
            about_to_wait()
            self._shared_at = now
            self._seated = {id: at for id, at in self._seated.items() if not self._long_ago(at)}
        self.share()

    def share(self) -> None:
        with self._guard:
            hosts, phones = dict(self._hosts), dict(self._phones)
        # Reading goes on when the disk is full, so these writes may fail. They are tried again.
        with suppress(Unavailable):
            if hosts:
                self._store.note_hosts_seen(hosts)
            if phones:
                self._groups.note_phones_seen(phones)
            with self._guard:
                self._hosts = {id: at for id, at in self._hosts.items() if at != hosts.get(id)}
                self._phones = {id: at for id, at in self._phones.items() if at != phones.get(id)}

    def host_away(self, id: str) -> bool:
        return self._long_ago(max(self._hosts.get(id, 0), self._store.host_seen(id)))

    def players_away(self, id: str) -> bool:
        return self._long_ago(self._seated.get(id, 0))

    def deserted(self, id: str) -> bool:
        """No phone has had this game of a group open for a while."""
        return self.host_away(id) and self._long_ago(
            max(self._phones.get(id, 0), self._groups.phone_seen(id))
        )

    def _long_ago(self, seen: float) -> bool:
        return self.clock() - seen >= limits.HOST_AWAY_SECONDS
