"""A restore or an upgrade that is cut off leaves the old state whole, and reading changes nothing."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from playhouse.migrations import Runner

from tableside import create_app
from tableside.storage.connection import StorageError
from tableside.storage.opening import MIGRATIONS, locate, migrate
from tests.support.client import Client
from tests.support.command import tableside
from tests.support.tables import solver

RELEASED = Path(__file__).parents[1] / "frozen" / "format-2" / "tableside.db"
ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="limits the size of a process's files")


def fill_as_released(data, database):
    """The database as the release of format 2 left it."""
    if not database:
        shutil.copyfile(RELEASED, data / "tableside.db")
        return
    with closing(locate(data, database)) as target, closing(sqlite3.connect(":memory:")) as source:
        source.deserialize(RELEASED.read_bytes()[:18] + b"\1\1" + RELEASED.read_bytes()[20:])  # Not WAL.
        Runner(target.db, str(MIGRATIONS)).up("0004_watch_codes")
        for table in ("session", "entry"):
            for row in source.execute(f"SELECT * FROM {table}"):
                target.run(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def contents(data, database=None):
    with closing(locate(data, database)) as stored:
        return {
            table: sorted(map(repr, stored.read(f'SELECT * FROM "{table}"')))
            for table in stored.db.get_tables()
        }


def in_a_process(prelude, *arguments):
    script = f"from tableside.cli import main\n{prelude}\nmain()"
    return subprocess.run(
        [sys.executable, "-B", "-c", script, *map(str, arguments)], capture_output=True, text=True
    )


def files_of_at_most(size, *, killed):
    handler = "SIG_DFL" if killed else "SIG_IGN"
    return (
        f"import resource, signal; signal.signal(signal.SIGXFSZ, signal.{handler})\n"
        "resource.setrlimit(resource.RLIMIT_CORE, (0, 0))\n"
        f"resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}))"
    )


@pytest.mark.parametrize("command", ["backup", "sessions", "restore"])
def test_a_command_that_reads_or_is_refused_leaves_an_older_database_as_it_is(tmp_path, database, command):
    fill_as_released(tmp_path, database)
    before = contents(tmp_path, database)
    file = {"backup": [tmp_path / "saved.db"], "sessions": [], "restore": [RELEASED]}[command]
    output = tableside(command, *file, data=tmp_path, database=database, fails=command == "restore")
    assert contents(tmp_path, database) == before
    assert not [*tmp_path.glob("*before*"), *tmp_path.glob("*.key")]
    if command == "sessions":
        assert len(output.splitlines()) == len(before["session"])
    if command == "backup":  # It has the old layout, so the old version can restore it too.
        saved = contents(tmp_path, f"sqlite:///{file[0]}")
        assert (saved["entry"], len(saved["schema_migration"])) == (before["entry"], 4)
        tableside("restore", *file, data=tmp_path / "new")
        assert len(tableside("sessions", data=tmp_path / "new").splitlines()) == len(before["session"])


def test_listing_a_restored_backup_leaves_its_older_logs_as_they_are(tmp_path):
    tableside("restore", RELEASED, data=tmp_path)
    before = contents(tmp_path)
    assert len(tableside("sessions", data=tmp_path).splitlines()) == len(before["session"])
    assert contents(tmp_path) == before


@pytest.mark.parametrize("at", ["pathlib.Path.replace", "backups._copy"])
def test_a_restore_that_is_killed_leaves_the_old_database_or_the_new(tmp_path, database, at):
    fill_as_released(tmp_path, database)
    before = contents(tmp_path, database)
    solver(Client(create_app(data=tmp_path / "other")))
    tableside("backup", tmp_path / "saved.db", data=tmp_path / "other")
    kill = f"import os, pathlib; from tableside.storage import backups\n{at} = lambda *_: os._exit(9)"
    storage = ["--data", tmp_path, *(["--database", database] if database else [])]
    killed = in_a_process(kill, "restore", tmp_path / "saved.db", "--force", *storage).returncode
    after = contents(tmp_path, database)
    assert after == before if killed else len(after["session"]) == 1


@ON_LINUX
def test_a_restore_on_a_disk_that_fills_leaves_the_old_database(tmp_path):
    fill_as_released(tmp_path, None)
    before = contents(tmp_path)
    full = files_of_at_most(RELEASED.stat().st_size // 2, killed=False)
    assert "free some space" in in_a_process(full, "restore", RELEASED, "--force", "--data", tmp_path).stderr
    assert contents(tmp_path) == before
    assert {file.name for file in tmp_path.iterdir()} == {"tableside.db", "tableside.db.lock"}


@ON_LINUX
def test_an_upgrade_that_is_killed_during_its_copy_leaves_nothing_that_passes_for_one(tmp_path):
    fill_as_released(tmp_path, None)
    before = contents(tmp_path)
    start = f"\nimport tableside; tableside.create_app(data={str(tmp_path)!r})"
    assert in_a_process(files_of_at_most(40_000, killed=True) + start, "--help").returncode < 0
    assert (contents(tmp_path), list(tmp_path.glob("*before-upgrade*"))) == (before, [])
    create_app(data=tmp_path)
    (copy,) = tmp_path.glob("*before-upgrade*")
    assert (contents(tmp_path, f"sqlite:///{copy}"), list(tmp_path.glob("*partial*"))) == (before, [])


def test_an_upgrade_whose_last_step_fails_takes_back_the_others(tmp_path, database):
    fill_as_released(tmp_path, database)
    before, steps = contents(tmp_path, database), shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    (steps / "0999_later.py").write_text("def up(migrator, db):\n    db.execute_sql('NONSENSE')\n")
    with closing(locate(tmp_path, database)) as connection, pytest.raises(StorageError, match="syntax error"):
        migrate(connection, steps)
    assert contents(tmp_path, database) == before


def test_a_role_with_rights_on_its_schema_alone_upgrades_and_restores(tmp_path, cluster):
    url = cluster.new_database()
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute("CREATE ROLE club LOGIN; CREATE SCHEMA club AUTHORIZATION club")
        admin.execute("CREATE TABLE club.not_ours (id integer)")
    url = url.replace("tableside@", "club@")
    fill_as_released(tmp_path, url)
    create_app(data=tmp_path, database=url).extensions["tableside"].close()
    assert "is kept in the tables" in tableside("restore", RELEASED, "--force", data=tmp_path, database=url)
    with closing(locate(tmp_path, url)) as stored:
        logs = [table for table in stored.db.get_tables() if table.endswith("entry")]
        assert len(logs) == 3
        assert len({stored.read(f"SELECT COUNT(*) FROM {table}")[0] for table in logs}) == 1
