"""The program that `deck_workbook` runs: a sheet's name and a workbook in, rows as JSON out.

Calamine lays each sheet out in full, so one far-off cell or one repeat count can ask for gigabytes, and
it aborts when they are refused. A process of its own can be given a limit, and can die.
"""

import io
import json
import sys


def read(most_text: int, most_rows: int, most_columns: int) -> object:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    wanted = json.loads(sys.stdin.buffer.readline())
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
        sheets = [
            book.get_sheet_by_name(about.name)
            for about in book.sheets_metadata
            if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet
        ]
    except CalamineError as error:
        return "too large" if "limit exceeded" in str(error) else "unreadable"
    sheets = sorted((each for each in sheets if each.end), key=lambda each: -each.height * each.width)
    sheet = next((each for each in sheets if wanted in (each.name, None)), None)
    if sheet is None:
        return {"sheets": [], "rows": [], "has_rival": False}
    if sheet.total_width >= most_columns:
        return "too large"
    grid = [[_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False)]
    # A cell merged downwards is the value of each card beside it.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in grid[top + 1 : bottom + 1]:
            row[left : left + 1] = grid[top][left : left + 1]
    rows = [(number, row) for number, row in enumerate(grid, start=1) if any(row)]
    if len(rows) > most_rows or sum(len(cell) for _, row in rows for cell in row) > most_text:
        return "too large"
    has_rival = any(each.height > 2 and each.width >= min(sheet.width, 2) for each in sheets[1:])
    return {"sheets": [each.name for each in sheets], "rows": rows, "has_rival": has_rival and not wanted}


def _text(cell: object) -> str:
    """A spreadsheet shows 15 digits, and keeps every number as a float."""
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


if __name__ == "__main__":
    memory, *caps = map(int, sys.argv[1:])
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    json.dump(read(*caps), sys.stdout)
