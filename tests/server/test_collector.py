"""Frozen garbage is swept when play stops, or when there is much of it."""

import gc
import weakref

import pytest

from tableside.server import collector


class Cycle:
    def __init__(self):
        self.itself = self


def frozen_garbage():
    cycle = Cycle()
    collector.freeze_survivors("stop", {"generation": 2})
    return weakref.ref(cycle)


@pytest.fixture(autouse=True)
def thawed():
    yield
    gc.unfreeze()


def test_a_sweep_waits_until_play_has_stopped():
    moves = []
    sweeper = collector.Sweeper(lambda: len(moves))
    garbage = frozen_garbage()
    moves.append("a move")
    sweeper.look()
    gc.collect()
    assert garbage() is not None
    sweeper.look()
    assert garbage() is None


def test_a_server_that_is_never_quiet_is_swept_when_its_heap_has_doubled(monkeypatch):
    blocks, moves = [2_000_000], iter(range(9))
    monkeypatch.setattr(collector.sys, "getallocatedblocks", lambda: blocks[-1])
    sweeper = collector.Sweeper(lambda: next(moves))
    garbage = frozen_garbage()
    blocks.append(3_900_000)
    sweeper.look()
    assert garbage() is not None
    blocks.append(4_100_000)
    sweeper.look()
    assert garbage() is None
