"""The threads that run Flask. Slow work has lanes of its own, so it cannot hold up a table's moves."""

import asyncio
import sys
import threading
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from queue import SimpleQueue

from tableside.core.errors import Unavailable
from tableside.core.messages import say
from tableside.server.wsgi import Answer
from tableside.web.routing import Lane, Traits

_Job = tuple[Callable[[], Answer], asyncio.Future[Answer]]


class Threads:
    """Starts threads as they are needed, and reuses the last one, whose database cache is still warm."""

    def __init__(self, name: str, threads: int, longest_wait: float) -> None:
        self._name = name
        self._longest_wait = longest_wait
        self._threads = self._unstarted = threads
        self._idle: list[SimpleQueue[_Job]] = []
        self._waiting: deque[_Job] = deque()
        self._guard = threading.Lock()

    @property
    def busy(self) -> bool:
        return self._unstarted + len(self._idle) < self._threads

    async def run(self, work: Callable[[], Answer]) -> Answer:
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[Answer] = loop.create_future()
        if self._start_or_queue((work, answer)):
            return await answer
        patience = loop.call_later(self._longest_wait, self._turn_away, (work, answer))
        try:
            return await answer
        finally:
            patience.cancel()

    def _start_or_queue(self, job: _Job) -> bool:
        with self._guard:
            if not (self._idle or self._unstarted):
                self._waiting.append(job)
                return False
            (self._idle.pop() if self._idle else self._new_thread()).put(job)
            return True

    def _turn_away(self, job: _Job) -> None:
        """Only if no thread has taken it: work that has begun may yet be saved."""
        with self._guard:
            if job not in self._waiting:
                return
            self._waiting.remove(job)
        _settle(job[1], Unavailable("server_busy", say("The server has too much waiting. Try again.")))

    def _new_thread(self) -> SimpleQueue[_Job]:
        """A daemon: Ctrl-C need not wait for it, since only a finished commit is ever acknowledged."""
        inbox: SimpleQueue[_Job] = SimpleQueue()
        threading.Thread(target=self._work, args=(inbox,), name=self._name, daemon=True).start()
        self._unstarted -= 1
        return inbox

    def _work(self, inbox: SimpleQueue[_Job]) -> None:
        while True:
            self._do(inbox, *inbox.get())

    def _do(
        self, inbox: SimpleQueue[_Job], work: Callable[[], Answer], answer: asyncio.Future[Answer]
    ) -> None:
        result: Answer | Exception
        try:
            result = work()
        except Exception as error:
            result = error
        with self._guard:  # A busy thread goes straight on to the next job, and does not wait for the loop.
            if self._waiting:
                inbox.put(self._waiting.popleft())
            else:
                self._idle.append(inbox)
        with suppress(RuntimeError):  # The loop has closed.
            answer.get_loop().call_soon_threadsafe(_settle, answer, result)


def _settle(answer: asyncio.Future[Answer], result: Answer | Exception) -> None:
    if answer.cancelled():
        return
    if isinstance(result, Exception):
        answer.set_exception(result)
    else:
        answer.set_result(result)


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
            Lane.MOVES: Threads("open", threads=2, longest_wait=10),
            Lane.REFEREE: Threads("open referee", threads=2, longest_wait=4),
            Lane.SLOW: Threads("open slow", threads=1, longest_wait=4),
        }
        self._long = [*self._for_anyone.values(), self._for_tables[Lane.REFEREE], self._for_tables[Lane.SLOW]]

    @property
    def has_long_work(self) -> bool:
        return any(threads.busy for threads in self._long)

    def run(self, route: Traits, large: bool, work: Callable[[], Answer]) -> Awaitable[Answer]:
        """Just reading a `large` body is slow work."""
        if route.access and route.access.may_be_anyone and (route.rate_limited or large):
            threads = self._for_anyone[Lane.SLOW if large and route.lane is Lane.MOVES else route.lane]
        else:
            threads = self._for_tables[route.lane]
        # Beside long work, a move would wait out Python's 5 ms turn at every step.
        # With none, short turns would only make moves interrupt each other.
        sys.setswitchinterval(0.001 if threads in self._long or self.has_long_work else 0.005)
        return threads.run(work)
