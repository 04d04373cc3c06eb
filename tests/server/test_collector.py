"""Survivors are frozen, and frozen garbage never stays for good."""

import gc
import weakref
from itertools import count

import pytest

from tableside.server import collector


class Cycle:
    def __init__(self):
        self.itself = self


def outlived_a_second(its):
    """A weak reference to a cycle that became garbage just after the collector looked."""
    cycle = Cycle()
    its.each_second()
    return weakref.ref(cycle)


def wait(its, seconds):
    for _ in range(seconds):
        its.each_second()


@pytest.fixture(autouse=True)
def blocks(monkeypatch):
    """The heap's size, which a test can append to."""
    sizes = [2_000_000]
    monkeypatch.setattr(collector.sys, "getallocatedblocks", lambda: sizes[-1])
    yield sizes
    gc.unfreeze()


def never_quiet(long_work=lambda: False):
    return collector.Collector(count().__next__, long_work)


def test_frozen_garbage_is_swept_once_play_has_stopped():
    moves = []
    its = collector.Collector(lambda: len(moves), lambda: False)
    moves.append("a move")
    garbage = outlived_a_second(its)
    wait(its, 29)
    assert garbage() is not None
    wait(its, 1)
    assert garbage() is None


def test_a_server_that_is_never_quiet_is_swept_when_its_heap_has_doubled(blocks):
    its = never_quiet()
    garbage = outlived_a_second(its)
    blocks.append(3_900_000)
    wait(its, 1)
    assert garbage() is not None
    blocks.append(4_100_000)
    wait(its, 1)
    assert garbage() is None


def test_a_server_that_is_never_quiet_is_swept_each_hour():
    its = never_quiet()
    garbage = outlived_a_second(its)
    wait(its, 3598)
    assert garbage() is not None
    wait(its, 1)
    assert garbage() is None


def test_what_a_search_is_working_on_is_not_frozen():
    its = never_quiet(iter([True, False]).__next__)
    garbage = outlived_a_second(its)
    wait(its, 1)
    assert garbage() is None
