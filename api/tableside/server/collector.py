"""Keeps Python's garbage collector from stopping every table at once.

A collection walks every object that is not frozen, which takes half a second in a full hall. So one runs a
few times a second, and what survives is frozen. A frozen object is still freed when its last reference goes.
Only frozen cycles stay, until a sweep of everything.

Long work builds large structures that will soon be garbage. They are not frozen, and seldom walked.
"""

import gc
import sys

_QUIET_SECONDS = 30
_SPARE_BLOCKS = 1_000_000  # About 100 MB.
_LONG_WORK_SECONDS = 10


class Collector:
    def __init__(self) -> None:
        self._quiet_seconds = self._busy_seconds = 0
        self._blocks_in_use = sys.getallocatedblocks()

    def note_change(self, *_: object) -> None:
        self._quiet_seconds = 0

    def in_between(self, long_work: bool) -> None:
        if not (long_work or self._busy_seconds):
            gc.collect()
            gc.freeze()

    def each_second(self, long_work: bool) -> None:
        """It sweeps once play has stopped, or if a server that never rests has doubled its heap."""
        self._busy_seconds = self._busy_seconds + 1 if long_work else 0
        if self._busy_seconds % _LONG_WORK_SECONDS:
            return
        self._quiet_seconds += 1
        grown_by = sys.getallocatedblocks() - self._blocks_in_use
        if self._quiet_seconds == _QUIET_SECONDS or grown_by > max(self._blocks_in_use, _SPARE_BLOCKS):
            gc.unfreeze()
            gc.collect()
            self._blocks_in_use = sys.getallocatedblocks()
        else:
            gc.collect()
            if long_work:
                return
        gc.freeze()
