"""The threads that run Flask. Slow work has lanes of its own, so it cannot hold up a table's requests."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, TypeVar

from tableside.core.errors import Unavailable
from tableside.core.messages import say
from tableside.web.routing import Lane, Traits

Result = TypeVar("Result")
_Inbox = SimpleQueue[tuple[Callable[[], Any], Future[Any]]]


class Threads:
    """Unlike a ThreadPoolExecutor's, these are daemons, so Ctrl-C does not wait for a stalled disk."""

    def __init__(self, name: str, threads: int, longest_wait: float | None = None) -> None:
        self._name = name
        self._longest_wait = longest_wait
        self._free = asyncio.Semaphore(threads)
        self._idle: list[_Inbox] = []

    async def run(self, work: Callable[[], Result]) -> Result:
        """Only work that has not begun is turned away, since the rest may yet be saved."""
        try:
            async with asyncio.timeout(self._longest_wait):
                await self._free.acquire()
        except TimeoutError:
            raise Unavailable("server_busy", say("The server has too much waiting. Try again.")) from None
        inbox = self._idle.pop() if self._idle else self._new_thread()
        result: Future[Result] = Future()
        result.set_running_or_notify_cancel()
        inbox.put((work, result))
        try:
            return await asyncio.wrap_future(result)
        finally:
            self._idle.append(inbox)
            self._free.release()

    def _new_thread(self) -> _Inbox:
        def serve() -> None:
            while True:
                _do(*inbox.get())

        inbox: _Inbox = SimpleQueue()
        threading.Thread(target=serve, name=self._name, daemon=True).start()
        return inbox


def _do(work: Callable[[], Result], result: Future[Result]) -> None:
    try:
        result.set_result(work())
    except Exception as error:
        result.set_exception(error)


class Lanes:
    """Callers with no token have threads of their own, so a table never queues behind them.

    They have few, because each busy thread takes turns at the interpreter with every move.
    """

    def __init__(self) -> None:
        quick = Threads("quick", threads=8, longest_wait=10)
        self._for_tables = {
            Lane.MOVES: quick,
            Lane.STREAM: quick,
            # Most of these are quick, and the few long searches take turns, so most threads here only wait.
            Lane.REFEREE: Threads("referee", threads=16, longest_wait=4),
            Lane.SLOW: Threads("slow", threads=2, longest_wait=4),
        }
        self._for_anyone = {
            Lane.MOVES: Threads("open", threads=1, longest_wait=10),
            Lane.REFEREE: Threads("open referee", threads=2, longest_wait=4),
            Lane.SLOW: Threads("open slow", threads=1, longest_wait=4),
        }

    def threads_for(self, route: Traits, large: bool) -> Threads:
        """Just reading a `large` body is slow work."""
        if route.access and route.access.may_be_anyone and (route.rate_limited or large):
            return self._for_anyone[Lane.SLOW if large and route.lane is Lane.MOVES else route.lane]
        return self._for_tables[route.lane]
