"""Other tables' moves while the referee works on hard comparisons, and how long it holds a thread."""

import re
import statistics
import sys
import tempfile
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import click

from tests.benchmarks import hard_rules, report
from tests.benchmarks.generator import Generator
from tests.support.client import Client
from tests.support.server import Server
from tests.support.tables import solver

CROWD = 12
TABLES, PERIOD = 5, 0.2


def guess_and_undo(table, at):
    reply = table.send("POST", f"{at}/guesses", {"text": hard_rules.GUESS})
    if reply.status == 503:
        return reply.body["code"]
    assert reply.ok()["round"]["phase"] == "awaiting_master", "The guess is no longer hard."
    table.undo()
    return "rule_too_complex"


def guesser(url):
    table = solver(Client(url), referee="assisted", rule=hard_rules.RULE)
    table.play("AS 2H")
    return partial(guess_and_undo, table, table.at)


def pace_beside(generator, callers, seconds):
    """Each caller repeats its request until the tables have played. Returns their waits and its replies."""
    done = threading.Event()

    def repeat(caller):
        return [caller() for _ in iter(done.is_set, True)]

    with ThreadPoolExecutor(CROWD) as threads:
        replies = threads.map(repeat, callers)
        try:
            waits = generator.do("pace", period=PERIOD, seconds=seconds)["waits"]
        finally:
            done.set()
        return waits, Counter(code for codes in replies for code in codes)


@click.command(help=__doc__)
@click.option("--seconds", default=6, type=click.IntRange(1, 120), show_default=True, help="For each row.")
def main(seconds):
    report.show_machine()
    command = sys.executable, "-m", "tests.benchmarks.timed_server"
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data, command=command) as server,
        Generator() as generator,
    ):
        comparers = [partial(hard_rules.compare, Client(server.url)) for _ in range(CROWD)]
        loads = {
            "Nothing": [],
            "One caller of `POST /rules/comparisons`": comparers[:1],
            f"{CROWD} such callers": comparers,
            f"{CROWD} assisted tables guessing": [guesser(server.url) for _ in range(CROWD)],
        }
        generator.do("open", server="Tableside", urls=[server.url] * TABLES)
        generator.do("race", moves=10)
        rows, slowest = [], 0
        for load, callers in loads.items():
            waits, replies = pace_beside(generator, callers, seconds)
            slowest = max(slowest, *waits)
            figures = statistics.median(waits), report.percentile(waits, 0.99)
            rows.append(
                (load, *(f"{ms:.1f}" for ms in figures), replies["rule_too_complex"], replies["server_busy"])
            )
        held = [float(seconds) for seconds in re.findall(r"held (\d+\.\d{3})", server.output())]
        peak = report.peak_megabytes(server.process)
    report.show_table(("Beside the tables", "Median move, ms", "p99, ms", "Searches", "Turned away"), rows)
    report.show_targets(
        [
            report.at_most("Longest that a request held a thread, s", max(held), 2),
            report.at_most("Slowest move ÷ median search", slowest / 1000 / statistics.median(held), 0.25),
            report.at_most("Peak memory, MB", peak, 150),
        ]
    )


if __name__ == "__main__":
    main()
