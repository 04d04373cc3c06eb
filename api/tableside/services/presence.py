"""When each host was last seen, so that a table can take over from a dead phone."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress

from tableside import limits
from tableside.core.errors import Unavailable
from tableside.storage.store import Store

_SHARE_SECONDS = 10


class Presence:
    """Sightings reach the database, and so other servers, in one write every few seconds."""

    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self._store = store
        self.clock = clock
        self._shared_at = clock()
        self._unshared: dict[str, int] = {}
        self._guard = threading.Lock()

    def host_seen(self, id: str) -> None:
        now = self.clock()
        with self._guard:
            self._unshared[id] = int(now)
            if now - self._shared_at < _SHARE_SECONDS:
                return
            self._shared_at, batch = now, dict(self._unshared)
        # Reading goes on when the disk is full, so this write may fail. It is tried again.
        with suppress(Unavailable):
            self._store.note_hosts_seen(batch)
            with self._guard:
                self._unshared = {id: at for id, at in self._unshared.items() if at != batch.get(id)}

    def host_away(self, id: str) -> bool:
        seen = max(self._unshared.get(id, 0), self._store.host_seen(id))
        return self.clock() - seen >= limits.HOST_AWAY_SECONDS
