"""Where a move with six viewers spends the interpreter's time, while tables play flat out.

py-spy samples the thread that holds the interpreter's lock. It usually has to be run as root.
"""

import signal
import subprocess
import sysconfig
import tempfile
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import click

from tests.benchmarks import report, rival
from tests.benchmarks.generator import Generator
from tests.support.postgres import Cluster

PY_SPY = Path(sysconfig.get_path("scripts")) / "py-spy"
STEPS = {
    "Building and serialising the Session, once for all viewers": ("services/views.py",),
    "The insert": ("tableside/storage/",),
    "The game's rules and the log entry": ("_judge (",),
    "Parsing and validating the body": ("parse (webargs/",),
    "Access, repeats and the cache": ("admit (", "write (tableside/web/call.py"),
    "Flask and flask-smorest": ("flask/",),
    "Writing to six streams": ("follow (", "_offer ("),
    "HTTP, and handing over to a thread and back": ("",),
}
"""A sample belongs to the first step that has one of its marks in the stack."""


def step_of(stack):
    return next(step for step, marks in STEPS.items() if any(mark in stack for mark in marks))


@click.command(help=__doc__)
@click.option("--tables", default=16, type=click.IntRange(1, 200), show_default=True)
@click.option("--moves", default=400, type=click.IntRange(1, 5000), show_default=True, help="At each table.")
@click.option("--sqlite", is_flag=True, help="Use SQLite, not a throw-away PostgreSQL cluster.")
def main(tables, moves, sqlite):
    if not PY_SPY.exists():
        raise click.ClickException("Install the `benchmarks` extra first.")
    report.show_machine()
    with ExitStack() as stack:
        database = () if sqlite else ("--database", stack.enter_context(Cluster()).new_database())
        server = rival.tableside(stack, "", *database)
        generator = stack.enter_context(Generator())
        stacks = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "stacks"
        generator.do("open", server=server.server, urls=[server.url] * tables)
        generator.do("race", moves=10)
        options = "--gil", "--format", "raw", "--output", stacks, "--pid", str(server.process.pid)
        with subprocess.Popen([PY_SPY, "record", *options], stdout=subprocess.DEVNULL) as spy:
            try:
                generator.do("race", moves=moves)
            finally:
                spy.send_signal(signal.SIGINT)
        if not stacks.exists():
            raise click.ClickException("py-spy took no samples.")
        samples = Counter()
        for line in stacks.read_text().splitlines():
            frames, _, count = line.rpartition(" ")
            samples[step_of(frames)] += int(count)
    report.show_table(
        ("Step", f"Share of {samples.total():,} samples"),
        [(step, f"{count / samples.total():.0%}") for step, count in samples.most_common()],
    )


if __name__ == "__main__":
    main()
