"""The log on the stream: no item is lost or repeated."""

import json
from contextlib import contextmanager

import httpx

from tableside.translation import ENGLISH
from tableside.web.feed import Feed
from tests.support.client import Client
from tests.support.contract import validator_for
from tests.support.server import Server
from tests.support.tables import solver, unsolved


def parsed(lines):
    fields = {}
    for line in lines:
        name, _, value = line.partition(": ")
        fields[name] = value
        if name == "data":
            data = json.loads(value)
            assert fields["id"] == str(data["revision"])
            if fields["event"] == "log":
                validator_for({"$ref": "#/components/schemas/LogItem"}).validate(data)
            yield fields["event"], data


@contextmanager
def events(server, table, query="?log=true", last_id=None):
    headers = {"Authorization": f"Bearer {table.client.token}"}
    headers |= {} if last_id is None else {"Last-Event-ID": str(last_id)}
    url = f"{server.url}/api/v1/sessions/{table.id}/stream{query}"
    with httpx.stream("GET", url, headers=headers, timeout=60, trust_env=False) as response:
        yield parsed(response.iter_lines())


def items_until(stream, revision):
    """The log items that come before the Session reaches that revision."""
    items = []
    for event, data in stream:
        if event == "log":
            items.append(data)
        elif data["revision"] >= revision:
            return items
    raise AssertionError("the stream ended")


def logged(table, since):
    return table.get(f"/log?since={since}")["items"]


def test_new_items_come_only_to_a_stream_that_asks(server):
    table = solver(Client(server.url))
    start = table.session["revision"]
    with events(server, table) as asking, events(server, table, "", last_id=0) as plain:
        table.play("main error draw")
        assert items_until(asking, start + 3) == logged(table, start)
        assert items_until(plain, start + 3) == []
    assert [item["type"] for item in logged(table, start)] == ["card_played", "card_played", "card_drawn"]


def test_a_reconnect_goes_on_after_any_event(server):
    table = solver(Client(server.url))
    table.play("main error draw")
    last = table.session["revision"]
    for seen in range(last + 1):
        with events(server, table, "?log=true&since=1", last_id=seen) as stream:
            assert items_until(stream, last) == logged(table, seen)
    with events(server, table, "?log=true&since=1") as stream:
        assert items_until(stream, last) == logged(table, 1)
    with events(server, table, last_id=last + 50) as stream:  # As after a backup was restored.
        table.play("main")
        assert items_until(stream, last + 1) == logged(table, last)
    table.send("GET", "/stream?log=true", headers={"Last-Event-ID": "x"}).refused(422, "invalid_request")


def test_a_reader_that_skips_revisions_misses_no_item_and_sees_no_secret(shared_app):
    table = unsolved(Client(shared_app), "ab")
    live, start = shared_app.extensions["tableside"].sessions.get(table.id), table.session["revision"]
    feed = Feed(ENGLISH, log_after=start)
    table.display(1, 2)
    table.put("/chapters/1/notes/a", text="the slow clock")
    sent = feed.events(live.latest)
    table.display(0, 1)
    sent += feed.events(live.latest)
    assert [event for event, _ in parsed(sent.decode().splitlines())] == ["log", "log", "session"] * 2
    assert items_until(parsed(sent.decode().splitlines()), start + 5) == logged(table, start)
    assert b"slow clock" not in sent


def test_items_from_another_server_come_once_and_in_order(tmp_path, cluster):
    url = cluster.new_database()
    with Server(tmp_path / "1", "--database", url) as one, Server(tmp_path / "2", "--database", url) as other:
        table = solver(Client(one.url))
        phones, start = (table, table.through(Client(other.url))), table.session["revision"]
        with events(other, table) as stream:
            for turn, move in enumerate(["main", *["error", "draw"] * 4]):
                phones[turn % 3 == 0].play(move)
            items = items_until(stream, start + 5)
        with events(one, table, last_id=items[-1]["revision"]) as stream:
            items += items_until(stream, start + 9)
        assert items == logged(table, start)
