"""Keeps Python's garbage collector from stopping every table at once.

A full collection walks every object, and a hall has a great many. So whatever survives one is frozen,
and the next walks only what is new. A frozen object is still freed when its last reference goes. Only
frozen cycles stay, until a sweep walks everything again.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

_OLDEST_GENERATION = 2
_QUIET_SECONDS = 30
_SPARE_BLOCKS = 1_000_000  # About 100 MB.


def freeze_survivors(phase: str, info: dict[str, int]) -> None:
    if phase == "stop" and info["generation"] == _OLDEST_GENERATION:
        gc.freeze()


class Sweeper:
    """Sweeps once play has stopped. A server that is never quiet is swept whenever its heap has doubled."""

    def __init__(self, changes: Callable[[], int]) -> None:
        """`changes` counts the writes so far."""
        self._changes = changes
        self._at_last_look = self._at_last_sweep = changes()
        self._blocks_in_use = sys.getallocatedblocks()

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_QUIET_SECONDS)
            self.look()

    def look(self) -> None:
        changes = self._changes()
        play_has_stopped = changes == self._at_last_look != self._at_last_sweep
        self._at_last_look = changes
        grown_by = sys.getallocatedblocks() - self._blocks_in_use
        if play_has_stopped or grown_by > max(self._blocks_in_use, _SPARE_BLOCKS):
            gc.unfreeze()
            gc.collect()
            self._at_last_sweep, self._blocks_in_use = changes, sys.getallocatedblocks()
