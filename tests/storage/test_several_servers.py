from concurrent.futures import ThreadPoolExecutor

import pytest

from tableside import create_app
from tableside.storage.connection import StorageError
from tests.support.client import Client
from tests.support.postgres import free_port
from tests.support.server import Server
from tests.support.streams import following
from tests.support.tables import solver


@pytest.fixture
def servers(tmp_path, cluster):
    """Two servers, started at the same moment on one empty database."""
    url = cluster.new_database()
    pair = [Server(tmp_path / name, "--database", url) for name in ("one", "other")]
    try:
        with ThreadPoolExecutor() as pool:
            yield list(pool.map(Server.start, pair))
    finally:
        for server in pair:
            server.kill()


def test_what_happens_on_one_server_reaches_the_streams_of_another(servers):
    one, other = servers
    ana = solver(Client(one.url))
    ben = ana.join("Ben")
    with following(other, ana) as hosts, following(other, ben) as bens:
        assert hosts.next() == bens.next()
        ana.play("main")
        assert hosts.next() == bens.next() == ana.session
        ana.send("DELETE", f"/devices/{ben.device}").ok()
        assert (bens.next(), hosts.next()) == (None, ana.session)
        ana.send("DELETE").ok()
        assert hosts.next() is None


def test_two_servers_that_race_at_the_same_tables_save_each_move_once(servers):
    tables = [solver(Client(servers[0].url)) for _ in range(3)]
    start = tables[0].session["revision"]

    def retitle(table, server):
        phone = table.through(Client(server.url))
        return [phone.patch("", title=f"{server.port} {n}")["revision"] for n in range(20)]

    with ThreadPoolExecutor(6) as pool:
        races = [[pool.submit(retitle, table, server) for server in servers] for table in tables]
    for table, (one, other) in zip(tables, races, strict=True):
        assert sorted(one.result() + other.result()) == list(range(start + 1, start + 41))
        assert table.session == table.through(Client(servers[1].url)).session


def test_play_and_updates_recover_after_a_database_restart(servers, cluster):
    one, other = servers
    table = solver(Client(one.url))
    with following(other, table) as stream:
        stream.next()
        cluster.stop()
        try:
            table.send("POST", "/rounds/1/cards", {"track": "main"}).refused(503, "storage_unavailable")
        finally:
            cluster.start()
        for move in ["main", *["main", "draw"] * 6]:  # Enough to meet every thread's dead connection.
            table.play(move)
            assert stream.next() == table.session


def test_an_unreachable_database_is_one_line_without_its_password(tmp_path):
    with pytest.raises(StorageError, match="Cannot open the PostgreSQL database") as refusal:
        create_app(data=tmp_path, database=f"postgresql://me:swordfish@127.0.0.1:{free_port()}/x")
    assert "swordfish" not in str(refusal.value)
    assert "\n" not in str(refusal.value)
