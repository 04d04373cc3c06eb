"""Running statements, with the database's failures turned into refusals that name the cause."""

import logging
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any

import peewee

from tableside.core.errors import Unavailable
from tableside.core.messages import say
from tableside.waiting import about_to_wait

log = logging.getLogger(__name__)
Row = tuple[Any, ...]
NewEntry = tuple[str, int, str]
"""A session's id, the revision that the entry makes, and its body."""
STOP_FIRST = "Tableside is running on this database. Stop it, then restore, with --force to replace its data."
BEFORE_STORING: ContextVar[Callable[[int], None] | None] = ContextVar("before_storing", default=None)
"""Each request sets this. It is told how many bytes a write is about to add, and may raise a refusal."""
_BYTES_A_ROW = 100


def about_to_store(*texts: str) -> None:
    """Give it one text for each new row."""
    if check := BEFORE_STORING.get():
        check(sum(len(text.encode(errors="replace")) + _BYTES_A_ROW for text in texts))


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
        try:
            return list(self.run(query, values))
        except self.driver_errors:
            if self.db.in_transaction():  # A new connection would carry on outside it.
                raise
            self._disconnect()
        try:
            return list(self.run(query, values))
        except self.driver_errors as error:
            raise self._failure(error) from error

    def run(self, query: peewee.BaseQuery | str, values: Sequence[object] = ()) -> Any:
        """SQL is for the few places where `tests.benchmarks.queries` shows that it pays."""
        about_to_wait()
        if isinstance(query, str):
            return self.db.execute_sql(query.replace("?", self.db.param), values)
        return self.db.execute(query)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Inside another, it is part of that one, so several writes can be made all or nothing."""
        if self.db.in_transaction():
            yield
            return
        with self.writing(), self.begin():
            yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        about_to_wait()
        with self.turn_to_write():
            try:
                yield
            except self.driver_errors as error:
                raise self._failure(error) from error

    def _failure(self, error: Exception) -> Taken | Unavailable:
        if isinstance(error, peewee.IntegrityError):
            return Taken()
        cause = first_cause(error)
        log.warning("The database failed: %s", cause)
        self._disconnect()
        return unavailable(cause)

    def _disconnect(self) -> None:
        with suppress(*self.driver_errors):
            self.db.close()
        self.db.dispose()

    def close(self) -> None:
        self.db.close()

    @abstractmethod
    def open(self) -> None:
        """Get ready for the first query."""

    @abstractmethod
    def get_ready_to_write(self) -> None:
        """Raise StorageError if the database can be read and backed up, but is unfit to serve from."""

    @abstractmethod
    def serving(self) -> AbstractContextManager[object]:
        """Raise StorageError if another server is running whose moves this one would never hear of."""

    @abstractmethod
    def restoring(self) -> AbstractContextManager[object]:
        """Raise StorageError if a server is running, and let none start meanwhile."""

    @abstractmethod
    def turn_to_write(self) -> AbstractContextManager[object]: ...

    @abstractmethod
    def begin(self) -> AbstractContextManager[object]: ...

    def append_all(self, entries: Sequence[NewEntry]) -> set[str]:
        """Adds entries to different sessions in one statement, and returns the sessions that got theirs.

        An entry has to follow its session's last. If one does not, none is added.
        """
        row = "(?, (SELECT revision + 1 FROM entry WHERE session_id = ? AND revision = ?), ?)"
        values = [value for id, revision, body in entries for value in (id, id, revision - 1, body)]
        rows = ", ".join([row] * len(entries))
        with suppress(Taken), self.writing():
            self.run(f"INSERT INTO entry (session_id, revision, body) VALUES {rows}", values)
            return {id for id, _, _ in entries}
        return set()

    @abstractmethod
    def announce(self, session: str) -> None:
        """Tell the other servers, when this transaction commits, that a session has changed or is gone."""

    @abstractmethod
    def listen(self, changed: Callable[[str | None], None]) -> None:
        """Call back with the id of a session that another server changed, or None if any may have."""

    @abstractmethod
    def steady_view(self) -> AbstractContextManager[object]:
        """A transaction whose reads all see one moment, and which holds up no writer."""

    @abstractmethod
    def keep_a_copy(self, reason: str) -> Path | str:
        """Copy every table as it is, whatever its version, and say where to. Call it in a transaction."""

    @abstractmethod
    def migrating(self) -> AbstractContextManager[object]:
        """A transaction that keeps other servers from migrating at the same time."""


def first_error(error: BaseException) -> BaseException:
    """peewee wraps the driver's errors, and a failed commit is followed by a failed rollback."""
    while error.__context__ is not None:
        error = error.__context__
    return error


def first_cause(error: BaseException) -> str:
    """One line, with no row's data."""
    first = first_error(error)
    return (str(first).strip().splitlines() or [type(first).__name__])[0]


def unavailable(cause: str) -> Unavailable:
    if any(sign in cause for sign in ("is full", "No space", "disk I/O", "too large")):
        return Unavailable(
            "storage_full", say("The server's disk is full or failing, so that was not saved.")
        )
    if "lock" in cause:
        return Unavailable(
            "storage_busy", say("The database is locked by something else, so that was not saved.")
        )
    return Unavailable("storage_unavailable", say("The server cannot use its database just now. Try again."))
