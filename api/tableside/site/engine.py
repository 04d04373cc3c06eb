"""The app as the page's worker runs it under Pyodide. spa/alone/worker.js calls these methods."""

import gc
import importlib
import json
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

from tableside import create_app
from tableside.site import patterns
from tableside.storage import backups
from tableside.storage.opening import locate


class NotDownloaded(BaseException):
    """Ends a request that needs a module from a later pack. The worker fetches that, and repeats the request.

    It is no Exception, so that neither Flask nor a library's optional import catches it.
    """


class Engine:
    def __init__(self, folder: str, later_packs: str = "{}") -> None:
        self._folder = Path(folder)
        self._packs: dict[str, str] = json.loads(later_packs)
        self.client: Any = None
        self.wanted_pack = ""
        sys.meta_path.insert(0, self)
        patterns.load()

    def find_spec(self, name: str, *_: object, **__: object) -> None:
        """Python asks this first, or it would take a folder that holds only data for an empty package."""
        if name in self._packs:
            self.wanted_pack = self._packs[name]
            raise NotDownloaded(name)

    def pack_arrived(self, pack: str) -> None:
        self._packs = {module: other for module, other in self._packs.items() if other != pack}
        importlib.invalidate_caches()

    def open(self) -> None:
        gc.disable()  # Nearly all that a start makes is kept, so collections would only slow it.
        try:
            self.client = create_app(data=self._folder).test_client(use_cookies=False)
            gc.freeze()  # Nor need later ones walk it in the middle of a request.
        finally:
            gc.enable()

    def close(self) -> None:
        if self.client:
            self.client.application.extensions["tableside"].close()
        self.client = None
        gc.unfreeze()

    def answer(self, method: str, path: str, headers: str, body: Any = None) -> tuple[int, str, bytes]:
        """Headers come and go as JSON, and the body comes as a JavaScript array of bytes."""
        data = body.to_bytes() if body else None
        reply = self.client.open(path, method=method, headers=json.loads(headers), data=data)
        return reply.status_code, json.dumps(list(reply.headers)), reply.data

    def restore(self, file: str) -> None:
        with closing(locate(self._folder, None)) as target:
            backups.restore(Path(file), target, overwrite=True)
