"""No text can take the server's memory, or hold up another table."""

import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import psutil
import pytest

from tableside.games.solver.referee import read_rule
from tableside.games.solver.referee.logic.budget import TooComplex
from tableside.games.solver.referee.reader.reading import MAX_LENGTH
from tableside.games.solver.rules.decks import STANDARD_52
from tests.games.solver.referee.hostile_texts import KNOWN, hostile_texts
from tests.support.client import Client
from tests.support.server import Server, clean_environment
from tests.support.tables import solver

SPARE_MEMORY = 200 * 2**20


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can cap another process's memory.")
def test_hostile_texts_get_a_reading_or_a_refusal_while_another_table_plays(tmp_path):
    texts = [*KNOWN, *islice(hostile_texts(seed=0), 30)]
    assert max(map(len, texts)) == MAX_LENGTH
    # Each thread would otherwise reserve an arena of its own, which the cap counts.
    with Server(tmp_path, env=clean_environment(MALLOC_ARENA_MAX="1")) as server:
        table, reader = solver(Client(server.url)), Client(server.url)

        def send(text):
            return reader.send("POST", "/rules/readings", {"deck": "standard-52", "rule": text})

        send("no spades").ok()
        process = psutil.Process(server.process.pid)
        process.rlimit(psutil.RLIMIT_AS, (process.memory_info().vms + SPARE_MEMORY,) * 2)
        with ThreadPoolExecutor(1) as thread:
            for text in texts:
                answer = thread.submit(send, text)
                table.play("main")
                table.undo()
                reply = answer.result()
                refused = reply.status == 422 and reply.body["code"].startswith("rule_")
                assert reply.status == 200 or refused, (text, reply.body)


@pytest.mark.parametrize("text", ["It is forbidden to play a spade.", *KNOWN[:3]], ids=range(4))
def test_reading_stops_whenever_it_is_told(text):
    for patience in (0, 5, 20):
        answers = iter([False] * patience + [True] * 9)
        with pytest.raises(TooComplex):
            read_rule(STANDARD_52, text, answers.__next__)
