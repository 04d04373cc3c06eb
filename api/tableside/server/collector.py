"""Keeps Python's garbage collector from stopping every table at once.

A collection walks every object that is not frozen, and a hall has a great many. So one runs each second,
and what survives is frozen. Python's own schedule would not do: it counts objects made less objects freed,
so it lets a whole hall's streams be replaced before it looks at them.

A frozen object is still freed when its last reference goes. Only frozen cycles stay, until the next sweep.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

_QUIET_SECONDS = 30
_LONGEST_SECONDS_UNSWEPT = 3600
_SPARE_BLOCKS = 1_000_000  # About 100 MB.


class Collector:
    def __init__(self, changes: Callable[[], int], long_work: Callable[[], bool]) -> None:
        """`changes` counts the writes so far. `long_work` says whether a search or the like is running."""
        self._changes = changes
        self._long_work = long_work
        self._last_change = self._swept_after = changes()
        self._quiet_seconds = self._unswept_seconds = 0
        self._blocks_in_use = sys.getallocatedblocks()

    async def run(self) -> None:
        while True:
            await asyncio.sleep(1)
            self.each_second()

    def each_second(self) -> None:
        changes = self._changes()
        self._quiet_seconds = self._quiet_seconds + 1 if changes == self._last_change else 0
        self._last_change = changes
        self._unswept_seconds += 1
        if self._sweep_is_due():
            gc.unfreeze()
            gc.collect()
            self._swept_after, self._unswept_seconds = changes, 0
            self._blocks_in_use = sys.getallocatedblocks()
        elif self._long_work():
            gc.collect(1)  # Its large structures will soon be garbage, so they must not be frozen.
            return
        else:
            gc.collect()
        gc.freeze()

    def _sweep_is_due(self) -> bool:
        """Best once play has stopped. The other reasons bound the garbage of a server that never rests."""
        grown_by = sys.getallocatedblocks() - self._blocks_in_use
        return (
            (self._quiet_seconds >= _QUIET_SECONDS and self._last_change != self._swept_after)
            or grown_by > max(self._blocks_in_use, _SPARE_BLOCKS)
            or self._unswept_seconds >= _LONGEST_SECONDS_UNSWEPT
        )
