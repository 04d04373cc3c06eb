"""Run benchmarks at their default sizes, and put what they print into docs/performance.md."""

import re
import subprocess
import sys
from pathlib import Path

import click

PAGE = Path(__file__).parents[2] / "docs" / "performance.md"


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
def main(names):
    listed = re.findall(r"<!-- (\w+) -->", PAGE.read_text(encoding="utf-8"))
    if unknown := set(names) - set(listed):
        raise click.UsageError(f"The page has no {', '.join(sorted(unknown))}. It has {', '.join(listed)}.")
    for name in names or listed:
        run = subprocess.run(
            [sys.executable, "-m", f"tests.benchmarks.{name}"], stdout=subprocess.PIPE, encoding="utf-8"
        )
        click.echo(run.stdout)
        if run.returncode:
            raise click.ClickException(f"{name} failed, so its figures were left as they were.")
        before, start, rest = PAGE.read_text(encoding="utf-8").partition(f"<!-- {name} -->")
        _, end, after = rest.partition(f"<!-- /{name} -->")
        PAGE.write_text(f"{before}{start}\n{run.stdout.strip()}\n\n{end}{after}", encoding="utf-8")


if __name__ == "__main__":
    main()
