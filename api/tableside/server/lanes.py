"""The threads that run Flask. Slow work has a lane of its own, so it cannot hold up a table's moves."""

import asyncio
import queue
import re
import threading
import time
from collections.abc import Callable

from tableside.core.errors import Unavailable
from tableside.server.wsgi import Answer

_Job = tuple[Callable[[], Answer], "asyncio.Future[Answer]", float]
_SLOW = re.compile(
    r"/api/v1/(rules/(comparisons|suggestions)|imports|sessions/[^/]+/(export|rounds/\d+/recap))"
)


class Lane:
    """Daemon threads: Ctrl-C need not wait for one, since only a finished commit is ever acknowledged."""

    def __init__(self, name: str, threads: int, longest_wait: float) -> None:
        self._jobs: queue.SimpleQueue[_Job] = queue.SimpleQueue()
        self._longest_wait = longest_wait
        for _ in range(threads):
            threading.Thread(target=self._work, name=name, daemon=True).start()

    def run(self, job: Callable[[], Answer]) -> "asyncio.Future[Answer]":
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._jobs.put((job, answer, time.monotonic()))
        return answer

    def _work(self) -> None:
        while True:
            self._do(*self._jobs.get())

    def _do(self, job: Callable[[], Answer], answer: "asyncio.Future[Answer]", queued: float) -> None:
        result: Answer | Exception
        try:
            if time.monotonic() - queued > self._longest_wait:
                raise Unavailable("server_busy", "The server has too much waiting. Try again.")
            result = job()
        except Exception as error:
            result = error
        if not answer.get_loop().is_closed():
            answer.get_loop().call_soon_threadsafe(_settle, answer, result)


class Lanes:
    def __init__(self) -> None:
        self._table = Lane("table", threads=8, longest_wait=10)
        self._slow = Lane("slow", threads=2, longest_wait=4)

    def for_path(self, path: str) -> Lane:
        return self._slow if _SLOW.fullmatch(path) else self._table


def _settle(answer: "asyncio.Future[Answer]", result: Answer | Exception) -> None:
    if answer.cancelled():
        return
    if isinstance(result, Exception):
        answer.set_exception(result)
    else:
        answer.set_result(result)
