"""Tableside, printing what a client cannot see: how long searches, saves and garbage collections take."""

import gc
import os
import re
import time

from tableside.cli import main
from tableside.server import wsgi
from tableside.sessions.services.writes import Writes

_WORTH_PRINTING_SECONDS = 0.0001
_SLOW_SAVE_SECONDS = 0.001
_call, _save = wsgi.call, Writes.save_held
_collecting_since = 0.0


def _print_time(job, seconds):
    # Not print, which a collection may have interrupted.
    os.write(1, f"{job} {seconds:.4f}\n".encode())


def seconds_printed(job, output):
    """The times in this server's output for one job: `held`, `saved` or `collected`."""
    return [float(seconds) for seconds in re.findall(rf"{job} (\d+\.\d{{4}})", output)]


def timed_call(app, scope, *rest):
    start = time.monotonic()
    answer = _call(app, scope, *rest)
    if scope["path"].endswith(("/comparisons", "/guesses")):
        _print_time("held", time.monotonic() - start)
    return answer


def timed_save(writes, moves):
    start = time.monotonic()
    saved = _save(writes, moves)
    if (took := time.monotonic() - start) > _SLOW_SAVE_SECONDS:
        _print_time("saved", took)
    return saved


def time_collection(phase, info):
    """In CPU time, which other programs do not disturb."""
    global _collecting_since
    if phase == "start":
        _collecting_since = time.thread_time()
    elif (took := time.thread_time() - _collecting_since) > _WORTH_PRINTING_SECONDS:
        _print_time("collected", took)


if __name__ == "__main__":
    wsgi.call, Writes.save_held = timed_call, timed_save
    gc.callbacks.append(time_collection)
    main()
