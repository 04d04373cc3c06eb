"""SQLite, the default: one file, synced to disk at every commit."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from pathlib import Path

import peewee

from tableside import limits
from tableside.storage.connection import Connection, unavailable

FILE_NAME = "tableside.db"


class Sqlite(Connection):
    def __init__(self, path: Path) -> None:
        self.path = path
        pragmas = {"synchronous": "full", "foreign_keys": 1, "cache_size": -512}
        self.db = peewee.SqliteDatabase(str(path), pragmas=pragmas, timeout=limits.LOCK_SECONDS)
        # SQLite's own wait for its write lock sleeps and polls, which makes some writers wait a second.
        self._writer = threading.Lock()

    @contextmanager
    def turn_to_write(self) -> Iterator[None]:
        if not self._writer.acquire(timeout=limits.LOCK_SECONDS):
            raise unavailable("locked")
        try:
            yield
        finally:
            self._writer.release()

    def begin(self) -> AbstractContextManager[object]:
        return self.db.atomic("IMMEDIATE")

    def append(self, session: str, revision: int, body: str) -> None:
        self.run("INSERT INTO entry (session_id, revision, body) VALUES (?, ?, ?)", (session, revision, body))

    def announce_deletion(self, session: str) -> None:
        """One process serves a file, so there is nobody to tell."""

    def listen(self, changed: Callable[[str | None], None]) -> None:
        """Nor is there anybody to hear from."""

    def steady_view(self) -> AbstractContextManager[object]:
        return self.db.atomic()

    def keep_a_copy(self, reason: str) -> Path:
        copy = self.path_beside(reason)
        copy.touch(0o600)
        with closing(sqlite3.connect(copy)) as target:
            self.db.connection().backup(target)
        return copy

    def path_beside(self, reason: str) -> Path:
        return self.path.with_name(f"{self.path.stem}.{reason}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.db")

    def migrating(self) -> AbstractContextManager[object]:
        self.run("PRAGMA journal_mode = wal")  # Only now: a newer database is left untouched.
        return nullcontext()

    def close(self) -> None:
        """Fold the write-ahead log in, so that the one file is the whole database."""
        with suppress(*self.driver_errors):
            self.run("PRAGMA busy_timeout = 100")
            self.run("PRAGMA wal_checkpoint(TRUNCATE)")
        super().close()
