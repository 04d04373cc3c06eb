"""Run benchmarks at their default sizes, and put their measures into the table in docs/performance.md."""

import os
import re
import subprocess
import sys
from pathlib import Path

import click

PAGE = Path(__file__).parents[2] / "docs" / "performance.md"


def measure(name):
    """The benchmark's rows for the page. Only the first has its name, and the load average at its start."""
    label = f"`{name}` ({os.getloadavg()[0]:.1f})"
    command = sys.executable, "-m", f"tests.benchmarks.{name}"
    run = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8")
    click.echo(run.stdout)
    if run.returncode:
        raise click.ClickException(f"{name} failed, so its figures were left as they were.")
    first, *rest = run.stdout.partition("| Measure |")[2].strip().splitlines()[2:]
    return "".join(f"{row}\n" for row in (f"| {label} {first}", *(f"| {row}" for row in rest)))


def with_rows(page, name, rows):
    return re.sub(rf"^\| `{name}` .*\n(\| \| .*\n)*", lambda _: rows, page, count=1, flags=re.MULTILINE)


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
def main(names):
    listed = re.findall(r"^\| `(\w+)` ", PAGE.read_text(encoding="utf-8"), re.MULTILINE)
    if unknown := set(names) - set(listed):
        raise click.UsageError(f"The page has no {', '.join(sorted(unknown))}. It has {', '.join(listed)}.")
    for name in names or listed:
        rows = measure(name)
        PAGE.write_text(with_rows(PAGE.read_text(encoding="utf-8"), name, rows), encoding="utf-8")


if __name__ == "__main__":
    main()
