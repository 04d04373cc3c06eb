"""Backups. One is always a SQLite file, so it also carries sessions between the two kinds of database."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from peewee import AutoField, chunked

from tableside.storage.connection import STOP_FIRST, Connection, StorageError
from tableside.storage.models import TABLES, Deck, Entry, Group, Session
from tableside.storage.opening import migrate, one_line_errors
from tableside.storage.sqlite import Sqlite

_ROWS_AT_ONCE = 150


def back_up(source: Connection, file: Path, *, overwrite: bool) -> int:
    """Safe while serving. The file appears whole or not at all. Returns the number of sessions."""
    if isinstance(source, Sqlite) and file.exists() and file.samefile(source.path):
        raise StorageError(f"{file} is the database itself. Choose another name.")
    if file.exists() and not overwrite:
        raise StorageError(f"{file} already exists. Choose another name, or pass --force to replace it.")
    with one_line_errors(Sqlite(file), "write"), tempfile.TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder) / "backup.db"
        draft.touch(0o600)
        with closing(migrate(Sqlite(draft))) as target:
            sessions = _copy(source, target)
            target.run("PRAGMA journal_mode = delete")
        draft.replace(file)
    return sessions


def restore(file: Path, target: Connection, *, overwrite: bool) -> tuple[int, Path | str | None]:
    """Returns the number of sessions, and where the database that it replaced is kept."""
    with one_line_errors(Sqlite(file), "read"), tempfile.TemporaryDirectory() as folder:
        draft = Path(folder) / "restore.db"
        _copy_checked(file, draft)
        with (
            closing(migrate(Sqlite(draft), keep_old=False)) as source,
            one_line_errors(target, "restore into"),
            target.restoring(),
        ):
            kept = _make_way(target, overwrite)
            return _copy(source, migrate(target)), kept


def _copy_checked(file: Path, draft: Path) -> None:
    """Work on a copy, so that an older backup can be upgraded and the file itself never changes."""
    for suffix in ("", "-wal"):
        if not suffix or Path(f"{file}{suffix}").exists():
            shutil.copyfile(f"{file}{suffix}", f"{draft}{suffix}")
    with closing(sqlite3.connect(draft)) as db:
        if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'schema_migration'").fetchone():
            raise StorageError(f"{file} is not a Tableside backup.")
        if db.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            raise StorageError(f"{file} is damaged, so nothing was restored.")


def _make_way(target: Connection, overwrite: bool) -> Path | str | None:
    try:
        migrate(target)
        if not any(target.read(table.select().limit(1)) for table in (Session, Deck, Group)):
            return None
    except StorageError:
        # A damaged file is the usual reason to restore.
        if not (isinstance(target, Sqlite) and target.path.is_file()):
            raise
    if not overwrite:
        raise StorageError("There is already data here. Pass --force to replace it; a copy of it is kept.")
    return _set_aside(target) if isinstance(target, Sqlite) else target.keep_a_copy("before-restore")


def _set_aside(target: Sqlite) -> Path:
    """A WSGI server takes no part in `restoring`, but shows by having the file open."""
    target.db.close()
    try:
        with closing(sqlite3.connect(target.path, timeout=0)) as db:
            db.execute("PRAGMA locking_mode = exclusive")
            db.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if "locked" in str(error):
            raise StorageError(STOP_FIRST) from None
    kept = target.path_beside("before-restore")
    for suffix in ("", "-wal", "-shm"):
        if os.path.lexists(f"{target.path}{suffix}"):
            Path(f"{target.path}{suffix}").replace(f"{kept}{suffix}")
    return kept


def _copy(source: Connection, target: Connection) -> int:
    with source.steady_view(), target.begin():
        for table in reversed(TABLES):
            target.run(table.delete())
        sessions = [id for (id,) in source.run(Session.select(Session.id))]
        for table in TABLES:
            # Rows are numbered afresh in their old order, which keeps PostgreSQL's sequences right.
            columns = [field for field in table._meta.sorted_fields if not isinstance(field, AutoField)]
            whole = table.select(*columns).order_by(*table._meta.get_primary_keys())
            # Logs go a session at a time, since PostgreSQL's driver holds a whole result in memory.
            parts = (whole.where(Entry.session == id) for id in sessions) if table is Entry else [whole]
            for part in parts:
                for rows in chunked(source.run(part), _ROWS_AT_ONCE):
                    target.run(table.insert_many(rows, columns))
    return len(sessions)
