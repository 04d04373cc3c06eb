"""Proposes which row of a file is its header, and which rows are not cards."""

import re
from collections.abc import Sequence
from statistics import median_high

from tableside.core.messages import Text, say
from tableside.games.solver.decks.orders import proposed_order
from tableside.games.solver.decks.table import Row
from tableside.games.solver.decks.values import whole_number

_RULE_OR_UNIT = re.compile(r"[-=_:]+|[(\[].*")
_TOTAL = re.compile(r"(?:sub-?|\w+ )?(?:totals?|summe|gesamt)\b", re.IGNORECASE)


def proposed_header(rows: Sequence[Row]) -> tuple[int, Text | None]:
    """The number of the first row that is as wide as the table, or 0 if it looks like a card. Any doubt."""
    width = median_high(len(row.cells) for row in rows)
    start = next(index for index, row in enumerate(rows) if len(row.cells) >= width)
    if width == 1 and len(rows) > 2 and rows[1].number - rows[0].number > rows[2].number - rows[1].number:
        return rows[1].number, _either(rows[0], rows[1])
    if width == 1 and all(re.search("[,;|]", cell) for row in rows for cell in row.cells.values()):
        return 0, say("Row {row} reads as one column. Put no quotes around a whole row.", row=rows[0].number)
    first, above = rows[start], rows[max(start - 1, 0)]
    has_rival = len(above.cells) > 1 and above.number == first.number - 1
    if _is_card(first, rows[start + 1 :]):
        if has_rival and not _is_card(above, rows[start:]):
            return above.number, None  # It lacks a heading, which is a doubt about that column.
        return 0, say("Row {row} looks like a card, so the file has no header.", row=first.number)
    return first.number, _either(above, first) if has_rival else None


def _either(one: Row, other: Row) -> Text:
    return say("Either row {one} or row {other} could be the header.", one=one.number, other=other.number)


def repeats(header: Row, row: Row) -> bool:
    """Lists that were pasted together repeat the header."""
    return _folded(row) == _folded(header)


def why_no_card(rows: Sequence[Row], header: Row | None) -> dict[int, Text]:
    """The rows below the header that are probably not cards, by number, each with the reason."""
    reasons: dict[int, Text] = {}
    firsts = [next(iter(row.cells.values())) for row in rows]
    # Ids and colour codes may all start with #.
    few_hashes = 2 * sum(first.startswith("#") for first in firsts) < len(rows)
    is_wide = any(len(row.cells) > 1 for row in rows)
    headings = header and set(_folded(header).values())
    for row, first in zip(rows, firsts, strict=True):
        # A joker is a lone cell too, but of a word or two.
        is_sentence = is_wide and len(row.cells) == 1 and first.count(" ") > 1
        is_ruled = all(map(_RULE_OR_UNIT.fullmatch, row.cells.values()))
        if set(_folded(row).values()) == headings:
            reasons[row.number] = say("Row {row} looks like a second header.", row=row.number)
        elif _TOTAL.match(first):
            reasons[row.number] = say("Row {row} looks like a total.", row=row.number)
        elif is_sentence or is_ruled or (few_hashes and re.fullmatch("#[^#!?/]+", first)):
            reasons[row.number] = say("Row {row} looks like a note.", row=row.number)
    return reasons


def _is_card(row: Row, below: Sequence[Row]) -> bool:
    """A heading is no number and no rank. It may recur in its column only if another stands over numbers."""
    below = [each for index, each in enumerate(below) if index == 0 or not repeats(row, each)]
    columns = [
        (cell, {each.cells[at].casefold() for each in below if at in each.cells})
        for at, cell in _folded(row).items()
    ]
    if any(
        whole_number(cell) is not None or cell in proposed_order([*{cell, *rest}]) for cell, rest in columns
    ):
        return True
    over_numbers = any(rest and None not in map(whole_number, rest) for _, rest in columns)
    return not over_numbers and any(cell in rest for cell, rest in columns)


def _folded(row: Row) -> dict[int, str]:
    return {column: cell.casefold() for column, cell in row.cells.items()}
