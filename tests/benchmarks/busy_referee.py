"""Other tables' moves while the referee works on hard comparisons, and how long it holds a thread."""

import statistics
import sys
import tempfile
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import click

from tests.benchmarks import hard_rules, report
from tests.benchmarks.generator import Generator
from tests.benchmarks.timed_server import seconds_printed
from tests.support.client import Client
from tests.support.server import Server
from tests.support.tables import solver

CROWD = 12
TABLES, PERIOD = 5, 0.2
ONE_CALLER = "One caller of `POST /rules/comparisons`"


@dataclass
class Run:
    waits: list[float]
    replies: Counter
    held: list[float]

    @property
    def p99(self):
        return report.percentile(self.waits, 0.99)

    @property
    def longest_hold(self):
        return max(self.held, default=0)

    def row(self):
        moves = f"{statistics.median(self.waits):.1f}", f"{self.p99:.1f}"
        hold = f"{self.longest_hold:.2f}" if self.held else ""
        return *moves, self.replies["rule_too_complex"], self.replies["server_busy"], hold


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


def pace_beside(server, generator, callers, seconds):
    """Each caller repeats its request until the tables have played."""
    done, printed = threading.Event(), len(server.output())

    def repeat(caller):
        return [caller() for _ in iter(done.is_set, True)]

    with ThreadPoolExecutor(CROWD) as threads:
        replies = threads.map(repeat, callers)
        try:
            waits = generator.do("pace", period=PERIOD, seconds=seconds)["waits"]
        finally:
            done.set()
    held = seconds_printed("held", server.output()[printed:])
    return Run(waits, Counter(code for codes in replies for code in codes), held)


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
            ONE_CALLER: comparers[:1],
            f"{CROWD} such callers": comparers,
            f"{CROWD} assisted tables guessing": [guesser(server.url) for _ in range(CROWD)],
        }
        generator.do("open", server="Tableside", urls=[server.url] * TABLES)
        generator.do("race", moves=10)
        runs = {load: pace_beside(server, generator, callers, seconds) for load, callers in loads.items()}
        peak = report.peak_megabytes(server.process)
    report.show_table(
        ("Beside the tables", "Median move, ms", "p99, ms", "Answered", "Turned away", "Longest hold, s"),
        [(load, *run.row()) for load, run in runs.items()],
    )
    search_ms = statistics.median(runs[ONE_CALLER].held) * 1000
    report.show_targets(
        [
            report.at_most("Longest hold of a thread, s", max(run.longest_hold for run in runs.values()), 2),
            report.at_most("Worst p99 ÷ one search", max(run.p99 for run in runs.values()) / search_ms, 0.5),
            report.at_most("Peak memory, MB", peak, 150),
        ]
    )


if __name__ == "__main__":
    main()
