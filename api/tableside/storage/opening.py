"""Finding a database and bringing it to this version."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playhouse.migrations import Runner

from tableside.storage.connection import Connection, StorageError, first_cause, unavailable
from tableside.storage.sqlite import FILE_NAME, Sqlite

log = logging.getLogger(__name__)
MIGRATIONS = Path(__file__).parent / "migrations"


def locate(data: Path, url: str | None) -> Connection:
    """Connects to nothing yet."""
    if url is None:
        return Sqlite(data / FILE_NAME)
    if url.startswith("sqlite:///"):
        return Sqlite(Path(url.removeprefix("sqlite:///")))
    if not url.startswith(("postgresql://", "postgres://")):
        raise StorageError("The database address has to start with postgresql:// or sqlite:///.")
    try:
        from tableside.storage.postgres import Postgres
    except ImportError:
        raise StorageError(
            "PostgreSQL needs the postgres extra: pip install '.[postgres]' in Tableside's folder."
        ) from None
    return Postgres(url)


def migrate(
    connection: Connection, migrations: Path = MIGRATIONS, *, to_read: bool = False, keep_old: bool = True
) -> Connection:
    """With `to_read`, a database that is unfit to serve from opens too, so that it can be backed up."""
    runner = Runner(connection.db, str(migrations))
    with one_line_errors(connection, "open"):
        connection.open()
        if not to_read:
            connection.check_takes_any_text()
        if any(step.path is None for step in runner.status()):
            connection.db.close()
            raise StorageError(
                "The database was written by a newer Tableside, and was left as it is. Upgrade to open it."
            )
        with connection.migrating():
            applied = [bool(step.applied) for step in runner.status()]
            if keep_old and any(applied) and not all(applied):
                log.warning(
                    "Upgrading the database. The old one is kept in %s.",
                    connection.keep_a_copy("before-upgrade"),
                )
            runner.up()
    return connection


@contextmanager
def one_line_errors(connection: Connection, verb: str) -> Iterator[None]:
    """A PostgreSQL address may hold a password, so it is not repeated."""
    failures: tuple[type[Exception], ...] = (OSError, *connection.driver_errors)
    try:
        yield
    except failures as error:
        where = connection.path if isinstance(connection, Sqlite) else "the PostgreSQL database"
        cause = first_cause(error)
        advice = " If the disk is full, free some space." if unavailable(cause).code == "storage_full" else ""
        raise StorageError(f"Cannot {verb} {where}: {cause}.{advice}") from error
