"""Moves that wait are saved in one commit, and nobody hears of one before that."""

import asyncio
import threading
from contextlib import asynccontextmanager

import httpx
import psycopg
import pytest

from tableside.games.solver import referee
from tableside.server.gateway import Gateway
from tableside.storage.connection import unavailable
from tests.support.client import Client
from tests.support.in_process import run_on_a_new_loop
from tests.support.tables import solver

CARD, DRAW = ("/rounds/1/cards", {"track": "main"}), ("/rounds/1/actions", {"type": "draw"})


class Hall:
    """The gateway in process, with a disk that can be stalled so that moves pile up behind it."""

    def __init__(self, app):
        self.client, self.services = Client(app), app.extensions["tableside"]
        self.batches, self.heard, self.fault = [], [], None
        self._disk = threading.Semaphore(0)
        self._stalled = False
        self._http = httpx.AsyncClient(
            transport=httpx.ASGITransport(Gateway(app)), base_url="http://localhost"
        )
        self._append_all = self.services.store.connection.append_all
        self.services.store.connection.append_all = self._append
        self.services.sessions.listeners.append(lambda id, _: self.heard.append(id))
        self._first = self.table()

    def table(self, **options):
        return solver(self.client, **options)

    def _append(self, entries):
        self.batches.append(len(entries))
        if self._stalled:
            self._stalled = False
            assert self._disk.acquire(timeout=60)
        elif self.fault:
            raise self.fault
        return self._append_all(entries)

    def send(self, table, path, body, key=None):
        headers = {
            "Authorization": f"Bearer {table.client.token}",
            **({"Idempotency-Key": key} if key else {}),
        }
        return asyncio.create_task(
            self._http.post(f"/api/v1/sessions/{table.id}{path}", json=body, headers=headers)
        )

    @asynccontextmanager
    async def stalled(self):
        """What is sent inside waits for another table's commit, and so goes into one batch."""
        self._stalled = True
        first = self.send(self._first, "/players", {"name": f"Guest {len(self.batches)}"})
        while self._stalled:
            await asyncio.sleep(0.001)
        self.heard.clear()
        try:
            yield
            await settle()
        finally:
            self._disk.release()
        assert (await first).status_code == 201


async def settle():
    for _ in range(20):
        await asyncio.sleep(0)


async def statuses(replies):
    return [reply.status_code for reply in await asyncio.gather(*replies)]


@pytest.fixture
def hall(open_app, monkeypatch):
    monkeypatch.setattr("tableside.sessions.services.last_seen._SHARE_SECONDS", 3600)
    return Hall(open_app())


def test_a_batch_takes_as_many_statements_as_one_move(hall, monkeypatch):
    db, statements = hall.services.store.connection.db, []
    execute = db.execute_sql
    monkeypatch.setattr(db, "execute_sql", lambda *query: statements.append(query) or execute(*query))

    async def cost(tables):
        statements.clear()
        async with hall.stalled():
            replies = [hall.send(table, *CARD) for table in tables]
        assert await statuses(replies) == [201] * len(tables)
        return len(statements)

    async def play(few, many):
        assert await cost(few) == await cost(many) <= 4

    tables = [hall.table() for _ in range(13)]
    run_on_a_new_loop(play(tables[:1], tables[1:]))
    assert hall.batches == [1, 1, 1, 12]
    assert [table.round["counted"] for table in tables] == [1] * 13


def test_nobody_sees_a_move_before_it_is_saved(hall):
    table = hall.table()
    before = table.session

    async def play():
        async with hall.stalled():
            reply = hall.send(table, *CARD)
            await settle()
            assert (reply.done(), hall.heard, table.session) == (False, [], before)
        assert (await reply).json() == table.session != before
        assert table.id in hall.heard

    run_on_a_new_loop(play())
    assert hall.batches == [1, 1]


