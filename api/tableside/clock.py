"""The clock for limits on work."""

import time
from collections.abc import Callable

cpu_seconds: Callable[[], float] = getattr(time, "thread_time", time.monotonic)
"""This thread's processor time. In a browser there is no such clock, and no other thread to take the time."""
