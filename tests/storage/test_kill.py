"""SIGKILL during concurrent play. `KILLS=100 pytest tests/storage/test_kill.py` is the long run."""

import os
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import httpx
import pytest

from tests.support.client import Client
from tests.support.server import Server
from tests.support.tables import game_state, solver

pytestmark = pytest.mark.long

KILLS = int(os.environ.get("KILLS", "4"))
TABLES = 4


class Player:
    """Plays at random, and remembers what was acknowledged and what was left hanging."""

    def __init__(self, client, seed):
        self.table = solver(client, 4, start=False)
        self.random = random.Random(seed)
        self.acknowledged = self.table.session
        self.hanging = None
        self.landed_unanswered = 0

    def play_until_the_server_dies(self, moved):
        try:
            for _ in range(5000):
                action = self.random.choice(
                    [action for action in self.acknowledged["actions"] if action["enabled"]]
                )
                request = action["method"], action["path"], action["body"]
                if self.acknowledged["undo"] and self.random.random() < 0.1:
                    request = "POST", f"/sessions/{self.table.id}/undo", None
                self.hanging = (
                    request,
                    {"Idempotency-Key": uuid4().hex, "Based-On-Revision": str(self.acknowledged["revision"])},
                )
                self.acknowledged = self.send_hanging()
                moved.release()
        except httpx.TransportError:
            return
        pytest.fail("the server was never killed")

    def send_hanging(self):
        request, headers = self.hanging
        return self.table.client.send(*request, headers=headers).ok()

    def check_after_restart(self):
        before, found = self.acknowledged, self.table.session
        self.acknowledged = self.send_hanging()
        # The write in flight is wholly there or wholly absent, and sending it again makes it count once.
        assert found in (before, self.acknowledged)
        assert self.acknowledged["revision"] == before["revision"] + 1
        self.landed_unanswered += found != before
        if not self.hanging[0][1].endswith("undo"):
            assert game_state(self.table.undo()) == game_state(before)
            self.acknowledged = self.table.redo()


@pytest.mark.timeout(60 + 20 * KILLS)
def test_no_acknowledged_write_is_lost_and_none_is_half_applied(tmp_path, database):
    chance = random.Random(1)
    with (
        Server(tmp_path, *(["--database", database] if database else [])) as server,
        ThreadPoolExecutor(TABLES) as pool,
    ):
        players = [Player(Client(server.url), seed) for seed in range(TABLES)]
        for _ in range(KILLS):
            moved = threading.Semaphore(0)
            playing = [pool.submit(player.play_until_the_server_dies, moved) for player in players]
            assert all(moved.acquire(timeout=30) for _ in range(chance.randrange(5, 80)))
            threading.Event().wait(chance.random() / 200)
            server.kill()
            for game in playing:
                game.result()
            server.start()
            for player in players:
                player.check_after_restart()
    writes = sum(player.acknowledged["revision"] for player in players)
    unanswered = sum(player.landed_unanswered for player in players)
    print(f"{KILLS} kills, {writes} writes, {unanswered} of them saved but never answered")
