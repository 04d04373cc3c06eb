"""Tableside, printing what a client cannot see: how long searches and garbage collections take."""

import gc
import os
import time

from tableside.cli import main
from tableside.server import wsgi

_WORTH_PRINTING_SECONDS = 0.0001
_call = wsgi.call
_collecting_since = 0.0


def timed_call(app, environ):
    start = time.monotonic()
    answer = _call(app, environ)
    if environ["PATH_INFO"].endswith(("/comparisons", "/guesses")):
        print(f"held {time.monotonic() - start:.3f}", flush=True)
    return answer


def time_collection(phase, info):
    """In CPU time, which other programs do not disturb."""
    global _collecting_since
    if phase == "start":
        _collecting_since = time.thread_time()
    elif (took := time.thread_time() - _collecting_since) > _WORTH_PRINTING_SECONDS:
        # Not print, which the collection may have interrupted.
        os.write(1, f"collected {took:.4f}\n".encode())


if __name__ == "__main__":
    wsgi.call = timed_call
    gc.callbacks.append(time_collection)
    main()
