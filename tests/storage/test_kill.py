"""SIGKILL and a full disk during concurrent play.

`KILLS=100 pytest tests/storage/test_kill.py` is the long run.
"""

import os
import random
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from uuid import uuid4

import httpx
import psutil
import psycopg
import pytest

from tests.support.client import Client
from tests.support.server import Server
from tests.support.streams import following
from tests.support.tables import game_state, solver

pytestmark = pytest.mark.long

KILLS = int(os.environ.get("KILLS", "4"))
TABLES = 10
# The cluster's disk is shared with other tests, so PostgreSQL only raises a full disk's error at each commit.
COMMITS_FIND_NO_ROOM = """
    CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN RAISE disk_full USING MESSAGE = 'could not extend file: No space left on device'; END $$;
    CREATE CONSTRAINT TRIGGER no_room AFTER INSERT ON entry INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION no_room()
"""


class Player:
    """Plays at random, and remembers what was acknowledged and what was left hanging."""

    def __init__(self, client, seed):
        self.table = solver(client, 4, start=False)
        self.random = random.Random(seed)
        self.acknowledged = self.table.session
        self.hanging = None
        self.streamed = None
        self.landed_unanswered = 0

    def play_until_cut_off(self, moved):
        """Returns the first refusal, or None if the server died."""
        for _ in range(5000):
            action = self.random.choice([one for one in self.acknowledged["actions"] if one["enabled"]])
            request = action["method"], action["path"], action["body"]
            if self.acknowledged["undo"] and self.random.random() < 0.1:
                request = "POST", f"/sessions/{self.table.id}/undo", None
            based_on = str(self.acknowledged["revision"])
            self.hanging = request, {"Idempotency-Key": uuid4().hex, "Based-On-Revision": based_on}
            try:
                reply = self.send_hanging()
            except httpx.TransportError:
                return None
            if reply.status >= 300:
                return reply
            self.acknowledged = reply.body
            moved.release()
        pytest.fail("play was never cut off")

    def watch_until_the_server_dies(self, stream):
        with suppress(OSError, HTTPException, ValueError), stream as events:  # It may die in mid-event.
            while session := events.next():
                self.streamed = session

    def send_hanging(self):
        request, headers = self.hanging
        return self.table.client.send(*request, headers=headers)

    def check_after_restart(self):
        before, found = self.acknowledged, self.table.session
        assert (
            self.streamed is None or self.streamed["revision"] < found["revision"] or self.streamed == found
        )
        self.acknowledged = self.send_hanging().ok()
        # The write in flight is wholly there or wholly absent, and sending it again makes it count once.
        assert found in (before, self.acknowledged)
        assert self.acknowledged["revision"] == before["revision"] + 1
        self.landed_unanswered += found != before
        if not self.hanging[0][1].endswith("undo"):
            assert game_state(self.table.undo()) == game_state(before)
            self.acknowledged = self.table.redo()


def play_until(cut_off, server, pool, players, chance):
    """All tables play, each with a stream open. Returns what ended each one's play."""
    moved = threading.Semaphore(0)
    watching = [pool.submit(one.watch_until_the_server_dies, following(server, one.table)) for one in players]
    playing = [pool.submit(player.play_until_cut_off, moved) for player in players]
    assert all(moved.acquire(timeout=30) for _ in range(chance.randrange(5, 80)))
    threading.Event().wait(chance.random() / 200)
    cut_off()
    return [game.result() for game in playing], watching


@pytest.mark.timeout(60 + 20 * KILLS)
def test_no_write_that_was_answered_or_streamed_is_lost_and_none_is_half_applied(tmp_path, database):
    chance = random.Random(1)
    with (
        ThreadPoolExecutor(2 * TABLES) as pool,
        Server(tmp_path, *(["--database", database] if database else [])) as server,
    ):
        players = [Player(Client(server.url), seed) for seed in range(TABLES)]
        for _ in range(KILLS):
            refusals, watching = play_until(server.kill, server, pool, players, chance)
            assert refusals == [None] * TABLES
            for stream in watching:
                stream.result()
            server.start()
            for player in players:
                player.check_after_restart()
    writes = sum(player.acknowledged["revision"] for player in players)
    unanswered = sum(player.landed_unanswered for player in players)
    print(f"{KILLS} kills, {writes} writes, {unanswered} of them saved but never answered")


@pytest.mark.skipif(sys.platform != "linux", reason="changes another process's limit on file size")
def test_a_move_that_a_full_disk_refused_is_seen_nowhere(tmp_path, database):
    with (
        ThreadPoolExecutor(2 * TABLES) as pool,
        Server(tmp_path, *(["--database", database] if database else [])) as server,
    ):
        players = [Player(Client(server.url), seed) for seed in range(TABLES)]

        def in_postgres(statements):
            with psycopg.connect(database, autocommit=True) as connection:
                connection.execute(statements)

        def fill_the_disk():
            if database:
                in_postgres(COMMITS_FIND_NO_ROOM)
                return
            room = (tmp_path / "tableside.db-wal").stat().st_size + 50_000
            psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_FSIZE, (room, room))

        refusals, watching = play_until(fill_the_disk, server, pool, players, random.Random(1))
        for player, refusal in zip(players, refusals, strict=True):
            refusal.refused(503, "storage_full")
            assert player.table.session == player.acknowledged
        server.kill()
        for stream in watching:
            stream.result()
        if database:
            in_postgres("DROP FUNCTION no_room CASCADE")
        server.start()
        for player in players:
            player.check_after_restart()
            assert not player.landed_unanswered
