"""Limits on how much work one request may cause."""

from collections.abc import Callable

from tableside.core.errors import Malformed
from tableside.core.messages import Text, say

Stop = Callable[[], bool]

# A unit is about one test on one card after one track. The cap is about a second of those.
WORK_CAP = 900_000_000
CHUNK_CELLS = 1 << 17
TOO_MANY_TRACKS = say("There are too many possible tracks for the referee to check them all.")


def never() -> bool:
    return False


class TooComplex(Malformed):
    def __init__(self, detail: Text) -> None:
        super().__init__("rule_too_complex", detail)


class Budget:
    def __init__(self, stop: Stop, work: int = WORK_CAP, excuse: Text = TOO_MANY_TRACKS) -> None:
        self.stop = stop
        self.excuse = excuse
        self.left = work

    def spend(self, work: int) -> None:
        """With no work, it only checks the deadline."""
        self.left -= work
        if self.left < 0 or self.stop():
            raise TooComplex(self.excuse)
