"""Tableside, printing how long each comparison or guess held its thread, which a client cannot see."""

import time

from tableside.cli import main
from tableside.server import wsgi

_call = wsgi.call


def timed_call(app, environ):
    start = time.monotonic()
    answer = _call(app, environ)
    if environ["PATH_INFO"].endswith(("/comparisons", "/guesses")):
        print(f"held {time.monotonic() - start:.3f}", flush=True)
    return answer


if __name__ == "__main__":
    wsgi.call = timed_call
    main()
