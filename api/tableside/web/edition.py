"""The built page together with its translations, under one version that changes with any of their files.

The catalogues are added here and not by the build, so that a translator needs only Python.
"""

import hashlib
import html
import json
from functools import cache, lru_cache
from pathlib import Path

from tableside import translation

_PACKAGE = Path(__file__).parent.parent
# In a wheel, or else in a checkout.
BUILT = _PACKAGE / "spa" if (_PACKAGE / "spa").is_dir() else _PACKAGE.parent.parent / "spa" / "dist"


class Edition:
    def __init__(self, files: dict[str, bytes]) -> None:
        self._files = files
        self._catalogues = {f"locales/{code}.json": code for code in translation.codes()[1:]}
        self.names = [*files, *self._catalogues]
        digest = hashlib.sha256(_catalogues_digest())
        for name, content in files.items():
            digest.update(f"{name}\0{len(content)}\0".encode() + content)
        self.version = digest.hexdigest()[:12]

    def content(self, name: str) -> bytes:
        if name in self._catalogues:
            return translation.page_messages(self._catalogues[name])
        content = self._files[name]
        if name in ("index.html", "sw.js"):
            languages = {code: translation.own_name(code) for code in translation.codes()}
            content = content.replace(b"{{ languages }}", html.escape(json.dumps(languages)).encode())
            content = content.replace(b"{{ names }}", " ".join(self.names).encode())
            content = content.replace(b"{{ version }}", self.version.encode())
        return content


def files_in(folder: Path) -> dict[str, bytes]:
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in sorted(folder.rglob("*.*"))}


def latest() -> Edition:
    """The page as it is on disk now, so that a new build shows at the next reload."""
    return _read(tuple(file.stat().st_mtime_ns for file in BUILT.rglob("*.*")))


@lru_cache(1)
def _read(stamps: tuple[int, ...]) -> Edition:
    return Edition(files_in(BUILT))


@cache
def _catalogues_digest() -> bytes:
    files = sorted(translation.CATALOGUES.glob("*.po"))
    return hashlib.sha256(b"".join(file.name.encode() + file.read_bytes() for file in files)).digest()
