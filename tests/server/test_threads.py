"""A lane's threads take waiting work in order, and turn away only work that has not begun."""

import asyncio
import threading
from functools import partial

import pytest

from tableside.core.errors import Unavailable
from tableside.server.threads import Threads
from tests.support.in_process import run_on_a_new_loop


def test_waiting_work_is_done_in_order_by_no_more_threads_than_the_lane_has():
    done = []

    def work(number):
        done.append((number, threading.get_ident()))
        return number

    async def crowd():
        lane = Threads("test", threads=1, longest_wait=60)
        return await asyncio.gather(*(lane.run(partial(work, number)) for number in range(50)))

    assert run_on_a_new_loop(crowd()) == [number for number, _ in done] == list(range(50))
    assert len({thread for _, thread in done}) == 1


def test_work_that_is_turned_away_never_runs_and_work_that_has_begun_is_answered():
    finish, ran = threading.Event(), []

    async def crowd():
        lane = Threads("test", threads=1, longest_wait=0.05)
        begun, waiting = (
            asyncio.create_task(lane.run(work)) for work in (finish.wait, lambda: ran.append(1))
        )
        with pytest.raises(Unavailable):
            await waiting
        finish.set()
        assert await begun
        assert await lane.run(lambda: "next") == "next"

    run_on_a_new_loop(crowd())
    assert ran == []
