"""How long the rule reader takes to answer a text, beside the reader of release 1.0. They take turns."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median

import click

from tests.benchmarks import report
from tests.games.solver.referee.halves import wordings
from tests.games.solver.referee.wordings.case import lines

TEXTS = {
    "Wordings of up to 15 words": [text for _, text in wordings("seen")],
    "Hurried English texts": [line.split(" | ", 1)[1] for line in lines("hurried/en.txt")],
}


def started(python):
    command = [python, "-P", Path(__file__).with_name("timed_reader.py")]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def milliseconds(reader, text):
    print(json.dumps(text), file=reader.stdin, flush=True)
    return 1000 * float(reader.stdout.readline())


@click.command()
@click.argument("release_python")
def main(release_python):
    """RELEASE_PYTHON is the Python of an environment in which the release is installed."""
    report.show_machine()
    rows = []
    with started(release_python) as release, started(sys.executable) as present:
        for name, texts in TEXTS.items():
            times = [(milliseconds(release, text), milliseconds(present, text)) for text in texts]
            before, now = map(median, zip(*times, strict=True))
            rows.append(report.figure(f"{name}: median ms of CPU", f"{now:.1f}, against {before:.1f}"))
            rows.append(report.at_least(f"{name}: times as fast", before / now, 2))
    report.show_targets(rows)


if __name__ == "__main__":
    main()
