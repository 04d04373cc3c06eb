"""Limits how much one network address may ask for or store in a minute or a day."""

import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tableside.core.errors import NotFound, TooMany
from tableside.core.messages import Text, say, sentences

_ADDRESSES_KEPT = 10_000


class RateLimit:
    """A bucket for each address, which holds the allowance for so many `seconds` and refills evenly."""

    def __init__(
        self, allowance: int, too_many: Text, clock: Callable[[], float] = time.monotonic, seconds: int = 60
    ) -> None:
        self._size = allowance
        self._seconds = seconds
        self._too_many = too_many
        self._clock = clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()
        self._guard = threading.Lock()

    def spend(self, address: str, amount: int = 1) -> None:
        left = self._change(address, -amount)
        if left < amount:
            wait = math.ceil((amount - left) * self._seconds / self._size)
            raise TooMany(
                "too_many_requests",
                sentences(self._too_many, say("Try again in {seconds} s.", seconds=wait)),
                retry_after=wait,
            )

    @contextmanager
    def counting_misses(self, address: str) -> Iterator[None]:
        """Spends one if the block finds nothing. It is taken first, so guesses sent at once all count."""
        self.spend(address)
        missed = False
        try:
            yield
        except NotFound:
            missed = True
            raise
        finally:
            if not missed:
                self._change(address, 1)

    def _change(self, address: str, by: int) -> float:
        """Returns what was left before, and spends nothing that is not there."""
        with self._guard:
            now = self._clock()
            left, then = self._buckets.pop(address, (self._size, now))
            left = min(self._size, left + (now - then) * self._size / self._seconds)
            self._buckets[address] = (left + by if left + by >= 0 else left, now)
            if len(self._buckets) > _ADDRESSES_KEPT:
                self._buckets.popitem(last=False)
            return left
