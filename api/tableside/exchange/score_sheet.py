"""Scores as CSV: one row for each player and chapter or round, with no spoilers."""

import csv
import io
import unicodedata

from tableside.core.snapshot import Snapshot

_COLUMNS = ("game", "mode", "title", "part", "number", "player", "role", "status", "points", "rank", "winner")


def write_score_sheet(now: Snapshot) -> bytes:
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(_COLUMNS)
    session = (now.setup.game, now.setup.mode, _as_text(now.setup.title or ""), now.game.guide.part)
    for row in now.game.results(now.table):
        winner = "yes" if row.winner else "no"
        writer.writerow(
            (*session, row.number, _as_text(row.name), row.role, row.status, row.points, row.rank, winner)
        )
    # Without the byte order mark, Excel reads accents wrongly.
    return sheet.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, even in full-width signs. A quote stops that."""
    runs = unicodedata.normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if runs or cell.startswith(("\t", "\r")) else cell
