"""Backups. One is always a SQLite file, so it also carries sessions between the two kinds of database."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from peewee import AutoField, chunked

from tableside.storage.connection import STOP_FIRST, Connection, StorageError
from tableside.storage.models import TABLES, Deck, Entry, Group, Session
from tableside.storage.opening import applied_steps, migrate, one_line_errors
from tableside.storage.sqlite import Sqlite, whole_file

_ROWS_AT_ONCE = 150


def back_up(source: Connection, file: Path, *, overwrite: bool) -> int:
    """Returns the number of sessions. It only reads the source, and the file gets the source's version."""
    if isinstance(source, Sqlite) and file.exists() and file.samefile(source.path):
        raise StorageError(f"{file} is the database itself. Choose another name.")
    if file.exists() and not overwrite:
        raise StorageError(f"{file} already exists. Choose another name, or pass --force to replace it.")
    steps = applied_steps(source)
    if not steps:
        raise StorageError("That database holds nothing of Tableside's.")
    with (
        one_line_errors(Sqlite(file), "write"),
        whole_file(file) as draft,
        closing(migrate(Sqlite(draft), up_to=steps[-1])) as target,
    ):
        sessions = _copy(source, target)
        target.run("PRAGMA journal_mode = delete")
    return sessions


def restore(file: Path, target: Connection, *, overwrite: bool) -> tuple[int, Path | str | None]:
    """Returns the number of sessions, and where the database that it replaced is kept."""
    if isinstance(target, Sqlite):
        return _restore_file(file, target, overwrite)
    with one_line_errors(Sqlite(file), "read"), tempfile.TemporaryDirectory() as folder:
        draft = Path(folder) / "restore.db"
        sessions = _upgraded_copy(file, draft)
        with closing(Sqlite(draft)) as source, one_line_errors(target, "restore into"), target.restoring():
            replacing = _must_keep(target, overwrite)
            with target.begin():
                kept = target.keep_a_copy("before-restore") if replacing else None
                _copy(source, migrate(target, keep_old=False))
    return sessions, kept


def _restore_file(file: Path, target: Sqlite, overwrite: bool) -> tuple[int, Path | None]:
    """The database keeps its name until the new one, whole and on disk, takes it in one step."""
    with one_line_errors(target, "restore into"), target.restoring(), whole_file(target.path) as draft:
        sessions = _upgraded_copy(file, draft)
        if not target.path.exists():
            kept = None
        else:
            kept = target.path_beside("before-restore") if _must_keep(target, overwrite) else None
            _fold_in_its_log(target)
        if kept:
            with whole_file(kept, draft_beside=draft) as copy:
                shutil.copyfile(target.path, copy)
        # Only a damaged or deleted database still has these, and the new one must not inherit them.
        for suffix in ("-wal", "-shm"):
            if (left := Path(f"{target.path}{suffix}")).exists():
                left.replace(f"{kept or target.path_beside('before-restore')}{suffix}")
    return sessions, kept


def _upgraded_copy(file: Path, draft: Path) -> int:
    """Checks and upgrades a copy, so that the backup itself never changes. Returns its number of sessions."""
    with one_line_errors(Sqlite(file), "read"):
        for suffix in ("", "-wal"):
            if not suffix or Path(f"{file}{suffix}").exists():
                shutil.copyfile(f"{file}{suffix}", f"{draft}{suffix}")
        with closing(sqlite3.connect(draft)) as db:
            if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'schema_migration'").fetchone():
                raise StorageError(f"{file} is not a Tableside backup.")
            if db.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                raise StorageError(f"{file} is damaged, so nothing was restored.")
    with closing(migrate(Sqlite(draft), keep_old=False)) as copy:
        copy.run("PRAGMA journal_mode = delete")
        return len(copy.read(Session.select(Session.id)))


def _must_keep(target: Connection, overwrite: bool) -> bool:
    """Whether the target holds anything. If so, only `overwrite` lets the restore go on."""
    try:
        with one_line_errors(target, "open"):
            applied_steps(target)
            present = target.db.get_tables()
            tables = [table for table in (Session, Deck, Group) if table._meta.table_name in present]
            if not any(list(target.run(table.select(table.id).limit(1))) for table in tables):
                return False
    except StorageError:
        if not isinstance(target, Sqlite):  # A damaged file is the usual reason to restore.
            raise
    if not overwrite:
        raise StorageError("There is already data here. Pass --force to replace it; a copy of it is kept.")
    return True


def _fold_in_its_log(target: Sqlite) -> None:
    """Leaves the database as one file. SQLite refuses that while a WSGI server has it open."""
    target.db.close()
    try:
        with closing(sqlite3.connect(target.path, timeout=0)) as db:
            db.execute("PRAGMA journal_mode = delete")
    except sqlite3.Error as error:
        if "locked" in str(error):
            raise StorageError(STOP_FIRST) from None
        if error.sqlite_errorname not in ("SQLITE_NOTADB", "SQLITE_CORRUPT"):
            raise


def _copy(source: Connection, target: Connection) -> int:
    """Both have the same version, which may be older than the models."""
    with source.steady_view(), target.begin():
        present = target.db.get_tables()
        tables = [table for table in TABLES if table._meta.table_name in present]
        for table in reversed(tables):
            target.run(table.delete())
        sessions = [id for (id,) in source.run(Session.select(Session.id))]
        for table in tables:
            names = {column.name for column in target.db.get_columns(table._meta.table_name)}
            # Rows are numbered afresh in their old order, which keeps PostgreSQL's sequences right.
            columns = [
                field
                for field in table._meta.sorted_fields
                if field.column_name in names and not isinstance(field, AutoField)
            ]
            whole = table.select(*columns).order_by(*table._meta.get_primary_keys())
            # Logs go a session at a time, since PostgreSQL's driver holds a whole result in memory.
            parts = (whole.where(Entry.session == id) for id in sessions) if table is Entry else [whole]
            for part in parts:
                for rows in chunked(source.run(part), _ROWS_AT_ONCE):
                    target.run(table.insert_many(rows, columns))
    return len(sessions)
