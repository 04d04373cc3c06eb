"""Run the `tableside` command in process."""

from click.testing import CliRunner

from tableside.cli import main


def tableside(*arguments, data, database=None, fails=False):
    storage = ["--data", str(data), *(["--database", database] if database else [])]
    result = CliRunner().invoke(main, [*map(str, arguments), *storage], catch_exceptions=False)
    assert result.exit_code == int(fails), result.output
    return result.output
