"""SQLite, the default: one file, synced to disk at every commit."""

import logging
import os
import sqlite3
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import peewee

from tableside import limits
from tableside.storage.connection import STOP_FIRST, Connection, StorageError, first_error, unavailable

log = logging.getLogger(__name__)
FILE_NAME = "tableside.db"
_PRAGMAS = {
    "synchronous": "full",
    "fullfsync": 1,  # On macOS a plain sync leaves the data in the drive's cache. Other systems ignore it.
    "foreign_keys": 1,
    "cache_size": -256,
    "wal_autocheckpoint": 200,  # Pages. Every table waits while the log is folded in, so keep that short.
}


@contextmanager
def whole_file(file: Path, draft_beside: Path | None = None) -> Iterator[Path]:
    """Yields a draft to write, which then takes the file's place in one step, so it is never half there.

    The draft has a fixed name, so the next attempt clears away one that a killed process left.
    """
    draft = Path(f"{draft_beside or file}.partial")

    def clear() -> None:
        for suffix in ("", "-wal", "-shm", "-journal"):
            Path(f"{draft}{suffix}").unlink(missing_ok=True)

    clear()
    try:
        draft.touch(0o600)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(file)
        with suppress(OSError), ExitStack() as stack:  # Windows cannot sync a folder.
            folder = os.open(file.parent, os.O_RDONLY)
            stack.callback(os.close, folder)
            os.fsync(folder)
    finally:
        clear()


class Sqlite(Connection):
    def __init__(self, path: Path) -> None:
        self.path = path
        self.db = peewee.SqliteDatabase(str(path), pragmas=_PRAGMAS, timeout=limits.LOCK_SECONDS)
        # SQLite's own wait for its write lock sleeps and polls, which makes some writers wait a second.
        self._writer = threading.Lock()

    def open(self) -> None:
        """Even to read, SQLite needs 32 KB of disk for the log's index, unless it keeps that in memory."""
        try:
            self.run("PRAGMA schema_version")
        except peewee.OperationalError as error:
            code = getattr(first_error(error), "sqlite_errorname", "")
            if os.name != "posix" or not code.startswith("SQLITE_IOERR_SHM"):
                raise
            log.warning(
                "The disk is full, so nothing can be saved until there is room. "
                "No other program can open the database until this one stops."
            )
            self.db.init(
                f"{self.path.resolve().as_uri()}?vfs=unix-excl", timeout=limits.LOCK_SECONDS, uri=True
            )

    def get_ready_to_write(self) -> None:
        # A browser stores only the one file, so nothing may wait there in a log beside it.
        self.run(f"PRAGMA journal_mode = {'delete' if sys.platform == 'emscripten' else 'wal'}")

    def serving(self) -> AbstractContextManager[object]:
        return self._alone(
            f"Another Tableside is running on {self.path}. Stop it, or choose another folder with --data."
        )

    def restoring(self) -> AbstractContextManager[object]:
        return self._alone(STOP_FIRST)

    @contextmanager
    def _alone(self, refusal: str) -> Iterator[None]:
        """SQLite's lock on an empty file works on every system, and ends even in a crash."""
        with ExitStack() as held:
            try:
                lock = held.enter_context(closing(sqlite3.connect(f"{self.path.resolve()}.lock", timeout=0)))
                lock.execute("PRAGMA journal_mode = off")
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                # Any other failure is the disk's, and opening the database reports or survives it.
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise StorageError(refusal) from None
            yield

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

    def announce(self, session: str) -> None:
        """`serving` keeps a file to one server, so there is nobody to tell."""

    def listen(self, changed: Callable[[str | None], None]) -> None:
        """Nor is there anybody to hear from."""

    def steady_view(self) -> AbstractContextManager[object]:
        return self.db.atomic()

    def keep_a_copy(self, reason: str) -> Path:
        copy = self.path_beside(reason)
        # A connection that is writing cannot be copied, so this opens another.
        with whole_file(copy, draft_beside=self.path) as draft, closing(sqlite3.connect(self.path)) as source:
            source.execute("VACUUM INTO ?", (str(draft),))
        return copy

    def path_beside(self, reason: str) -> Path:
        return self.path.with_name(f"{self.path.stem}.{reason}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.db")

    def migrating(self) -> AbstractContextManager[object]:
        return self.begin()

    def close(self) -> None:
        """Fold the write-ahead log in, so that the one file is the whole database."""
        with suppress(*self.driver_errors):
            self.run("PRAGMA busy_timeout = 100")
            self.run("PRAGMA wal_checkpoint(TRUNCATE)")
        super().close()
