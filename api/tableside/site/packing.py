"""Packs Python and its libraries for the browser. It runs under Pyodide, whose own bytecode it writes.

The modules that a plain game imports make the pack `start`. A library with compiled code has a pack of its
own, and everything else is in `rest`. A pack is gzip of one line of JSON, which lists paths and sizes, and
then those files.
"""

import gzip
import importlib.util
import json
import marshal
import re
import sys
import tempfile
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from babel import localedata

from tableside import translation
from tableside.core.messages import listed
from tableside.site import patterns
from tableside.site.engine import Engine

_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_UNUSED = re.compile(r"/(tests|f2py|__pycache__)/|\.(pyi|pxd|pyx|a|c|h|typed)$|-linux-gnu\.so$")
_LOCALE_DATA = re.compile(r"babel/locale-data/(\w+)")


def _play_a_little(out: Path) -> None:
    """Imports what a plain game needs, and keeps the answers that the form for names would wait for."""
    engine = Engine(tempfile.mkdtemp())
    engine.open()
    ask = engine.client.open
    ids = [game["id"] for game in ask("/api/v1/games").json["items"]]
    for code in translation.codes():
        paths = [f"/api/v1/games/{id}" for id in ids]
        answers = {path: ask(path, headers={"Accept-Language": code}).json for path in paths}
        (out / f"answers-{code}.json").write_text(json.dumps(answers))
        translation.language(code).sentence(listed("ab"))
    for id in ids:
        wish = {"game": id, "players": [{"name": "A"}, {"name": "B"}]}
        made = ask("/api/v1/sessions", method="POST", json=wish).json
        session, headers = made["session"], {"Authorization": f"Bearer {made['token']}"}
        for _ in range(2):
            move = next(action for action in session["actions"] if action["enabled"])
            session = ask(move["path"], method=move["method"], json=move["body"], headers=headers).json
        ask(f"/api/v1/sessions/{session['id']}/stream?log=true", headers=headers)


def _files(pyodide: Path, packages: Path) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as standard:
        yield from ((name, standard.read(name)) for name in standard.namelist() if name[-1] != "/")
    for file in sorted(packages.rglob("*")):
        name = file.relative_to(packages).as_posix()
        locale = _LOCALE_DATA.match(name)
        if file.is_file() and not _UNUSED.search(name) and (not locale or locale[1] in localedata._cache):
            yield name, file.read_bytes()


def _bytecode(name: str, source: bytes) -> bytes:
    """Libraries lose their docstrings. Routes keep theirs, which flask-smorest reads."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if name.startswith("tableside") else 2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def write_packs(work: Path, *, bytecode: bool) -> None:
    """Reads the folders `pyodide` and `packages` in `work`, and fills `engine`."""
    pyodide, packages, out = work / "pyodide", work / "packages", work / "engine"
    out.mkdir()
    imported: set[str] = set()  # Also those that fail, which a library may try at each start.
    sys.addaudithook(lambda event, given: imported.add(given[0]) if event == "import" else None)
    _play_a_little(out)
    imported |= set(sys.modules)
    compiled = {file.relative_to(packages).parts[0] for file in packages.rglob("*-emscripten.so")}
    packs: dict[str, dict[str, bytes]] = defaultdict(dict)
    packs["runtime"] = {name: (pyodide / name).read_bytes() for name in _RUNTIME}
    if bytecode:
        packs["start"][patterns.FILE] = patterns.compiled_so_far()
    later = {}
    for name, content in _files(pyodide, packages):
        top = name.partition("/")[0].removesuffix(".py")
        is_module = name.endswith(".py") and "/migrations/" not in name  # peewee reads those as source.
        module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        pack = "start"
        if top not in imported and not top.endswith(".dist-info"):
            pack = later[top] = top if top in compiled else "rest"
        elif is_module and module not in imported:
            pack = later[module] = "rest"
        if bytecode and is_module:
            name, content = f"{name}c", _bytecode(name, content)
        packs[pack][name] = content
    sizes = {}
    for pack, files in packs.items():
        listing = json.dumps([(path, len(content)) for path, content in files.items()]).encode()
        packed = gzip.compress(b"".join((listing, b"\n", *files.values())), mtime=0)
        sizes[pack] = (out / f"{pack}.pack").write_bytes(packed)
    info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    (out / "packs.json").write_text(json.dumps({"sizes": sizes, "later": later, "info": info}))
