"""Open streams. They live on the event loop, so an idle one costs no thread."""

import asyncio
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tableside import limits
from tableside.core.errors import TooMany
from tableside.core.messages import say
from tableside.server.protocol import Protocol
from tableside.sessions.services.access import Caller
from tableside.sessions.services.views import Revision
from tableside.web.feed import Feed


class Stream:
    """Holds only the latest revision, so a slow phone skips ahead and piles nothing up."""

    __slots__ = ("_catch_up", "_heartbeat", "ended", "latest")

    def __init__(self) -> None:
        self.latest: Revision | None = None
        self.ended = False
        self._catch_up: Callable[[], None] | None = None

    def offer(self, revision: Revision | None) -> None:
        if revision is None:
            self.ended = True
        elif self.latest is None or revision.now.revision > self.latest.now.revision:
            self.latest = revision
        if self._catch_up:
            self._catch_up()

    async def follow(self, caller: Caller, feed: Feed, connection: Protocol) -> None:
        """Returns when the stream is over. Revisions are written as they come, without waking this task."""
        loop = asyncio.get_running_loop()
        over = loop.create_future()

        def catch_up() -> None:
            latest = self.latest if self.latest and self.latest.now.revision > feed.revision else None
            if over.done():
                return
            if self.ended or connection.closed or (latest and not caller.still_admitted(latest.now)):
                over.set_result(None)
            elif latest and connection.writable:
                try:
                    connection.write_chunk(feed.events(latest))
                except Exception as error:  # It must not keep the revision from the session's other streams.
                    over.set_exception(error)

        self._catch_up = connection.on_change = catch_up
        self._heartbeat = loop.call_later(limits.HEARTBEAT_SECONDS, self._beat, connection)
        # Spread out, so that a hall that connected together does not reconnect together.
        end = loop.call_later(limits.STREAM_SECONDS * random.uniform(0.5, 1), self.offer, None)
        try:
            catch_up()
            await over
        finally:
            self._catch_up = connection.on_change = None
            end.cancel()
            self._heartbeat.cancel()

    def _beat(self, connection: Protocol) -> None:
        self._heartbeat = connection.loop.call_later(limits.HEARTBEAT_SECONDS, self._beat, connection)
        if connection.writable:
            connection.write_chunk(b": still here\n\n")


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
