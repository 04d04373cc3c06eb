"""Keeps Python's garbage collector from stopping every table at once.

A full collection walks every object, and a hall has a great many. So whatever
survives one is frozen, and the next walks only what is new. A frozen object is still freed when its last
reference goes. Only frozen cycles stay, and they are swept when the server is quiet.
"""

import asyncio
import gc
from collections.abc import Callable

_OLDEST_GENERATION = 2
_QUIET_SECONDS = 30
_LONGEST_SECONDS_UNSWEPT = 3600


def freeze_survivors(phase: str, info: dict[str, int]) -> None:
    if phase == "stop" and info["generation"] == _OLDEST_GENERATION:
        gc.freeze()


async def sweep_when_quiet(changes: Callable[[], int]) -> None:
    """`changes` counts the writes so far. A server that is never quiet is swept once an hour."""
    loop = asyncio.get_running_loop()
    swept_at, swept_after = loop.time(), changes()
    while True:
        before = changes()
        await asyncio.sleep(_QUIET_SECONDS)
        if swept_after != changes() == before or loop.time() - swept_at > _LONGEST_SECONDS_UNSWEPT:
            gc.unfreeze()
            gc.collect()
            swept_at, swept_after = loop.time(), changes()
