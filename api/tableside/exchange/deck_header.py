"""Finds the header row of a deck file, below any title, without ever taking a card for it."""

from collections.abc import Sequence
from statistics import median_high

from tableside.exchange.deck_text import SEPARATORS, Row
from tableside.exchange.deck_values import invalid, whole_number

# Any heading is allowed. These only settle which row is the header where the layout does not.
_USUAL_HEADINGS = frozenset(
    {"id", "copies", "colour", "color", "shape", "number", "suit", "rank", "value", "symbol", "size", "name"}
)
_MAX_TITLE_ROWS = 10
_TITLE_BLOCK = 3  # An empty row further down only groups the cards.


def split_at_header(rows: Sequence[Row]) -> tuple[Row, list[Row]]:
    """The header, and the rows of cards below it."""
    if not rows:
        raise invalid("The file is empty. It needs a header row of attribute names, then one card a row.")
    width = median_high(len(row.cells) for row in rows[-_MAX_TITLE_ROWS:])
    start = _header_index(rows, width)
    header = rows[start]
    # Lists that were pasted together repeat the header.
    cards = [row for row in rows[start + 1 :] if _folded(row) != _folded(header)]
    if not cards:
        raise invalid(f"There are no cards below the header in row {header.number}.")
    if len(header.cells) == 1:
        _check_one_column(header)
    if not _has_usual_headings(header):
        _check_not_a_card(header, cards)
        _check_not_a_title(header, cards)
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
        set_apart = top[index + 1].number > row.number + 1
        if len(row.cells) >= width or (len(row.cells) > 1 and not set_apart):
            return index
    return 0


def _folded(row: Row) -> dict[int, str]:
    return {column: cell.casefold() for column, cell in row.cells.items()}


def _has_usual_headings(row: Row) -> bool:
    return 2 * len(_USUAL_HEADINGS.intersection(_folded(row).values())) > len(row.cells)


def _is_card(row: Row, below: Sequence[Row]) -> bool:
    """A heading is never a number, nor one of its own column's values."""
    return any(
        whole_number(cell) is not None
        or any(other.cells.get(column, "").casefold() == cell for other in below)
        for column, cell in _folded(row).items()
    )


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
        tops_numbers = any(
            all(whole_number(other.cells.get(column, "")) is not None for other in below)
            for column in row.cells
        )
        if _has_usual_headings(row) or (index == 0 and tops_numbers) or (set_apart and index < _TITLE_BLOCK):
            raise invalid(
                f"Either row {header.number} or row {row.number} could be the header. Delete any title and "
                f"empty rows at the top; if row {row.number} is a card, move it to the end."
            )
