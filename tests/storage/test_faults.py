import errno
import hashlib
import shutil
import sqlite3
import sys
from contextlib import closing

import psutil
import psycopg
import pytest

from tableside import create_app, limits
from tableside.settings import SettingsError
from tableside.storage.connection import StorageError
from tableside.storage.opening import MIGRATIONS, locate, migrate
from tests.support.client import Client
from tests.support.server import Server, clean_environment
from tests.support.tables import solver

OWNER_KEY = "the-owners-own-key"
CARD = ("POST", "/rounds/1/cards", {"track": "main"})


def outsider(tmp_path, database):
    """Another program's connection to the database."""
    if database:
        return psycopg.connect(database, autocommit=True)
    return closing(sqlite3.connect(tmp_path / "tableside.db", isolation_level=None))


@pytest.mark.skipif(sys.platform != "linux", reason="changes another process's limit on file size")
def test_a_disk_that_takes_no_more_gets_503_and_play_goes_on_afterwards(running):
    table, server = solver(Client(running.url)), psutil.Process(running.process.pid)
    before, unlimited = table.session, server.rlimit(psutil.RLIMIT_FSIZE)
    server.rlimit(
        psutil.RLIMIT_FSIZE, ((running.data_dir / "tableside.db-wal").stat().st_size + 100, unlimited[1])
    )
    for _ in range(12):
        table.send(*CARD).refused(503, "storage_full")
    table.client.send("POST", "/sessions", {"game": "unsolved"}).refused(503, "storage_full")
    assert table.session == before
    server.rlimit(psutil.RLIMIT_FSIZE, unlimited)
    assert table.play("main main")["counted"] == 2
    running.kill()
    running.start()
    assert table.round["counted"] == 2


@pytest.mark.skipif(sys.platform != "linux", reason="changes another process's limit on file size")
def test_a_stopped_server_starts_on_a_full_disk_and_plays_on_once_there_is_room(running):
    table = solver(Client(running.url))
    before, unlimited = table.session, psutil.Process().rlimit(psutil.RLIMIT_FSIZE)
    running.stop()
    with Server(
        running.data_dir,
        env=clean_environment(PYTHONDONTWRITEBYTECODE="1"),
        preexec_fn=lambda: psutil.Process().rlimit(psutil.RLIMIT_FSIZE, (2000, unlimited[1])),
    ) as server:
        table = table.through(Client(server.url))
        table.send(*CARD).refused(503, "storage_full")
        assert table.session == before
        assert "The disk is full" in server.output()
        psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_FSIZE, unlimited)
        table.play("main main")
    running.start()
    assert table.through(Client(running.url)).round["counted"] == 2


def test_a_disk_with_no_room_for_a_new_file_is_named_as_the_cause(tmp_path, monkeypatch):
    def no_room(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    table = solver(Client(create_app(data=tmp_path)))
    monkeypatch.setattr("tempfile.TemporaryFile", no_room)
    assert table.through(Client(create_app(data=tmp_path))).session == table.session
    monkeypatch.setattr("pathlib.Path.mkdir", no_room)
    with pytest.raises(SettingsError, match="Free some space"):
        create_app(data=tmp_path / "new")


def test_a_full_database_gets_503(tmp_path):
    app = create_app(data=tmp_path)
    table = solver(Client(app))
    app.extensions["tableside"].store.connection.run("PRAGMA max_page_count = 1")
    table.send("PUT", "/rounds/1/secret", {"rule": "x" * 10_000}).refused(503, "storage_full")
    assert not table.round["has_rule"]


def test_a_locked_database_gets_503_while_reading_goes_on(open_app, tmp_path, database, monkeypatch):
    monkeypatch.setattr(limits, "LOCK_SECONDS", 0.1)
    table = solver(Client(open_app()))
    with outsider(tmp_path, database) as db:
        db.execute("BEGIN; LOCK entry IN EXCLUSIVE MODE" if database else "BEGIN IMMEDIATE")
        reply = table.send(*CARD)
        assert (reply.refused(503, "storage_busy")["status"], reply.headers["Retry-After"]) == (503, "1")
        assert table.round["counted"] == 0
    assert table.play("main")["counted"] == 1


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entry SET body = 'not json' WHERE revision = 2",
        "UPDATE entry SET body = replace(body, 'RoundStarted', 'FromTheFuture')",
        "DELETE FROM entry WHERE revision = 2",
        "DELETE FROM entry WHERE revision = 1",
    ],
)
def test_one_unreadable_session_does_not_take_down_the_others(open_app, tmp_path, database, damage):
    broken = solver(Client(open_app()), rule="odd")
    with outsider(tmp_path, database) as db:
        db.execute(damage)
    client = Client(open_app(owner_key=OWNER_KEY))
    broken.through(client).send("GET").refused(503, "session_unreadable")
    assert solver(client).play("main")["counted"] == 1
    owner = client.using(OWNER_KEY)
    assert [item["readable"] for item in owner.get("/sessions")["items"]] == [True, False]
    assert owner.send("DELETE", f"/sessions/{broken.id}").status == 204


def test_a_database_from_a_newer_version_is_refused_untouched(open_app, tmp_path, database):
    open_app().extensions["tableside"].close()
    with outsider(tmp_path, database) as db:
        db.execute("INSERT INTO schema_migration (name, applied) VALUES ('0999_later', '2030-01-01')")

    def files():
        return {file.name: hashlib.sha256(file.read_bytes()).digest() for file in tmp_path.iterdir()}

    before = files()
    with pytest.raises(StorageError, match="newer Tableside"):
        open_app()
    assert files() == before


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    (tmp_path / "tableside.db").write_text("a shopping list " * 100)
    with pytest.raises(StorageError, match="not a database"):
        create_app(data=tmp_path)
    assert (tmp_path / "tableside.db").read_text() == "a shopping list " * 100


@pytest.mark.parametrize("fails", [False, True])
def test_a_migration_backs_up_first_and_is_all_or_nothing(open_app, tmp_path, database, fails):
    table = solver(Client(open_app()))
    steps = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    script = "def up(migrator, db):\n    db.execute_sql('DELETE FROM token')\n"
    (steps / "0999_later.py").write_text(script + "    db.execute_sql('NONSENSE')\n" * fails)
    with closing(locate(tmp_path, database)) as connection:
        if fails:
            with pytest.raises(StorageError, match="syntax error"):
                migrate(connection, steps)
        else:
            migrate(connection, steps)
        assert table.send("GET").status == (200 if fails else 401)
        if database and fails:
            return  # The copy was part of the transaction.
        if database:
            ((schema,),) = connection.read(
                "SELECT nspname FROM pg_namespace WHERE nspname ~ 'before_upgrade'"
            )
            kept = connection.read(f"SELECT device FROM {schema}.token")
        else:
            with closing(sqlite3.connect(next(tmp_path.glob("*before-upgrade*.db")))) as copy:
                kept = copy.execute("SELECT device FROM token").fetchall()
    assert kept == [(table.device,)]


def test_sqlite_syncs_every_commit(tmp_path):
    read = create_app(data=tmp_path).extensions["tableside"].store.connection.read
    assert (read("PRAGMA synchronous"), read("PRAGMA journal_mode")) == ([(2,)], [("wal",)])
    assert read("PRAGMA fullfsync") == [(1,)]  # Without it, macOS stops at the drive's cache.
