"""Reads a workbook (.xlsx or .ods) without letting a small file fill the server's memory."""

import io
import json
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

from tableside import limits
from tableside.core.messages import say
from tableside.games.solver.decks.text import MAX_COLUMNS, MAX_ROWS, Row, filled_rows, too_large
from tableside.games.solver.decks.values import invalid

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

_READER = str(Path(__file__).with_name("workbook_process.py"))
_UNREADABLE = say("The file cannot be read as a workbook. Save it as .xlsx, .ods or CSV, without a password.")
_TOO_LARGE = say("The workbook is too large once unpacked. Copy the cards alone into a new one.")


def workbook_rows(data: bytes, sheet: str | None) -> tuple[list[Row], list[str], bool]:
    """A sheet's rows, the visible sheets' names, and whether another of them could be the deck.

    The largest sheet comes first, and is the default.
    """
    caps = (limits.WORKBOOK_MEMORY_BYTES, limits.BODY_BYTES, MAX_ROWS, MAX_COLUMNS)
    try:
        done = subprocess.run(
            [sys.executable, "-P", _READER, *map(str, caps)],
            input=json.dumps(sheet).encode() + b"\n" + _unpacked(data),
            capture_output=True,
            timeout=limits.WORKBOOK_SECONDS,
            check=True,
        )
    except (subprocess.TimeoutExpired, subprocess.CalledProcessError) as error:
        raise invalid(_TOO_LARGE) from error
    reply = json.loads(done.stdout)
    if reply == "unreadable":
        raise invalid(_UNREADABLE)
    if reply == "too large":
        raise too_large()
    if sheet is not None and sheet not in reply["sheets"]:
        raise invalid(say("The workbook has no sheet “{sheet}” with anything in it.", sheet=sheet))
    return filled_rows(reply["rows"]), reply["sheets"], reply["has_rival"]


def _unpacked(data: bytes) -> bytes:
    """The same archive without compression. Bytes are counted as they come, since a header may lie."""
    room = limits.WORKBOOK_BYTES
    unpacked = io.BytesIO()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(unpacked, "w") as target:
            for name, member in {member.filename: member for member in source.infolist()}.items():
                # Python unpacks the other methods without a limit, and no spreadsheet writes them.
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise invalid(_UNREADABLE)
                with source.open(member) as part:
                    content = part.read(room + 1)
                room -= len(content)
                if room < 0:
                    raise invalid(_TOO_LARGE)
                if name.startswith("xl/worksheets/"):
                    # Calamine gives an error such as #REF! as an empty cell, unless it is marked as text.
                    content = content.replace(b' t="e"', b' t="str"')
                target.writestr(zipfile.ZipInfo(name), content)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError) as error:
        raise invalid(_UNREADABLE) from error
    return unpacked.getvalue()
