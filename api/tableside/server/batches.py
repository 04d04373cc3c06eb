"""Saves the moves that are waiting in one commit.

A move is judged on the event loop, against the cached session. Its entry waits for the commit that is under
way, and goes into the next. Only after that do the cache, the streams and the caller hear of it.

The cache may be behind the database, and only a saved entry proves that it was not. So every other outcome,
even a refusal, is thrown away, and the request starts again on a thread that reads the database.
"""

import asyncio
from collections.abc import Callable
from functools import partial

from tableside.server.threads import Threads
from tableside.server.wsgi import Answer
from tableside.sessions.services.writes import Judged, Writes

_MOVES_A_BATCH = 200  # Each takes four values of a statement, and an old SQLite allows 999.


class Batches:
    def __init__(self, writes: Writes) -> None:
        self._writes = writes
        self._saver = Threads("saver", threads=1)
        self._waiting: list[tuple[Judged, asyncio.Future[bool]]] = []
        self._saving: asyncio.Task[None] | None = None

    async def run(self, request: Callable[[], Answer]) -> Answer | None:
        """None means that nothing was saved, and the request needs a thread. A failed commit raises."""
        held = self._writes.hold_back(request)
        if held is None:
            return None
        answer, move = held
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append((move, saved))
        self._saving = self._saving or asyncio.create_task(self._save_all())
        return answer if await saved else None

    async def _save_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:_MOVES_A_BATCH], self._waiting[_MOVES_A_BATCH:]
            moves = [move for move, _ in batch]
            stored, failure = [], None
            try:
                stored = await self._saver.run(partial(self._writes.save_held, moves))
            except Exception as error:
                failure = error
            for move, saved in batch:
                self._writes.let_go(move, saved=move in stored)
                if saved.cancelled():
                    continue
                if failure:
                    saved.set_exception(failure)
                else:
                    saved.set_result(move in stored)
        self._saving = None
