"""Takes a JSON text on each line, and prints the CPU seconds that the rule reader took to answer it.

It also runs where release 1.0 is installed, so it imports nothing from the tests.
"""

import gc
import json
import sys
import time
from contextlib import suppress
from functools import _lru_cache_wrapper

from tableside.core.errors import Malformed
from tableside.translation import ENGLISH

try:
    from tableside.games.solver.referee import read_rule
    from tableside.games.solver.rules.decks import STANDARD_52
except ImportError:
    from tableside.referee import read_rule

    from tableside.games.solver.decks import STANDARD_52

WARM_UP = ("red", "hihger then the last crad", "if the last card is even play red, else black", "zzz")
# Either reader's caches of texts and formulas. Those for a deck or a language stay warm.
PER_TEXT = ("_read", "_made", "_meaning", "_short_shapes", "inputs", "_sample", "_picks", "_stand_ins")


def answer(text):
    with suppress(Malformed):
        ENGLISH.sentence(read_rule(STANDARD_52, text).reading)


def main():
    for text in WARM_UP:
        answer(text)
    caches = [one for one in gc.get_objects() if type(one) is _lru_cache_wrapper and one.__name__ in PER_TEXT]
    for text in map(json.loads, sys.stdin):
        for cache in caches:
            cache.cache_clear()
        start = time.process_time()
        answer(text)
        print(time.process_time() - start, flush=True)


if __name__ == "__main__":
    main()
