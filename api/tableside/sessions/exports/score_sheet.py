"""Writes scores as CSV that is safe to open in a spreadsheet, and holds no spoiler."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import asdict

from tableside.core.messages import Text
from tableside.core.snapshot import Snapshot
from tableside.core.table import Json
from tableside.translation import ENGLISH

_OF_THE_SESSION = ("game", "mode", "title", "part")
_OF_A_RESULT = ("number", "player", "role", "status", "points", "rank", "winner", "rule_was_shown")
# Where a spreadsheet may start a cell. Set to split on semicolons or tabs, it ignores our commas and quotes.
_PIECES = re.compile(r"[^;\t\r\n]+")
_FORMULA = re.compile(r'[\s"]*[=+\-@]')


def write_score_sheet(now: Snapshot) -> bytes:
    session = {**asdict(now.setup), "part": now.game.guide.part}
    rows = (
        {**session, **{name: getattr(row, name) for name in _OF_A_RESULT}, "player": row.name}
        for row in now.game.results(now.table)
    )
    return write_rows((*_OF_THE_SESSION, *_OF_A_RESULT), rows)


def write_rows(columns: Sequence[str], rows: Iterable[Json]) -> bytes:
    sheet = io.StringIO()
    csv.writer(sheet).writerows([columns, *([_cell(row[column]) for column in columns] for row in rows)])
    # Without the byte order mark, Excel reads accents wrongly.
    return sheet.getvalue().encode("utf-8-sig")


def _cell(value: Text | int | None) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if value is None or isinstance(value, int) else _as_text(ENGLISH.sentence(value))


def _as_text(cell: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, even in full-width signs. A quote stops that."""
    cell = _PIECES.sub(lambda piece: f"'{piece[0]}" if _runs(piece[0]) else piece[0], cell)
    return f"'{cell}" if cell.startswith(("\t", "\r")) else cell


def _runs(text: str) -> bool:
    return bool(_FORMULA.match(unicodedata.normalize("NFKC", text)))
