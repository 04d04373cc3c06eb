"""Reads one sheet of a workbook (.xlsx or .ods) as text."""

import io
import re
import zipfile
import zlib
from xml.parsers.expat import ExpatError

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from tableside import limits
from tableside.core.messages import Text, say
from tableside.games.solver.decks.values import invalid
from tableside.games.solver.decks.workbook_size import TOO_LARGE, check_size

_UNREADABLE = say("The file cannot be read as a workbook. Save it as .xlsx, .ods or CSV, without a password.")
_DAMAGE = (zipfile.BadZipFile, zlib.error, ExpatError, CalamineError, EOFError, RuntimeError, ValueError)
_NEEDED = re.compile(r"content\.xml|META-INF/manifest\.xml|xl/(worksheets/)?[^/]+\.xml|(xl/)?_rels/.*\.rels")


def read_sheet(data: bytes, wanted: str | None) -> tuple[list[list[str]], list[str], list[Text]]:
    """The sheet's rows, the visible sheets' names, and any doubts. The largest sheet is the default."""
    try:
        parts = _parts(data)
        sheets = _sheets(parts)
    except (OverflowError, *_DAMAGE) as error:
        raise invalid(_UNREADABLE) from error
    sheet = next((each for each in sheets if wanted in (each.name, None)), None)
    if sheet is None and wanted:
        raise invalid(say("The workbook has no sheet “{sheet}” with anything in it.", sheet=wanted))
    doubts: list[Text] = []
    if not wanted and any(each.height > 2 and each.width >= min(sheets[0].width, 2) for each in sheets[1:]):
        doubts += [
            say("The workbook has several sheets, and “{sheet}” is the largest.", sheet=sheets[0].name)
        ]
    never_calculated = re.search('fullCalcOnLoad="(?:1|true)"', parts.get("xl/workbook.xml", ""))
    if never_calculated and any("</f>" in part for part in parts.values()):
        cause = say("Its formulas were saved without their results. Open it in a spreadsheet and save it.")
        doubts.append(cause)
    return _grid(sheet, "content.xml" in parts) if sheet else [], [each.name for each in sheets], doubts


def _parts(data: bytes) -> dict[str, str]:
    """The XML that holds the sheets, measured. Bytes are counted as they come, since a header may lie."""
    parts, room = {}, limits.WORKBOOK_BYTES
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for name, member in {member.filename: member for member in archive.infolist()}.items():
            # Python unpacks the other methods without a limit, and no spreadsheet writes them.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise invalid(_UNREADABLE)
            if _NEEDED.fullmatch(name):
                with archive.open(member) as part:
                    content = part.read(room + 1)
                if (room := room - len(content)) < 0:
                    raise invalid(TOO_LARGE)
                parts[name] = content.decode(errors="replace")
    check_size(parts.values())
    return parts


def _sheets(parts: dict[str, str]) -> list[CalamineSheet]:
    """Calamine is given only what was measured."""
    checked = io.BytesIO()
    with zipfile.ZipFile(checked, "w") as archive:
        for name, part in {**parts, "mimetype": "application/vnd.oasis.opendocument.spreadsheet"}.items():
            archive.writestr(zipfile.ZipInfo(name), part)
    book = CalamineWorkbook.from_filelike(io.BytesIO(checked.getvalue()))
    sheets = [
        book.get_sheet_by_name(about.name, load_merged_cells="content.xml" not in parts)
        for about in book.sheets_metadata
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet
    ]
    return sorted((each for each in sheets if each.end), key=lambda each: -each.height * each.width)


def _grid(sheet: CalamineSheet, is_ods: bool) -> list[list[str]]:
    merged = [] if is_ods else sheet.merged_cell_ranges
    if sum(abs(bottom - top) for (top, _), (bottom, _) in merged) > limits.WORKBOOK_CELLS:
        raise invalid(TOO_LARGE)
    try:
        cells = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    except BaseException as error:
        # Calamine's panics have no class that can be imported.
        if type(error).__name__ not in ("OverflowError", "PanicException"):
            raise
        raise invalid(say("A cell holds a date or a duration that is too large to read.")) from error
    grid = [list(map(_text, row)) for row in cells]
    # A cell merged downwards is the value of each card beside it.
    for (top, left), (bottom, _) in merged:
        for row in grid[top + 1 : bottom + 1]:
            row[left : left + 1] = grid[top][left : left + 1]
    if sum(len(cell) for row in grid for cell in row) > limits.BODY_BYTES:
        raise invalid(TOO_LARGE)
    return grid


def _text(cell: object) -> str:
    """A spreadsheet shows 15 digits, and keeps every number as a float."""
    if isinstance(cell, CellError):
        return cell.value if cell.value.startswith("#") else "#ERROR!"
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)
