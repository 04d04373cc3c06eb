"""Tells a file's header, and rows such as totals, from its cards. Where it is unsure, it says why."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median_high

from tableside.core.messages import Text, say
from tableside.games.solver.decks.orders import is_known, known_order
from tableside.games.solver.decks.text import SEPARATORS, Row
from tableside.games.solver.decks.values import whole_number

# By layout alone, a title over “colour,number” is the same as a header over “joker,none”. Files of both
# kinds have always imported and must keep their decks, so these headings settle it.
_HEADINGS = frozenset(
    {"id", "copies", "colour", "color", "shape", "number", "suit", "rank", "value", "symbol", "size", "name"}
)
_TOP = 10


def find_header(rows: Sequence[Row]) -> tuple[int, bool, Text | None]:
    """The index of the first row below any title, whether that row is a header, and any doubt of it."""
    start = _below_titles(rows)
    first, cards = rows[start], without_repeats(rows[start], rows[start + 1 :])
    if not _has_headings(first) and (_is_card(first, cards) or _starts_an_order(first, cards)):
        return start, False, say("Row {row} looks like a card, so the file has no header.", row=first.number)
    if len(first.cells) == 1 and re.search(f"[{SEPARATORS}]", "".join(first.cells.values())):
        return (
            start,
            True,
            say("Row {row} reads as one column. Put no quotes around a whole row.", row=first.number),
        )
    leading = {next(iter(_folded(row).values())) for row in rows}
    if len(first.cells) > 1 and 2 * len(leading & _HEADINGS) > max(len(rows), 2):
        return start, True, say("Row {row} and the rows below it each list an attribute.", row=first.number)
    above = rows[start - 1]
    in_the_table = start and above.number == first.number - 1 and above.cells.keys() == first.cells.keys()
    if in_the_table and _is_card(above, cards) and not _names_a_deck(above):
        return start, True, say("Row {row} looks like a card, but is above the header.", row=above.number)
    if len(cards) > 1 and _could_be_the_header(first, cards[0], cards[1:]):
        return (
            start,
            True,
            say(
                "Either row {one} or row {other} could be the header.",
                one=first.number,
                other=cards[0].number,
            ),
        )
    return start, True, None


def without_repeats(header: Row, rows: Sequence[Row]) -> list[Row]:
    """Lists that were pasted together repeat the header."""
    headings = _folded(header)
    return [row for row in rows if _folded(row) != headings]


def odd_rows(header: Row | None, cards: Sequence[Row]) -> Iterator[tuple[int, Text]]:
    """The numbers of the rows that are probably not cards, each with the reason."""
    headings = _folded(header) if header else {at: "" for row in cards for at in row.cells}
    needed = {at for at, heading in headings.items() if heading not in ("id", "copies")}
    needed &= {at for row in cards for at in row.cells}
    firsts = [next(iter(_folded(row).values())) for row in cards]
    # Ids and colour codes may all start with #. One that stands alone was meant to be left out.
    few_hashes = 2 * sum(first.startswith("#") for first in firsts) < len(cards)
    for row, first in zip(cards, firsts, strict=True):
        words, lacks_values = set(_folded(row).values()), not needed <= row.cells.keys()
        is_total = row is cards[-1] and (re.match(r"totals?\b", first) or (lacks_values and adds_up(cards)))
        if header and len(row.cells) > 1 and (words == set(headings.values()) or _has_headings(row)):
            yield row.number, say("Row {row} looks like a second header.", row=row.number)
        elif is_total or re.fullmatch(r"(?:sub-?|.+ )totals?:?", first):
            yield row.number, say("Row {row} looks like a total.", row=row.number)
        elif few_hashes and re.fullmatch(r"#[^\W\d_][^!?/]*", first):
            yield row.number, say("Row {row} starts with #, like a comment.", row=row.number)
        elif lacks_values and firsts.count(first) == 1 and _is_note(row, cards):
            yield row.number, say("Row {row} looks like a note.", row=row.number)


def adds_up(cards: Sequence[Row]) -> bool:
    """Whether a number in the last row is the sum of those above it."""
    for at, cell in cards[-1].cells.items():
        parts = [whole_number(each) or 0 for each in _column(at, cards[:-1])]
        if len(parts) > 1 and whole_number(cell) == sum(parts) > max(parts):
            return True
    return False


def _is_note(row: Row, cards: Sequence[Row]) -> bool:
    """A lone cell at either end that is wordy or set apart, or a first row of dashes or (units)."""
    if len(cards) < 3 or row not in (cards[0], cards[-1]):
        return False
    neighbour = cards[1] if row is cards[0] else cards[-2]
    text = " ".join(row.cells.values())
    stands_out = abs(row.number - neighbour.number) > 1 or row.length == 1 or text.count(" ") > 1
    units = row is cards[0] and all(re.fullmatch(r"-|[(\[].*", cell) for cell in row.cells.values())
    return units or (len(row.cells) == 1 < len(neighbour.cells) and stands_out)


def _below_titles(rows: Sequence[Row]) -> int:
    width = median_high(len(row.cells) for row in rows[-_TOP:])
    top = rows[: _TOP + 1]
    for index, row in enumerate(top):
        # In a single column, “number” right below another word may as well be a card.
        stands_out = index == 0 or width > 1 or row.number > top[index - 1].number + 1
        if stands_out and len(row.cells) >= min(width, 2) and _has_headings(row):
            return index
        if index > 0 and len(row.cells) >= width and _is_card(row, rows[index + 1 :]):
            break
    return next((index for index, row in enumerate(top[:-1]) if not _is_title(row, top[index + 1], width)), 0)


def _is_title(row: Row, next_row: Row, width: int) -> bool:
    """A header can show any one of these signs, so it takes two."""
    signs = (
        len(row.cells) < width,
        len(row.cells) == 1 < width,
        next_row.number > row.number + 1,
        _names_a_deck(row),
        width > 1 and any(whole_number(cell) is not None for cell in row.cells.values()),
    )
    return sum(signs) > 1


def _names_a_deck(row: Row) -> bool:
    return any(" " in cell and re.search(r"\bdeck\b", cell) for cell in _folded(row).values())


def _folded(row: Row) -> dict[int, str]:
    return {column: cell.casefold() for column, cell in row.cells.items()}


def _column(column: int, rows: Sequence[Row]) -> list[str]:
    return [row.cells[column].casefold() for row in rows if column in row.cells]


def _has_headings(row: Row) -> bool:
    return 2 * len(_HEADINGS.intersection(_folded(row).values())) > len(row.cells)


def _is_card(row: Row, below: Sequence[Row]) -> bool:
    """A heading is never a number, nor one of its own column's values."""
    return any(
        whole_number(cell) is not None or cell in _column(at, below) for at, cell in _folded(row).items()
    )


def _starts_an_order(row: Row, below: Sequence[Row]) -> bool:
    """As an ace does, above a 2 and a king."""
    columns = ((cell, _column(at, below)) for at, cell in _folded(row).items())
    return any(any(map(is_known, cells)) and known_order([cell, *set(cells)]) for cell, cells in columns)


def _could_be_the_header(first: Row, row: Row, below: Sequence[Row]) -> bool:
    """Whether a row that is no plain card stands over numbers, or over values that all repeat."""
    if _is_card(row, below) or any(map(is_known, _folded(row).values())) or len(row.cells) < len(first.cells):
        return False
    set_apart = len(first.cells) == 1 and row.number - first.number > below[0].number - row.number
    if not _has_headings(first) and (set_apart or _names_a_deck(first) or _has_headings(row)):
        return True
    columns = [cells for at in row.cells if (cells := _column(at, below))]
    over_numbers = any(all(whole_number(cell) is not None for cell in cells) for cells in columns)
    repeating = (
        len(columns) > 1 and len(below) > 2 and all(min(Counter(cells).values()) > 1 for cells in columns)
    )
    return (over_numbers or repeating) and (not _has_headings(first) or min(len(below), len(row.cells)) > 1)
