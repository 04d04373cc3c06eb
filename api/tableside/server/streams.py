"""Open streams. They live on the event loop, so an idle one costs no thread."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from tableside import limits
from tableside.core.errors import TooMany
from tableside.core.messages import say
from tableside.sessions.services.access import Caller
from tableside.sessions.services.views import Revision
from tableside.web.feed import Feed


class Stream:
    """Holds only the latest revision, so a slow phone skips ahead and piles nothing up."""

    __slots__ = ("_beat_is_due", "_woken", "ended", "latest")

    def __init__(self) -> None:
        self.latest: Revision | None = None
        self.ended = False
        self._beat_is_due = False
        self._woken: asyncio.Future[None] | None = None

    def offer(self, revision: Revision | None) -> None:
        if revision is None:
            self.ended = True
        elif self.latest is None or revision.now.revision > self.latest.now.revision:
            self.latest = revision
        self._wake()

    async def follow(self, caller: Caller, feed: Feed, write: Callable[[bytes], Awaitable[None]]) -> None:
        loop = asyncio.get_running_loop()
        # Spread out, so that a hall that connected together does not reconnect together.
        end = loop.call_later(limits.STREAM_SECONDS * random.uniform(0.5, 1), self.offer, None)
        heartbeat = loop.call_later(limits.HEARTBEAT_SECONDS, self._beat)
        try:
            while not self.ended:
                latest = self.latest
                if latest and latest.now.revision > feed.revision:
                    if not caller.still_admitted(latest.now):
                        return
                    await write(feed.events(latest))
                elif self._beat_is_due:
                    self._beat_is_due = False
                    heartbeat = loop.call_later(limits.HEARTBEAT_SECONDS, self._beat)
                    await write(b": still here\n\n")
                else:
                    self._woken = loop.create_future()
                    await self._woken
        finally:
            end.cancel()
            heartbeat.cancel()

    def _beat(self) -> None:
        self._beat_is_due = True
        self._wake()

    def _wake(self) -> None:
        if self._woken and not self._woken.done():
            self._woken.set_result(None)


class Streams:
    def __init__(self) -> None:
        self._by_session: dict[str, set[Stream]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        self._closing = False
        self.count = 0

    @contextmanager
    def subscribed(self, id: str) -> Iterator[Stream]:
        """Subscribe before reading the first event, so that no change can fall in between."""
        self._loop = asyncio.get_running_loop()
        if self.count >= limits.STREAMS or len(self._by_session.get(id, ())) >= limits.STREAMS_A_SESSION:
            detail = say("Too many streams are open. Poll the session instead.")
            raise TooMany("too_many_streams", detail, retry_after=30)
        stream = Stream()
        stream.ended = self._closing
        self._by_session.setdefault(id, set()).add(stream)
        self.count += 1
        try:
            yield stream
        finally:
            self.count -= 1
            self._by_session[id].discard(stream)
            if not self._by_session[id]:
                del self._by_session[id]

    def watched(self) -> set[str]:
        return set(self._by_session)

    def publish(self, id: str, revision: Revision | None) -> None:
        """Called from any thread."""
        if self._loop and id in self._by_session:
            self._loop.call_soon_threadsafe(self._offer, id, revision)

    def end_all(self) -> None:
        self._closing = True
        for id in self._by_session:
            self._offer(id, None)

    def _offer(self, id: str, revision: Revision | None) -> None:
        for stream in self._by_session.get(id, ()):
            stream.offer(revision)
