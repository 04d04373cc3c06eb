"""The page as it is on disk at one moment, and a version that changes with any of its files.

Phones keep what is under v/VERSION/ for good. An edition never reads the disk again, so a version's files
always belong together, and a page that is open during an upgrade gets its own files or none.
"""

import gzip
import hashlib
import html
import json
import os
import threading
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from tableside import translation
from tableside.web import bundles

MAIN = "main.js"
_LOADER = "loader.js"
_Stamp = tuple[str, int, int]


class Edition:
    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = files
        self._packed: dict[str, bytes] = {}
        digest = hashlib.sha256(_recipe())
        for name, content in sorted(files.items()):
            digest.update(f"{name}\0{len(content)}\0".encode() + content)
        self.version = digest.hexdigest()[:12]
        self._sheets = self._texts(".css")
        self._modules = {name: bundles.wrapped(name, text) for name, text in self._texts(".js").items()}
        self._entries = {MAIN, *(name for module in self._modules.values() for name in module.lazy_imports)}
        # main.js waits for the language before it runs the rest, but need not wait to fetch it.
        self._first = bundles.needed_by([MAIN, *self._modules[MAIN].lazy_imports], self._modules)

    def packed(self, name: str) -> bytes | None:
        """What v/VERSION/ holds under this name, in gzip."""
        if name not in self._packed:
            if (content := self._content(name)) is None:
                return None
            self._packed[name] = gzip.compress(content, mtime=0)
        return self._packed[name]

    def _content(self, name: str) -> bytes | None:
        if name in self._entries:
            return bundles.script(self._parts(name), f"{name.rpartition('/')[2]}.map").encode()
        if (entry := name.removesuffix(".map")) in self._entries:
            return bundles.source_map(self._parts(entry), "../" * (2 + name.count("/"))).encode()
        if name in self._sheets:
            return bundles.style_sheet(name, self._sheets).encode()
        if name == "index.html":
            names = {code: translation.own_name(code) for code in translation.codes()}
            return self._filled(name, languages=html.escape(json.dumps(names)))
        if name == "sw.js":
            return self._filled(name, files=" ".join(self._offline()))
        for code in translation.codes()[1:]:
            if name == f"locales/{code}.json":
                return translation.page_messages(code)
        return self.files.get(name)

    def _parts(self, entry: str) -> dict[str, str]:
        """A screen's script repeats what it shares with other screens. Its address then depends on nothing
        that the phone did before, and stays in its cache."""
        names = self._first if entry == MAIN else bundles.needed_by([entry], self._modules) - self._first
        parts = {name: self._modules[name].definition for name in sorted(names)}
        return {_LOADER: self.files[_LOADER].decode(), **parts} if entry == MAIN else parts

    def _offline(self) -> list[str]:
        """All that the page can ask for, but the catalogues."""
        inner = {other for name, text in self._sheets.items() for other in bundles.style_imports(name, text)}
        scripts = (self._entries - self._first) | {MAIN, "too-old.js"}
        others = {name for name in self.files if name.endswith((".html", ".svg", ".png", ".webmanifest"))}
        return sorted(scripts | (self._sheets.keys() - inner) | others)

    def _filled(self, name: str, **values: str) -> bytes:
        text = self.files[name].decode()
        for key, value in {"version": self.version, **values}.items():
            text = text.replace(f"{{{{ {key} }}}}", value)
        return text.encode()

    def _texts(self, suffix: str) -> dict[str, str]:
        return {
            name: content.decode().replace("\r\n", "\n")
            for name, content in self.files.items()
            if name.endswith(suffix)
        }


class Editions:
    """Makes a new edition when a file in the folder has changed, so that an edit shows at the next reload."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._stamps: list[_Stamp] = []
        self._edition: Edition | None = None

    def latest(self) -> Edition:
        with self._lock:
            stamps = sorted(_stamps(str(self._folder)))
            if self._edition is None or stamps != self._stamps:
                self._edition = Edition({name: (self._folder / name).read_bytes() for name, *_ in stamps})
                self._stamps = stamps
            return self._edition

    def of_version(self, version: str) -> Edition | None:
        edition = self._edition
        if edition is None or edition.version != version:
            edition = self.latest()  # Another process may have seen the change first.
        return edition if edition.version == version else None


def _stamps(folder: str, prefix: str = "") -> Iterator[_Stamp]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith("."):  # Editors keep files of their own beside the one being edited.
                continue
            if entry.is_dir():
                yield from _stamps(entry.path, f"{prefix}{entry.name}/")
            elif entry.is_file():
                status = entry.stat()
                yield prefix + entry.name, status.st_mtime_ns, status.st_size


@cache
def _recipe() -> bytes:
    """What else decides an edition's bytes. None of it changes without a restart."""
    code = [Path(file) for file in (__file__, bundles.__file__, translation.__file__)]
    digest = hashlib.sha256()
    for file in (*code, *sorted(translation.CATALOGUES.glob("*.po"))):
        digest.update(file.name.encode() + file.read_bytes())
    return digest.digest()
