"""Survivors are frozen, and frozen garbage never stays for good."""

import gc
import weakref
from itertools import chain, count, repeat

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


@pytest.fixture(autouse=True)
def blocks(monkeypatch):
    """The heap's size, which a test can append to."""
    sizes = [2_000_000]
    monkeypatch.setattr(collector.sys, "getallocatedblocks", lambda: sizes[-1])
    yield sizes
    gc.unfreeze()


@pytest.mark.parametrize("quiet", [True, False])
def test_frozen_garbage_is_swept_in_the_end_whether_or_not_play_stops(quiet):
    its = collector.Collector((chain([0], repeat(1)) if quiet else count()).__next__, lambda: False)
    garbage = outlived_a_second(its)
    for _ in range(60 if quiet else 4000):
        its.each_second()
    assert garbage() is None


def test_a_server_that_is_never_quiet_is_swept_when_its_heap_grows(blocks):
    its = collector.Collector(count().__next__, lambda: False)
    garbage = outlived_a_second(its)
    blocks.append(10 * blocks[-1])
    its.each_second()
    assert garbage() is None


def test_what_a_search_is_working_on_is_not_frozen():
    its = collector.Collector(count().__next__, iter([True, False]).__next__)
    garbage = outlived_a_second(its)
    its.each_second()
    assert garbage() is None
