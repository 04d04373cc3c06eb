"""A table's moves and guesses, while callers with no token send the costliest requests that they can."""

import http.client
import json
import resource
import statistics
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from itertools import cycle, islice

import click

from tableside import create_app
from tableside.web.routing import traits_of
from tests.benchmarks import report
from tests.benchmarks.costly_requests import costly_requests
from tests.support.client import Client
from tests.support.server import Server
from tests.support.tables import solver

CALLERS = 17
MEMORY_CAP = 1_000_000_000  # Of data and thread stacks, whether or not they are touched.
PAUSE = 0.01
MOVES = (
    ("/rounds/1/cards", {"card": "2H"}),
    ("/rounds/1/guesses", {"text": "an odd card"}),
    ("/undo", {}),
    ("/undo", {}),
)


@dataclass
class Run:
    waits: list[float]
    failed_moves: int
    replies: Counter

    @property
    def p99(self):
        return report.percentile(self.waits, 0.99)

    def row(self):
        times = (f"{ms:.1f}" for ms in (statistics.median(self.waits), self.p99))
        replies = ", ".join(f"{count} × {status}" for status, count in sorted(self.replies.items()))
        return len(self.waits), *times, self.failed_moves, replies


def send(connection, path, body, headers):
    """Without the tests' client, whose checks would take time from the table's thread."""
    connection.request("GET" if body is None else "POST", f"/api/v1{path}", body, headers)
    reply = connection.getresponse()
    return reply.status, reply.read()


def connect(port):
    return closing(http.client.HTTPConnection("127.0.0.1", port, timeout=40))


def call_until(port, requests, until):
    statuses = []
    for request in requests:
        with connect(port) as connection:
            try:
                status, _ = send(connection, request.path, request.body, {"Content-Type": request.media_type})
            except ConnectionError:  # The server refused an upload before it had all been sent.
                status = "closed"
        statuses.append(str(status))
        if time.monotonic() > until:
            break
    return statuses


def call_together(port, requests, until):
    with ThreadPoolExecutor(CALLERS) as threads:
        callers = [
            threads.submit(call_until, port, islice(cycle(requests), first, None), until)
            for first in range(CALLERS if requests else 0)
        ]
    return Counter(status for caller in callers for status in caller.result())


def play_beside(server, requests, seconds):
    """The table plays until the last caller has its answer. Their own process keeps them out of its way."""
    table = solver(Client(server.url), referee="assisted", rule="red")
    table.play("AS")
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {table.client.token}"}
    waits, failed, until = [], 0, time.monotonic() + seconds
    with ProcessPoolExecutor(1) as process, connect(server.port) as connection:
        process.submit(int).result()  # Starts it.
        callers = process.submit(call_together, server.port, requests, until)
        for path, body in cycle(MOVES):
            start = time.perf_counter()
            status, reply = send(connection, f"/sessions/{table.id}{path}", json.dumps(body), headers)
            waits.append(1000 * (time.perf_counter() - start))
            # A busy referee hands a guess to the Master, which is a failure here too.
            failed += status >= 300 or b'"awaiting_master"' in reply
            if time.monotonic() > until and callers.done():
                break
            time.sleep(PAUSE)
    return Run(waits, failed, callers.result())


def open_operations():
    with tempfile.TemporaryDirectory() as data:
        app = create_app(data=data)
        app.extensions["tableside"].close()
    routes = {name.rpartition(".")[2]: traits_of(view).access for name, view in app.view_functions.items()}
    return {name for name, access in routes.items() if access and access.may_be_anyone}


def cap_memory():
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))


@click.command(help=__doc__)
@click.option("--seconds", default=5.0, show_default=True, help="How long the callers of a row keep sending.")
@click.option("--only", default="", help="Only the rows whose title has this in it.")
def main(seconds, only):
    report.show_machine()
    with tempfile.TemporaryDirectory() as data, Server(data, preexec_fn=cap_memory) as server:
        loads = costly_requests(Client(server.url))
        untried = open_operations() - {request.operation for load in loads.values() for request in load}
        play_beside(server, [], 0.5)  # Loads the referee.
        idle = play_beside(server, [], 5)
        runs = {title: play_beside(server, load, seconds) for title, load in loads.items() if only in title}
        peak = report.peak_megabytes(server.process)
    report.show_table(
        ("Beside the table", "Moves", "Median, ms", "p99, ms", "Failed", "The callers' replies"),
        [(title, *run.row()) for title, run in {"Nothing": idle, **runs}.items()],
    )
    report.show_targets(
        [
            report.at_most(f"Open routes with no request here {sorted(untried) or ''}", len(untried), 0),
            report.at_most("Failed moves", sum(run.failed_moves for run in runs.values()), 0),
            report.at_most("Replies of 500", sum(run.replies["500"] for run in runs.values()), 0),
            report.at_most("Worst p99 ÷ idle p99", max(run.p99 for run in runs.values()) / idle.p99, 10),
            report.at_most("Peak memory, MB", peak, 400),
        ]
    )


if __name__ == "__main__":
    main()
