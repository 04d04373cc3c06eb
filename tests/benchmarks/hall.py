"""A hall of tables against a lone table, from tap to the last phone, its memory, and Ctrl-C."""

import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import click

from tableside.sessions.services import keys
from tableside.storage.opening import locate
from tableside.storage.store import Admission, Store
from tests.benchmarks import hard_rules, report
from tests.benchmarks.generator import Generator
from tests.benchmarks.move import Wire, solver_history
from tests.benchmarks.timed_server import seconds_printed
from tests.support.client import Client
from tests.support.server import Server

PERIOD = 5
PHONES = 6
STORED_MOVES = 100


def new_server(stack):
    command = sys.executable, "-m", "tests.benchmarks.timed_server"
    return stack.enter_context(Server(stack.enter_context(tempfile.TemporaryDirectory()), command=command))


def store_copies(server, session, count):
    """Copy a played session's log under new ids, since playing so many would take minutes."""
    ids = [keys.new_id() for _ in range(count)]
    with closing(locate(server.data_dir, None)) as connection:
        store = Store(connection)
        log = store.entries(session["id"], 0, session["revision"])
        for id in ids:
            store.create_session(id, id, log, Admission(id, id), 0, ())
    return ids


def fill(server, stored):
    """Load the referee, then read more sessions than the cache holds. Yields the memory at each step."""
    yield "Just started", report.megabytes(server.process)
    hard_rules.compare(Client(server.url))
    yield "After a hard comparison", report.megabytes(server.process)
    wire, owner = Wire(server), [f"Authorization: Bearer {server.owner_key}"]
    session = solver_history(wire, STORED_MOVES).session
    for total in (stored // 2, stored):
        for id in store_copies(server, session, stored // 2):
            wire.send("GET", f"/sessions/{id}", headers=owner)
        yield f"{total:,} sessions of {STORED_MOVES} moves stored and read", report.megabytes(server.process)


def play(generator, servers, warm_up, **pace):
    """One table for each time that a server is listed."""
    generator.do("open", server="Tableside", urls=[server.url for server in servers])
    generator.do("race", moves=warm_up)
    printed = {server: len(server.output()) for server in set(servers)}
    played = generator.do("pace", period=PERIOD, **pace)
    output = "".join(server.output()[start:] for server, start in printed.items())
    return played | {
        job: 1000 * max(seconds_printed(job, output), default=0) for job in ("saved", "collected")
    }


def seconds_to_stop(server, generator):
    generator.do("expectShutdown")
    start = time.monotonic()
    assert server.stop() == 0, server.output()
    return time.monotonic() - start


def lone_tables(count, seconds):
    """One table gives too few moves for a p99. So many servers each have one, and take turns."""
    with ExitStack() as stack:
        with ThreadPoolExecutor(2) as threads:
            servers = list(threads.map(new_server, [stack] * count))
        generator = stack.enter_context(Generator())
        return play(generator, servers, 12, seconds=seconds, apart=True)


def row(name, played):
    waits = played["waits"]
    figures = (
        statistics.median(waits),
        report.percentile(waits, 0.99),
        max(waits),
        played["saved"],
        played["collected"],
        played["stalled"],
    )
    return name, f"{len(waits):,}", f"{played['reconnects']:,}", *(f"{ms:.1f}" for ms in figures)


@click.command(help=__doc__)
@click.option("--tables", default=1000, type=click.IntRange(1, 1500), show_default=True)
@click.option(
    "--seconds", default=95, type=click.IntRange(PERIOD, 900), show_default=True, help="For the hall."
)
@click.option("--lone-servers", default=25, type=click.IntRange(1, 50), show_default=True)
@click.option("--lone-seconds", default=50, type=click.IntRange(PERIOD, 900), show_default=True)
@click.option("--stored", default=800, type=click.IntRange(2, 20_000), show_default=True)
def main(tables, seconds, lone_servers, lone_seconds, stored):
    report.show_machine()
    lone = lone_tables(lone_servers, lone_seconds)
    with ExitStack() as stack:
        server, generator = new_server(stack), stack.enter_context(Generator())
        memory = list(fill(server, stored))
        hall = play(generator, [server] * tables, 2, seconds=seconds)
        peak = report.peak_megabytes(server.process)
        stopping = seconds_to_stop(server, generator)
    report.show_table(
        (
            "Tap to the last phone",
            "Moves",
            "Reconnects",
            "Median, ms",
            "p99, ms",
            "Slowest, ms",
            "Longest save, ms",
            "Longest garbage collection, ms",
            "Longest stall of the generator, ms",
        ),
        [row("A lone table", lone), row(f"{tables} tables, {tables * PHONES:,} streams", hall)],
    )
    steps = [*memory, ("Peak, with the hall playing as well", peak)]
    report.show_table(("The hall's server", "Memory, MB"), [(step, f"{size:.0f}") for step, size in steps])
    hall_p99, lone_p99 = (report.percentile(played["waits"], 0.99) for played in (hall, lone))
    report.show_targets(
        [
            report.figure(
                "p99 from tap to the last phone, ms: hall, lone table", f"{hall_p99:.1f}, {lone_p99:.1f}"
            ),
            report.at_most("p99: the hall ÷ a lone table", hall_p99 / lone_p99, 5),
            report.at_most("The hall's slowest move ÷ a lone table's p99", max(hall["waits"]) / lone_p99, 10),
            report.at_most("Peak memory, MB", peak, 300),
            report.at_most("Memory with twice the stored sessions", memory[-1][1] / memory[-2][1], 1.05),
            report.at_most("Ctrl-C with the streams open, s", stopping, 2),
        ]
    )


if __name__ == "__main__":
    main()
