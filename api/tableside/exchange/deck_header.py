"""Finds the header row of a deck file, below any title, without ever taking a card for it."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import median_high

from tableside.core.errors import Malformed
from tableside.exchange.deck_text import SEPARATORS, Row
from tableside.exchange.deck_values import invalid, whole_number

# Any heading is allowed. These only settle which row is the header where the layout does not.
_USUAL_HEADINGS = frozenset(
    {"id", "copies", "colour", "color", "shape", "number", "suit", "rank", "value", "symbol", "size", "name"}
)
_USUAL_VALUES = re.compile(
    r"red|blue|green|yellow|black|white|orange|purple|joker|wild"
    r"|circle|square|triangle|star|(?:club|diamond|heart|spade)s?"
)
_MAX_TITLE_ROWS = 10
_TITLE_BLOCK = 3  # An empty row further down only groups the cards.


def split_at_header(rows: Sequence[Row]) -> tuple[Row, list[Row]]:
    """The header, and the rows of cards below it."""
    if not rows:
        raise invalid("The file is empty. It needs a header row of attribute names, then one card a row.")
    width = median_high(len(row.cells) for row in rows[-_MAX_TITLE_ROWS:])
    _check_not_sideways(rows, width)
    start = _header_index(rows, width)
    header = rows[start]
    # Lists that were pasted together repeat the header.
    cards = [row for row in rows[start + 1 :] if _folded(row) != _folded(header)]
    if not cards:
        raise invalid(f"There are no cards below the header in row {header.number}.")
    if len(header.cells) == 1:
        _check_one_column(header)
    if start:
        _check_no_card_above(rows[start - 1], header, cards)
    if not _has_usual_headings(header):
        _check_not_a_card(header, cards)
        _check_not_a_title(header, cards)
    if len(header.cells) > 1:
        _check_no_second_header(header, cards)
    return header, cards


def _header_index(rows: Sequence[Row], width: int) -> int:
    top = rows[: _MAX_TITLE_ROWS + 1]
    for index, row in enumerate(top):
        # In a single column, “number” right below another word may as well be a card.
        stands_out = index == 0 or width > 1 or row.number > top[index - 1].number + 1
        if stands_out and len(row.cells) >= min(width, 2) and _has_usual_headings(row):
            return index
        if index > 0 and len(row.cells) >= width and _is_card(row, rows[index + 1 :]):
            break
    for index, row in enumerate(top[:-1]):
        if not _is_title(row, top[index + 1], width):
            return index
    return 0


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
    return any(" " in cell and "deck" in re.findall(r"\w+", cell) for cell in _folded(row).values())


def _folded(row: Row) -> dict[int, str]:
    return {column: cell.casefold() for column, cell in row.cells.items()}


def _has_usual_headings(row: Row) -> bool:
    return 2 * len(_USUAL_HEADINGS.intersection(_folded(row).values())) > len(row.cells)


def _is_card(row: Row, below: Sequence[Row]) -> bool:
    """A heading is never a number, a colour or a shape, nor one of its own column's values."""
    return any(
        whole_number(cell) is not None
        or _USUAL_VALUES.fullmatch(cell)
        or any(other.cells.get(column, "").casefold() == cell for other in below)
        for column, cell in _folded(row).items()
    )


def _tops_a_column(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row that is no plain card stands over numbers, or over values that all repeat."""
    columns = [[other.cells.get(column, "").casefold() for other in below] for column in row.cells]
    over_numbers = any(all(whole_number(cell) is not None for cell in cells) for cells in columns)
    return over_numbers or (len(columns) > 1 and all(min(Counter(cells).values()) > 1 for cells in columns))


def _check_not_sideways(rows: Sequence[Row], width: int) -> None:
    first_cells = {next(iter(_folded(row).values())) for row in rows}
    if width > 1 and 2 * len(first_cells & _USUAL_HEADINGS) > max(len(rows), 2):
        raise invalid(
            f"Row {rows[0].number} and the rows below it each list an attribute. "
            "Give each attribute a column, and each card a row."
        )


def _check_no_card_above(row: Row, header: Row, cards: Sequence[Row]) -> None:
    """Sorting a sheet can move the header down among the cards, which would then pass for a title."""
    in_the_table = row.number == header.number - 1 and row.cells.keys() == header.cells.keys()
    if in_the_table and _is_card(row, cards) and not _names_a_deck(row):
        raise invalid(
            f"Row {row.number} looks like a card, but is above the header in row {header.number}. "
            "Move the header to the top, or leave an empty row below a title."
        )


def _check_no_second_header(header: Row, cards: Sequence[Row]) -> None:
    headings = set(_folded(header).values())
    for row in cards:
        if len(row.cells) > 1 and (_has_usual_headings(row) or set(_folded(row).values()) == headings):
            raise invalid(
                f"Row {row.number} looks like a second header, and differs from row {header.number}. "
                "Give every card the same columns, and delete that row."
            )
    if len(cards) > 2 and not _is_card(cards[0], cards[1:]) and _tops_a_column(cards[0], cards[1:]):
        raise _two_headers(header, cards[0])


def _check_one_column(header: Row) -> None:
    (heading,) = _folded(header).values()
    if any(mark in heading for mark in SEPARATORS) or len(_USUAL_HEADINGS.intersection(heading.split())) > 1:
        raise invalid(
            f"Row {header.number} reads as one column. Separate the columns of every row "
            "with commas, semicolons or tabs, and put no quotes around a whole row."
        )


def _check_not_a_card(header: Row, cards: Sequence[Row]) -> None:
    if _is_card(header, cards):
        raise invalid(
            f"Row {header.number} looks like a card. "
            "Put a header row above it that names every column, such as colour,shape,number."
        )


def _check_not_a_title(header: Row, cards: Sequence[Row]) -> None:
    """A title can be as wide as the table, and then the real header would pass for a card."""
    for index, row in enumerate(cards[:-1][:_MAX_TITLE_ROWS]):
        below = cards[index + 1 :]
        if _is_card(row, [*cards[:index], *below]):
            continue
        above = cards[index - 1] if index else header
        set_apart = row.number - above.number > below[0].number - row.number
        if index == 0:
            suspect = _names_a_deck(header) or set_apart or _tops_a_column(row, below)
        else:
            # Single words above an empty row are a header and a card, rather than a title of two lines.
            wordy = any(" " in cell for one in (header, *cards[:index]) for cell in one.cells.values())
            suspect = set_apart and wordy and index < _TITLE_BLOCK
        if suspect or _has_usual_headings(row):
            raise _two_headers(header, row)


def _two_headers(header: Row, row: Row) -> Malformed:
    return invalid(
        f"Either row {header.number} or row {row.number} could be the header. Delete any title and "
        f"empty rows at the top; if row {row.number} is a card, move it to the end."
    )
