"""The threads that run Flask. Slow work has lanes of its own, so it cannot hold up a table's moves."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

from tableside.core.errors import Unavailable
from tableside.core.messages import say
from tableside.resources.routing import Lane
from tableside.server.wsgi import Answer

_Inbox = SimpleQueue[tuple[Callable[[], Answer], asyncio.Future[Answer]]]


class Threads:
    """Starts threads as they are needed, and reuses the last one, whose database cache is still warm."""

    def __init__(self, name: str, threads: int, longest_wait: float) -> None:
        self._name = name
        self._longest_wait = longest_wait
        self._room = asyncio.Semaphore(threads)
        self._idle: list[_Inbox] = []

    async def run(self, job: Callable[[], Answer]) -> Answer:
        try:
            async with asyncio.timeout(self._longest_wait if self._room.locked() else None):
                await self._room.acquire()
        except TimeoutError:
            raise Unavailable("server_busy", say("The server has too much waiting. Try again.")) from None
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        (self._idle.pop() if self._idle else self._new_thread()).put((job, answer))
        return await answer

    def _new_thread(self) -> _Inbox:
        """A daemon: Ctrl-C need not wait for it, since only a finished commit is ever acknowledged."""
        inbox: _Inbox = SimpleQueue()
        threading.Thread(target=self._work, args=(inbox,), name=self._name, daemon=True).start()
        return inbox

    def _work(self, inbox: _Inbox) -> None:
        while True:
            self._do(inbox, *inbox.get())

    def _do(self, inbox: _Inbox, job: Callable[[], Answer], answer: asyncio.Future[Answer]) -> None:
        result: Answer | Exception
        try:
            result = job()
        except Exception as error:
            result = error
        with suppress(RuntimeError):  # The loop has closed.
            answer.get_loop().call_soon_threadsafe(self._settle, inbox, answer, result)

    def _settle(self, inbox: _Inbox, answer: asyncio.Future[Answer], result: Answer | Exception) -> None:
        self._idle.append(inbox)
        self._room.release()
        if answer.cancelled():
            return
        if isinstance(result, Exception):
            answer.set_exception(result)
        else:
            answer.set_result(result)


def new_lanes() -> dict[Lane, Threads]:
    moves = Threads("moves", threads=8, longest_wait=10)
    return {
        Lane.MOVES: moves,
        Lane.STREAM: moves,
        # Most of these are quick, and the few long searches take turns, so most threads here only wait.
        Lane.REFEREE: Threads("referee", threads=16, longest_wait=4),
        Lane.SLOW: Threads("slow", threads=2, longest_wait=4),
    }
