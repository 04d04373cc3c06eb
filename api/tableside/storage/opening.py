"""Finding a database and bringing it to this version."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playhouse.migrations import Migration, Runner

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


def applied_steps(connection: Connection, migrations: Path = MIGRATIONS) -> list[str]:
    """The names of the migrations that the database has had. It changes nothing, and refuses a newer one."""
    with one_line_errors(connection, "open"):
        connection.open()
        steps = Runner(connection.db, str(migrations)).status()
    if any(step.path is None for step in steps):
        connection.db.close()
        raise StorageError(
            "The database was written by a newer Tableside, and was left as it is. Upgrade to open it."
        )
    return [step.name for step in steps if step.applied]


def is_current(connection: Connection, migrations: Path = MIGRATIONS) -> bool:
    return len(applied_steps(connection, migrations)) == len(Migration.load_directory(str(migrations)))


def migrate(
    connection: Connection, migrations: Path = MIGRATIONS, *, keep_old: bool = True, up_to: str | None = None
) -> Connection:
    """All the steps are one transaction, so an upgrade that is cut off leaves the old version's database."""
    runner, current = Runner(connection.db, str(migrations)), is_current(connection, migrations)
    with one_line_errors(connection, "open"):
        connection.get_ready_to_write()
        if current:
            return connection
        # The outer context turns SQLite's foreign keys off, which cannot be done inside a transaction.
        with runner.migrator.migration_context(atomic=False), connection.migrating():
            # Another server may have upgraded it while this one waited.
            if keep_old and runner.applied() and not is_current(connection, migrations):
                kept = connection.keep_a_copy("before-upgrade")
                log.warning("Upgrading the database. The old one is kept in %s.", kept)
            runner.up(up_to)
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
