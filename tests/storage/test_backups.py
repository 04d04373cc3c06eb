import threading
from pathlib import Path

import pytest
from click.testing import CliRunner

from tableside import create_app
from tableside.cli import main
from tests.support.client import Client
from tests.support.command import tableside
from tests.support.server import Server
from tests.support.tables import solver, unsolved


@pytest.fixture
def backup(tmp_path_factory):
    """A backup file, and the table that is in it."""
    data = tmp_path_factory.mktemp("source")
    table = solver(Client(create_app(data=data)), rule="odd")
    tableside("backup", data / "saved.db", data=data)
    return data / "saved.db", table


def test_sessions_lists_each_on_a_line_with_no_secret(open_app, tmp_path, database):
    client = Client(open_app())
    assert tableside("sessions", data=tmp_path, database=database) == "There are no sessions yet.\n"
    first, second = solver(client, rule="zebra"), unsolved(client, title="two\nlines\x1b[2J")
    output = tableside("sessions", data=tmp_path, database=database)
    assert [line.split("\t")[0] for line in output.splitlines()] == [second.id, first.id]
    assert "two lines [2J\tAna, Ben\tRound 1 of 18" in output
    assert "zebra" not in output


@pytest.mark.parametrize("options", [["--data={}"], ["--data", "{}"]])
def test_options_may_come_before_the_command(backup, options):
    file, table = backup
    assert (
        table.id in CliRunner().invoke(main, [*(o.format(file.parent) for o in options), "sessions"]).output
    )


def test_a_backup_taken_during_play_is_whole(open_app, tmp_path, database):
    table, done = solver(Client(open_app()), rule="odd"), threading.Event()
    table.play("main")
    states = [table.session]

    def play():
        while not done.is_set() and len(states) < 5000:
            states.extend([table.undo(), table.redo()])

    player = threading.Thread(target=play)
    player.start()
    try:
        assert "Saved 1 session" in tableside(
            "backup", tmp_path / "saved.db", data=tmp_path, database=database
        )
    finally:
        done.set()
        player.join()
    tableside("restore", tmp_path / "saved.db", data=tmp_path / "new")
    restored = table.through(Client(create_app(data=tmp_path / "new")))
    assert restored.session in states
    assert restored.get("/rounds/1/secret")["rule"] == "odd"


def test_restore_overwrites_only_when_told_to_and_keeps_what_was_there(open_app, tmp_path, database, backup):
    (file, saved), app = backup, open_app()
    present = solver(Client(app))
    assert "--force" in tableside("restore", file, data=tmp_path, database=database, fails=True)
    assert present.session["revision"] == 2
    app.extensions["tableside"].close()
    assert "is kept in" in tableside("restore", file, "--force", data=tmp_path, database=database)
    client = Client(open_app())
    assert saved.through(client).session == saved.session
    present.through(client).send("GET").refused(404, "session_not_found")
    assert solver(client).join("Ben").session["revision"] == 4
    if not database:
        tableside("restore", next(tmp_path.glob("*before-restore*.db")), data=tmp_path / "back")
        assert present.id in tableside("sessions", data=tmp_path / "back")


def test_restore_refuses_while_a_server_runs_even_with_no_game_yet(tmp_path, database, backup):
    storage = {"data": tmp_path, "database": database}
    with Server(tmp_path, *(["--database", database] if database else [])) as server:
        assert "Stop it" in tableside("restore", backup[0], "--force", **storage, fails=True)
        assert solver(Client(server.url)).play("main")["counted"] == 1
    assert "Restored 1 session." in tableside("restore", backup[0], "--force", **storage)


def test_restore_refuses_under_a_wsgi_server_too(open_app, tmp_path, database, backup):
    table = solver(Client(open_app()))
    assert "Stop it" in tableside(
        "restore", backup[0], "--force", data=tmp_path, database=database, fails=True
    )
    assert table.play("main")["counted"] == 1


def test_restoring_an_older_backup_promises_no_copy_in_a_temporary_folder(tmp_path, caplog):
    older = Path(__file__).parents[1] / "frozen" / "format-1" / "tableside.db"
    output = tableside("restore", older, data=tmp_path)
    assert "Restored" in output
    assert "is kept" not in output + caplog.text


def test_restore_replaces_a_damaged_database(tmp_path, backup):
    (tmp_path / "tableside.db").write_text("damaged " * 1000)
    tableside("restore", backup[0], data=tmp_path, fails=True)
    tableside("restore", backup[0], "--force", data=tmp_path)
    assert backup[1].id in tableside("sessions", data=tmp_path)


@pytest.mark.parametrize(
    "damage", [lambda whole: b"", lambda whole: b"{}" * 999, lambda whole: whole[: len(whole) // 2]]
)
def test_a_broken_backup_changes_nothing(tmp_path, backup, damage):
    table = solver(Client(create_app(data=tmp_path)))
    (tmp_path / "broken.db").write_bytes(damage(backup[0].read_bytes()))
    assert "broken.db" in tableside("restore", tmp_path / "broken.db", "--force", data=tmp_path, fails=True)
    assert table.id in tableside("sessions", data=tmp_path)


def test_backup_never_replaces_a_file_unasked_or_backs_up_nothing(tmp_path, backup):
    file, data = backup[0], backup[0].parent
    assert "already exists" in tableside("backup", file, data=data, fails=True)
    assert "database itself" in tableside("backup", data / "tableside.db", "--force", data=data, fails=True)
    assert "no database" in tableside("backup", tmp_path / "x.db", data=tmp_path / "slip", fails=True)
    assert "Cannot write" in tableside("backup", tmp_path / "no" / "x.db", data=data, fails=True)
    assert "Saved 1 session" in tableside("backup", file, "--force", data=data)
