"""Compiles the libraries' regular expressions when the site is written, which saves a tenth of each start.

It relies on the insides of `re`. That is safe here, since one pinned Pyodide both writes and reads them.
"""

import _sre  # type: ignore[import-not-found]
import marshal
import re
from pathlib import Path
from typing import Any

FILE = "tableside/site/patterns.bin"
_RE: Any = re


def compiled_so_far() -> bytes:
    patterns = []
    for _, text, flags in list(_RE._cache):
        parsed = _RE._parser.parse(text, flags)
        code, state = list(map(int, _RE._compiler._code(parsed, flags))), parsed.state
        names = {number: name for name, number in state.groupdict.items()}
        groups = state.groups - 1, state.groupdict, tuple(map(names.get, range(state.groups)))
        patterns.append((text, int(flags), (flags | state.flags, code, *groups)))
    return marshal.dumps(patterns)


def load() -> None:
    """Puts them where `re` looks before it compiles. Only a site with bytecode has any."""
    file = Path(__file__).parents[2] / FILE
    for text, flags, compiled in marshal.loads(file.read_bytes()) if file.exists() else ():
        _RE._cache[type(text), text, flags] = _sre.compile(text, *compiled)
