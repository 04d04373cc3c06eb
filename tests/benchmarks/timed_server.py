"""Tableside, printing how long each slow request held its thread. A client cannot tell that from queueing."""

import time

from tableside.cli import main
from tableside.server import wsgi

_call = wsgi.call


def timed_call(app, environ):
    start = time.monotonic()
    answer = _call(app, environ)
    if (held := time.monotonic() - start) > 0.1:
        print(f"held {held:.3f}", flush=True)
    return answer


if __name__ == "__main__":
    wsgi.call = timed_call
    main()
