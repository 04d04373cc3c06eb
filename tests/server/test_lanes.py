"""A lane's threads take waiting work in order, and turn away only work that has not begun."""

import asyncio
import threading
from functools import partial

import pytest

from tableside.core.errors import Unavailable
from tableside.server.lanes import Threads


def test_waiting_work_is_done_in_order_by_no_more_threads_than_the_lane_has():
    done = []

    def work(number):
        done.append((number, threading.get_ident()))
        return number

    async def crowd():
        lane = Threads("test", threads=1, longest_wait=60)
        return await asyncio.gather(*(lane.run(partial(work, number)) for number in range(50)))

    assert asyncio.run(crowd()) == [number for number, _ in done] == list(range(50))
    assert len({thread for _, thread in done}) == 1


def test_work_that_is_turned_away_never_runs_and_work_that_has_begun_is_answered():
    first, second, begun, ran = threading.Event(), threading.Event(), threading.Event(), []

    def slow():
        begun.set()
        return second.wait(60)

    async def crowd():
        lane = Threads("test", threads=1, longest_wait=0.05)
        tasks = [asyncio.create_task(lane.run(work)) for work in (first.wait, slow, lambda: ran.append(1))]
        await asyncio.sleep(0)
        first.set()
        assert begun.wait(60)  # Blocks the loop, so that no wait can end before this.
        with pytest.raises(Unavailable):
            await tasks[2]
        second.set()
        assert await tasks[0]
        assert await tasks[1]
        assert await lane.run(lambda: "next") == "next"

    asyncio.run(crowd())
    assert ran == []
