"""A short code for each watch key, to type on a television's remote."""

from tableside.core.errors import NotFound, Unavailable
from tableside.core.messages import say
from tableside.sessions.services import keys
from tableside.sessions.services.cache import LiveSessions
from tableside.storage.connection import Taken
from tableside.storage.store import Store

_ATTEMPTS = 5


class WatchCodes:
    """A code is made when the host first asks, so older sessions get one too. It ends with its key."""

    def __init__(self, store: Store, sessions: LiveSessions) -> None:
        self._store = store
        self._sessions = sessions

    def code_for(self, id: str, watch_key: str) -> str | None:
        """None if it cannot be stored just now. The rest of the invitation needs no write."""
        key_hash = keys.digest(watch_key)
        try:
            for _ in range(_ATTEMPTS):
                if code := self._store.watch_code(id, key_hash):
                    return code
                self._store.offer_watch_code(id, key_hash, keys.new_code())
        except (Unavailable, Taken):
            return None
        return None

    def open(self, code: str) -> tuple[str, str]:
        """The session's id and its watch key."""
        if found := self._store.session_with_watch_code(keys.typed_code(code)):
            id, key_hash = found
            watch_key = self._sessions.get(id).latest.now.seating.invitation.watch_key
            if keys.same_key(keys.digest(watch_key), key_hash):
                return id, watch_key
        raise NotFound("unknown_code", say("No game has that TV code. It is not the same as the join code."))
