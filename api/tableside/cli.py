"""The `tableside` command."""

import io
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click

from tableside.core.errors import Refusal
from tableside.sessions.services.summaries import rows_to_read, summaries
from tableside.settings import Settings, SettingsError, settings_from
from tableside.storage import backups
from tableside.storage.connection import Connection, StorageError
from tableside.storage.old_logs import outdated_sessions
from tableside.storage.opening import is_current, locate, migrate
from tableside.storage.sqlite import FILE_NAME, Sqlite
from tableside.translation import ENGLISH

Command = TypeVar("Command", bound=Callable[..., Any])


class _Commands(click.Group):
    """Serves when no command is named, and turns an expected failure into one line."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "--version")):
            takes_a_value = {
                name for option in serve.params if option.name != "private" for name in option.opts
            }
            named = [
                at
                for at, arg in enumerate(args)
                if arg in self.commands and args[at - 1] not in takes_a_value
            ]
            args = [args.pop(named[0]) if named else "serve", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(ENGLISH.sentence(refusal.detail)) from None
        except (SettingsError, StorageError) as failure:
            raise click.ClickException(str(failure)) from None


def _option(name: str, help: str, **options: Any) -> Callable[[Command], Command]:
    variable = "TABLESIDE_" + name.removeprefix("--").replace("-", "_").upper()
    return click.option(name, help=help, envvar=variable, show_envvar=True, show_default=True, **options)


def _storage_options(command: Command) -> Command:
    data = _option("--data", "The data folder. By default, the user's.", metavar="DIR")
    database = _option("--database", "postgresql://… in place of SQLite in the data folder.", metavar="URL")
    return data(database(command))


@click.group(cls=_Commands)
@click.version_option(package_name="tableside")
def main() -> None:
    """A scorekeeper and referee for games that are played with real cards.

    With no command it serves. `tableside serve --help` lists those options.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Piped output on Windows has a small alphabet, and a name or a folder can be in any.
        sys.stdout.reconfigure(errors="backslashreplace")


@main.command()
@_option("--host", "The address to listen on.", default="0.0.0.0")
@_option("--port", "The port to listen on. 0 picks a free one.", default=8000, type=click.IntRange(0, 65535))
@_storage_options
@_option("--public-url", "The address in links and QR codes, behind a proxy.", metavar="URL")
@_option(
    "--proxy",
    "Addresses of proxies whose X-Forwarded-For is believed.",
    default="127.0.0.1,::1",
    metavar="LIST",
)
@_option("--owner-key", "The owner key. By default, one kept in the data folder.", metavar="KEY")
@_option("--private", "Creating sessions and decks needs the owner key.", is_flag=True)
@_option(
    "--rate-limit",
    "Requests a minute from one address to the routes that need no token.",
    type=click.IntRange(1),
)
@_option("--daily-storage", "What one address may store in a day.", metavar="MB", type=click.IntRange(1))
def serve(host: str, port: int, proxy: str, **settings: Any) -> None:
    """Serve the page and the API."""
    from tableside.server.run import run

    run(settings_from(**settings), host, port, proxy)


@main.command()
@_storage_options
def sessions(**storage: Any) -> None:
    """List the stored sessions, newest first."""
    from tableside.app import build_services

    with _to_read(settings_from(**storage)) as settings, closing(build_services(settings)) as services:
        before, listed = None, 0
        while not listed or before is not None:
            rows = services.store.sessions(before, rows_to_read(100))
            items, before = summaries(services.sessions, rows, 100)
            if not items:
                break
            listed += len(items)
            for item in items:
                cells = (
                    item["id"],
                    item["updated_at"],
                    item["game"],
                    item["title"],
                    ", ".join(item["players"]),
                    ENGLISH.sentence(item["status"]),
                )
                # Players' text must not steer the terminal.
                click.echo(
                    "\t".join("".join(c if c.isprintable() else " " for c in cell or "-") for cell in cells)
                )
    if not listed:
        click.echo("There are no sessions yet.")


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@_storage_options
def backup(file: Path, force: bool, **storage: Any) -> None:
    """Copy every session and deck into FILE. Safe while serving."""
    with closing(_existing(settings_from(**storage))) as source:
        click.echo(f"Saved {_sessions(backups.back_up(source, file, overwrite=force))} to {file}.")


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Replace the present data. A copy of it is kept.")
@_storage_options
def restore(file: Path, force: bool, **storage: Any) -> None:
    """Bring back the backup in FILE. Stop the server first."""
    settings = settings_from(**storage)
    settings.make_data_folder()
    with closing(locate(settings.data, settings.database)) as target:
        restored, kept = backups.restore(file, target, overwrite=force)
    click.echo(f"Restored {_sessions(restored)}." + (f" What was there is kept in {kept}." if kept else ""))


@main.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def site(folder: Path) -> None:
    """Write a static site into FOLDER, where one phone plays with no server. It needs Node and npm."""
    from tableside.site.downloads import SiteError
    from tableside.site.writing import write_site

    try:
        write_site(folder, click.echo)
    except (SiteError, OSError) as failure:
        raise click.ClickException(str(failure)) from None
    click.echo("Done. Put the folder on any host that serves files over https.")


def _sessions(count: int) -> str:
    return "1 session" if count == 1 else f"{count} sessions"


@contextmanager
def _to_read(settings: Settings) -> Iterator[Settings]:
    """Settings under which nothing stored is changed: an older database is read from an upgraded copy."""
    with tempfile.TemporaryDirectory() as folder:
        with closing(_existing(settings)) as stored:
            if is_current(stored) and not outdated_sessions(stored):
                address = settings.database or f"sqlite:///{settings.data / FILE_NAME}"
            else:
                address, copy = None, Path(folder) / FILE_NAME
                backups.back_up(stored, copy, overwrite=False)
                migrate(Sqlite(copy), keep_old=False).close()
        yield Settings(Path(folder), address)


def _existing(settings: Settings) -> Connection:
    """A slip in --data should not make an empty database, and then an empty backup."""
    connection = locate(settings.data, settings.database)
    if isinstance(connection, Sqlite) and not connection.path.exists():
        raise StorageError(f"There is no database at {connection.path}.")
    return connection
