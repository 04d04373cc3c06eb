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


class Threads:
    """Unlike a ThreadPoolExecutor's, these are daemons, so Ctrl-C does not wait for a stalled disk."""

    def __init__(self, name: str, threads: int, longest_wait: float | None = None) -> None:
        self._name = name
        self._longest_wait = longest_wait
        self._most = threads
        self._started = self.unfinished = 0
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()

    async def run(self, work: Callable[[], Result]) -> Result:
        job: Future[Result] = Future()
        self._jobs.put((work, job))
        self.unfinished += 1
        if self._started < min(self.unfinished, self._most):
            threading.Thread(target=self._serve, name=self._name, daemon=True).start()
            self._started += 1
        result = asyncio.wrap_future(job)
        try:
            if self.unfinished > self._most:
                await asyncio.wait([result], timeout=self._longest_wait)
                if job.cancel():  # It fails for work that has begun, which may yet be saved.
                    raise Unavailable("server_busy", say("The server has too much waiting. Try again."))
            return await result
        finally:
            self.unfinished -= 1

    def _serve(self) -> None:
        while True:
            _do(*self._jobs.get())


def _do(work: Callable[[], Result], job: Future[Result]) -> None:
    if job.set_running_or_notify_cancel():
        try:
            job.set_result(work())
        except Exception as error:
            job.set_exception(error)


class Lanes:
    """Callers with no token have threads of their own, so a table never queues behind them.

    They have few, because each busy thread takes turns at the interpreter with every move.
    """

    def __init__(self) -> None:
        moves = Threads("moves", threads=8, longest_wait=10)
        self._for_tables = {
            Lane.MOVES: moves,
            Lane.STREAM: moves,
            # Most of these are quick, and the few long searches take turns, so most threads here only wait.
            Lane.REFEREE: Threads("referee", threads=16, longest_wait=4),
            Lane.SLOW: Threads("slow", threads=2, longest_wait=4),
        }
        self._for_anyone = {
            Lane.MOVES: Threads("open", threads=1, longest_wait=10),
            Lane.REFEREE: Threads("open referee", threads=2, longest_wait=4),
            Lane.SLOW: Threads("open slow", threads=1, longest_wait=4),
        }

    @property
    def has_long_work(self) -> bool:
        slow = *self._for_anyone.values(), self._for_tables[Lane.REFEREE], self._for_tables[Lane.SLOW]
        return any(threads.unfinished for threads in slow)

    def threads_for(self, route: Traits, large: bool) -> Threads:
        """Just reading a `large` body is slow work."""
        if route.access and route.access.may_be_anyone and (route.rate_limited or large):
            return self._for_anyone[Lane.SLOW if large and route.lane is Lane.MOVES else route.lane]
        return self._for_tables[route.lane]
