"""Saved-and-seen moves a second and memory, beside boardgame.io. Run `npm ci` in load/ first."""

import statistics
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass, field
from subprocess import Popen

import click

from tests.benchmarks import report
from tests.benchmarks.generator import LOAD, Generator, NodeProgram
from tests.support.postgres import Cluster
from tests.support.server import Server


@dataclass
class Contender:
    server: str
    store: str
    url: str
    process: Popen
    rates: list[float] = field(default_factory=list)
    cpu_ms: list[float] = field(default_factory=list)

    def play(self, generator, tables):
        """Fresh tables each time: bgio-postgres rewrites a match's whole log at every move."""
        generator.do("open", server=self.server, urls=[self.url] * tables)
        before = report.cpu_seconds(self.process)
        race = generator.do("race")
        self.cpu_ms.append((report.cpu_seconds(self.process) - before) * 1000 / race["moves"])
        self.rates.append(race["moves"] / race["seconds"])
        generator.do("close")

    @property
    def rate(self):
        """The first round only warms up."""
        return statistics.median(self.rates[1:])

    @property
    def memory(self):
        return report.peak_megabytes(self.process)

    def row(self):
        spread = f"{min(self.rates[1:]):.0f} to {max(self.rates[1:]):.0f}"
        cpu_ms = f"{statistics.median(self.cpu_ms[1:]):.2f}"
        return self.server, self.store, f"{self.rate:.0f}", spread, cpu_ms, f"{self.memory:.0f}"


def tableside(stack, store, *arguments):
    server = stack.enter_context(Server(stack.enter_context(tempfile.TemporaryDirectory()), *arguments))
    return Contender("Tableside", store, server.url, server.process)


def boardgame(stack, store, *arguments):
    server = stack.enter_context(NodeProgram("boardgame-server.js", *arguments))
    return Contender("boardgame.io", store, server.read_line(), server.process)


@click.command(help=__doc__)
@click.option("--tables", default=16, type=click.IntRange(1, 200), show_default=True)
@click.option("--rounds", default=5, type=click.IntRange(1, 50), show_default=True)
def main(tables, rounds):
    if not (LOAD / "node_modules").exists():
        raise click.ClickException(f"Run `npm ci` in {LOAD} first.")
    report.show_machine()
    with ExitStack() as stack:
        cluster, generator = stack.enter_context(Cluster()), stack.enter_context(Generator())
        ours = [
            tableside(stack, "SQLite"),
            tableside(stack, "PostgreSQL", "--database", cluster.new_database()),
        ]
        rival = boardgame(stack, "PostgreSQL", cluster.new_database())
        contenders = [*ours, rival, boardgame(stack, "none: memory only")]
        for _ in range(1 + rounds):
            for contender in contenders:
                contender.play(generator, tables)
        report.show_table(
            ("Server", "Store", "Moves a second", "Range", "Server CPU a move, ms", "Peak memory, MB"),
            [contender.row() for contender in contenders],
        )
        rates = ", ".join(f"{one.rate:.0f}" for one in contenders)
        report.show_targets(
            [
                report.figure("Moves a second: SQLite, PostgreSQL, boardgame.io, and that unsaved", rates),
                *(
                    report.at_least(f"Moves on {one.store} ÷ boardgame.io's", one.rate / rival.rate, least)
                    for one, least in zip(ours, (2.5, 2), strict=True)
                ),
                report.figure(
                    "Peak MB, in the same order", ", ".join(f"{one.memory:.0f}" for one in contenders)
                ),
                report.at_most(
                    "Memory ÷ boardgame.io's", max(one.memory for one in ours) / rival.memory, 0.52
                ),
            ]
        )


if __name__ == "__main__":
    main()
