"""Running statements, with the database's failures turned into refusals that name the cause."""

import logging
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any

import peewee

from tableside.core.errors import Unavailable

log = logging.getLogger(__name__)
Row = tuple[Any, ...]


class StorageError(Exception):
    """The database cannot be opened, backed up or restored. The message is one line for its owner."""


class Taken(Exception):
    """Another write took this revision, code or key first, or deleted the session."""


class Connection(ABC):
    """One database, with a connection for each thread."""

    db: peewee.Database
    driver_errors: tuple[type[Exception], ...] = (peewee.PeeweeException, sqlite3.Error)

    def read(self, query: peewee.BaseQuery | str, values: Sequence[object] = ()) -> list[Row]:
        """A first failure may only mean that the database was restarted, so a read is tried twice."""
        with suppress(Unavailable), self.failures(quiet=True):
            return list(self.run(query, values))
        with self.failures():
            return list(self.run(query, values))

    def run(self, query: peewee.BaseQuery | str, values: Sequence[object] = ()) -> Any:
        """Hot paths pass SQL: building a query costs several times as much as running it."""
        if isinstance(query, str):
            return self.db.execute_sql(query.replace("?", self.db.param), values)
        return self.db.execute(query)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.read("SELECT 1")  # Writes are never retried, so replace a dead connection first.
        with self.writing(), self.begin():
            yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        with self.turn_to_write(), self.failures():
            yield

    @contextmanager
    def failures(self, *, quiet: bool = False) -> Iterator[None]:
        try:
            yield
        except peewee.IntegrityError as error:
            raise Taken from error
        except self.driver_errors as error:
            cause = first_cause(error)
            if not quiet:
                log.warning("The database failed: %s", cause)
            with suppress(*self.driver_errors):
                self.db.close()
            self.db.dispose()
            raise unavailable(cause) from error

    def close(self) -> None:
        self.db.close()

    @abstractmethod
    def turn_to_write(self) -> AbstractContextManager[object]: ...

    @abstractmethod
    def begin(self) -> AbstractContextManager[object]: ...

    @abstractmethod
    def append(self, session: str, revision: int, body: str) -> None:
        """Insert a log entry, and tell the other servers."""

    @abstractmethod
    def announce_deletion(self, session: str) -> None: ...

    @abstractmethod
    def listen(self, changed: Callable[[str | None], None]) -> None:
        """Call back with the id of a session that another server changed, or None if any may have."""

    @abstractmethod
    def steady_view(self) -> AbstractContextManager[object]:
        """A transaction whose reads all see one moment, and which holds up no writer."""

    @abstractmethod
    def keep_a_copy(self, reason: str) -> Path | str:
        """Copy every table as it is, whatever its version, and say where to."""

    @abstractmethod
    def migrating(self) -> AbstractContextManager[object]:
        """Keep other servers from migrating at the same time."""


def first_cause(error: BaseException) -> str:
    """A failed commit is followed by a failed rollback, which would hide it. One line, with no row's data."""
    while error.__context__ is not None:
        error = error.__context__
    return (str(error).strip().splitlines() or [type(error).__name__])[0]


def unavailable(cause: str) -> Unavailable:
    if any(sign in cause for sign in ("is full", "No space", "disk I/O", "too large")):
        return Unavailable("storage_full", "The server's disk is full or failing, so that was not saved.")
    if "lock" in cause:
        return Unavailable("storage_busy", "The database is locked by something else, so that was not saved.")
    return Unavailable("storage_unavailable", "The server cannot use its database just now. Try again.")
