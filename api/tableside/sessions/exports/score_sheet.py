"""A session's scores and a group's standings as CSV, with no spoilers."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

from tableside.core.messages import Text
from tableside.core.snapshot import Snapshot
from tableside.core.table import Json
from tableside.translation import ENGLISH

_COLUMNS = (
    "game",
    "mode",
    "title",
    "part",
    "number",
    "player",
    "role",
    "status",
    "points",
    "rank",
    "winner",
    "rule_was_shown",
)
# Where a spreadsheet may start a cell. Set to split on semicolons or tabs, it ignores our commas and quotes.
_PIECES = re.compile(r"[^;\t\r\n]+")
_FORMULA = re.compile(r'[\s"]*[=+\-@]')


def write_score_sheet(now: Snapshot) -> bytes:
    rows: list[Sequence[object]] = [_COLUMNS]
    session = (now.setup.game, now.setup.mode, _as_text(now.setup.title or ""), now.game.guide.part)
    for row in now.game.results(now.table):
        who = (_as_text(ENGLISH.sentence(row.name)), ENGLISH.sentence(row.role))
        marks = ("yes" if mark else "no" for mark in (row.winner, row.rule_was_shown))
        rows.append((*session, row.number, *who, row.status, row.points, row.rank, *marks))
    return _file(rows)


def write_standings(standings: Iterable[Json]) -> bytes:
    rows = [
        (row["member"], _as_text(row["name"]), row["played"], row["won"], row["points"]) for row in standings
    ]
    return _file([("member", "name", "played", "won", "points"), *rows])


def write_rows(columns: Sequence[str], rows: Iterable[Json]) -> bytes:
    return _file([columns, *([_cell(row[column]) for column in columns] for row in rows)])


def _cell(value: Text | int | None) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if value is None or isinstance(value, int) else _as_text(ENGLISH.sentence(value))


def _file(rows: Iterable[Sequence[object]]) -> bytes:
    sheet = io.StringIO()
    csv.writer(sheet).writerows(rows)
    # Without the byte order mark, Excel reads accents wrongly.
    return sheet.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, even in full-width signs. A quote stops that."""
    cell = _PIECES.sub(lambda piece: f"'{piece[0]}" if _runs(piece[0]) else piece[0], cell)
    return f"'{cell}" if cell.startswith(("\t", "\r")) else cell


def _runs(text: str) -> bool:
    return bool(_FORMULA.match(unicodedata.normalize("NFKC", text)))