def test_a_failed_commit_refuses_all_of_its_moves_and_leaves_no_trace(hall):
    tables = [hall.table() for _ in range(3)]
    before = [table.session for table in tables]

    async def play():
        hall.fault = unavailable("database or disk is full")
        async with hall.stalled():
            replies = [hall.send(table, *CARD, key="again") for table in tables]
        assert [reply.json()["code"] for reply in await asyncio.gather(*replies)] == ["storage_full"] * 3
        assert [table.session for table in tables] == before
        assert not {table.id for table in tables} & set(hall.heard)
        hall.fault = None
        assert await statuses(hall.send(table, *CARD, key="again") for table in tables) == [201] * 3

    run_on_a_new_loop(play())
    assert hall.batches[1] == 3
    assert [table.round["counted"] for table in tables] == [1] * 3


def test_one_bad_move_spoils_no_other_even_if_the_cache_is_behind(hall, open_app):
    other_server = Client(open_app())
    good, illegal, deleted, overtaken, now_legal, dropped = (hall.table() for _ in range(6))
    guest = dropped.join("Ben")
    hall.services.sessions.listeners.clear()
    deleted.through(other_server).send("DELETE").ok()
    overtaken.through(other_server).play("main")
    now_legal.through(other_server).play("main main")
    dropped.through(other_server).send("DELETE", f"/devices/{guest.device}").ok()
    moves = (
        (good, CARD),
        (illegal, DRAW),
        (deleted, CARD),
        (overtaken, CARD),
        (now_legal, DRAW),
        (guest, CARD),
    )

    async def play():
        async with hall.stalled():
            replies = [hall.send(table, *move) for table, move in moves]
        assert await statuses(replies) == [201, 409, 404, 201, 200, 401]

    run_on_a_new_loop(play())
    assert hall.batches == [1, 4]
    for table, cards in ((good, 1), (illegal, 0), (overtaken, 2), (now_legal, 2), (dropped, 0)):
        assert table.session == table.through(other_server).session
        assert table.round["counted"] == cards


@pytest.mark.parametrize(("second_key", "cards"), [("one", 1), ("two", 2)])
def test_a_second_move_at_one_table_is_judged_after_the_first(hall, second_key, cards):
    table = hall.table()

    async def play():
        async with hall.stalled():
            replies = [hall.send(table, *CARD, key=key) for key in ("one", second_key)]
        assert await statuses(replies) == [201, 201]

    run_on_a_new_loop(play())
    assert table.round["counted"] == cards


def test_a_move_that_needs_the_referee_holds_up_no_other(hall, monkeypatch):
    assisted, plain = hall.table(referee="assisted", rule="red"), hall.table()
    assisted.play("AH")
    asked, judged, accepts = threading.Event(), threading.Event(), referee.accepts

    def slowly(*question):
        asked.set()
        assert judged.wait(20)
        return accepts(*question)

    monkeypatch.setattr(referee, "accepts", slowly)

    async def play():
        slow = hall.send(assisted, "/rounds/1/cards", {"card": "2H"})
        assert await asyncio.to_thread(asked.wait, 20)
        assert await statuses([hall.send(plain, *CARD)]) == [201]
        assert not slow.done()
        judged.set()
        assert await statuses([slow]) == [201]

    run_on_a_new_loop(play())


@pytest.mark.parametrize("database_kind", ["postgresql"])
def test_a_table_that_another_server_has_locked_holds_up_no_other(hall, database):
    locked, free = hall.table(), hall.table()

    async def play():
        with psycopg.connect(database) as other:
            other.execute(
                "INSERT INTO entry VALUES (%s, %s, '')", (locked.id, locked.session["revision"] + 1)
            )
            async with hall.stalled():
                replies = [hall.send(table, *CARD) for table in (locked, free)]
            assert await statuses(replies[1:]) == [201]
            assert not replies[0].done()
            other.rollback()
        assert await statuses(replies) == [201, 201]

    run_on_a_new_loop(play())
    assert hall.batches == [1, 2]
