"""Tableside, printing what a client cannot see: how long searches, saves and garbage collections take."""

import gc
import os
import time

from tableside.cli import main
from tableside.server import wsgi
from tableside.storage.store import Store

_WORTH_PRINTING_SECONDS = 0.0001
_SLOW_SAVE_SECONDS = 0.001
_call, _append = wsgi.call, Store.append
_collecting_since = 0.0


def timed_call(app, environ):
    start = time.monotonic()
    answer = _call(app, environ)
    if environ["PATH_INFO"].endswith(("/comparisons", "/guesses")):
        print(f"held {time.monotonic() - start:.3f}", flush=True)
    return answer


def timed_append(*arguments, **options):
    start = time.monotonic()
    _append(*arguments, **options)
    if (took := time.monotonic() - start) > _SLOW_SAVE_SECONDS:
        os.write(1, f"saved {took:.4f}\n".encode())


def time_collection(phase, info):
    """In CPU time, which other programs do not disturb."""
    global _collecting_since
    if phase == "start":
        _collecting_since = time.thread_time()
    elif (took := time.thread_time() - _collecting_since) > _WORTH_PRINTING_SECONDS:
        # Not print, which the collection may have interrupted.
        os.write(1, f"collected {took:.4f}\n".encode())


if __name__ == "__main__":
    wsgi.call, Store.append = timed_call, timed_append
    gc.callbacks.append(time_collection)
    main()
