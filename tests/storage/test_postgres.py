from contextlib import closing

import psycopg
import pytest
from click.testing import CliRunner
from playhouse.migrations import Runner

from tableside import create_app
from tableside.cli import main
from tableside.storage.connection import StorageError
from tableside.storage.opening import MIGRATIONS, locate, migrate
from tests.support.client import Client
from tests.support.postgres import free_port
from tests.support.tables import unsolved


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_another_encoding_is_refused_at_the_start_but_can_be_backed_up(tmp_path, cluster, encoding):
    url = cluster.new_database()
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE only_{encoding.lower()} ENCODING {encoding} TEMPLATE template0")
    url = f"{url.rpartition('/')[0]}/only_{encoding.lower()}"
    with closing(locate(tmp_path, url)) as connection:
        Runner(connection.db, str(MIGRATIONS)).up("0001_first_tables")
    with pytest.raises(StorageError, match=f"the encoding {encoding}, and Tableside needs UTF8"):
        create_app(data=tmp_path, database=url)
    saved = CliRunner().invoke(main, ["backup", str(tmp_path / "saved.db"), "--database", url])
    assert saved.output.startswith("Saved 0 sessions")


def test_the_shells_client_encoding_does_not_limit_names(tmp_path, cluster, monkeypatch):
    monkeypatch.setenv("PGCLIENTENCODING", "LATIN1")
    app = create_app(data=tmp_path, database=cluster.new_database())
    with closing(app.extensions["tableside"]):
        assert unsolved(Client(app), title="日本").session["title"] == "日本"


@pytest.mark.parametrize(
    ("query", "variable", "timeouts"),
    [
        ("", None, ("2", "10000")),
        ("?connect_timeout=30&tcp_user_timeout=5000", None, ("30", "5000")),
        ("", "20", ("20", "10000")),
    ],
)
def test_the_owners_timeouts_come_before_ours(tmp_path, cluster, monkeypatch, query, variable, timeouts):
    if variable:
        monkeypatch.setenv("PGCONNECT_TIMEOUT", variable)
    with closing(migrate(locate(tmp_path, cluster.new_database() + query))) as connection:
        used = connection.db.connection().info.get_parameters()
    assert (used.get("connect_timeout", variable), used["tcp_user_timeout"]) == timeouts


def test_an_address_that_cannot_be_read_is_refused_without_its_password(tmp_path):
    with pytest.raises(StorageError, match="percent-encode") as refusal:
        create_app(data=tmp_path, database=f"postgresql://me:tuna%fish@127.0.0.1:{free_port()}/x")
    assert "tuna" not in str(refusal.value)
