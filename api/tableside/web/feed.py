"""Writes the server-sent events of one open stream."""

from tableside.core.history import items_after
from tableside.sessions.services.log_pages import log_items
from tableside.sessions.services.views import Revision
from tableside.translation import Language


class Feed:
    """Sends Sessions and, unless `log_after` is None, the log items after that revision."""

    __slots__ = ("_language", "_log_after", "revision")

    def __init__(self, language: Language, log_after: int | None) -> None:
        self._language = language
        self._log_after = log_after
        self.revision = 0
        """The last one sent."""

    def events(self, latest: Revision) -> bytes:
        """Each revision holds the whole log, so a reader that skips revisions misses no item.

        The items come first. Ids then never fall, and any of them is safe to resume from.
        """
        now = latest.now
        self.revision = now.revision
        session = _event(b"session", now.revision, latest.json(self._language))
        if self._log_after is None:
            return session
        items = log_items(now, list(items_after(now.latest_item, self._log_after))[::-1])
        self._log_after = now.revision
        logged = (_event(b"log", item["revision"], self._language.json(item)) for item in items)
        return b"".join((*logged, session))


def _event(name: bytes, revision: int, data: bytes) -> bytes:
    return b"event: %b\nid: %d\ndata: %b\n\n" % (name, revision, data)
