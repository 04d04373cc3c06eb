"""Survivors are frozen, and frozen garbage cannot pile up."""

import gc
import weakref

import pytest

from tableside.server import collector


class Cycle:
    def __init__(self):
        self.itself = self


def outlived_a_second(its, long_work=False):
    """A weak reference to a cycle that became garbage just after the collector looked."""
    cycle = Cycle()
    its.each_second(long_work)
    return weakref.ref(cycle)


@pytest.fixture(autouse=True)
def blocks(monkeypatch):
    """The heap's size, which a test can append to."""
    sizes = [2_000_000]
    monkeypatch.setattr(collector.sys, "getallocatedblocks", lambda: sizes[-1])
    yield sizes
    gc.unfreeze()


@pytest.mark.parametrize("quiet", [True, False])
def test_frozen_garbage_is_swept_once_play_has_stopped_and_not_during_it(quiet):
    its = collector.Collector()
    garbage = outlived_a_second(its)
    for _ in range(60):
        if not quiet:
            its.note_change()
        its.each_second(False)
    assert (garbage() is None) == quiet


def test_a_server_that_is_never_quiet_is_swept_when_its_heap_grows(blocks):
    its = collector.Collector()
    garbage = outlived_a_second(its)
    blocks.append(10 * blocks[-1])
    its.each_second(False)
    assert garbage() is None


def test_long_work_that_never_ends_still_has_its_garbage_collected():
    its = collector.Collector()
    gc.disable()
    try:
        garbage = outlived_a_second(its, long_work=True)
        for _ in range(60):
            its.each_second(True)
    finally:
        gc.enable()
    assert garbage() is None


def test_what_a_search_is_working_on_is_not_frozen():
    its = collector.Collector()
    garbage = outlived_a_second(its, long_work=True)
    its.each_second(False)
    assert garbage() is None
