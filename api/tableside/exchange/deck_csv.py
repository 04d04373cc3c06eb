"""Reads a deck from a CSV file: a header row of attribute names, then one card a row."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from tableside.core.deck import Deck
from tableside.exchange.deck_builder import MAX_ATTRIBUTES, MAX_CARDS, build_deck
from tableside.exchange.deck_header import split_at_header
from tableside.exchange.deck_text import Row, read_rows
from tableside.exchange.deck_values import checked_word, invalid, without_decimals

_MAX_ROWS = 2 * MAX_CARDS  # Leaves room for titles and repeated headers.
_MAX_COLUMNS = MAX_ATTRIBUTES + 2  # Also id and copies.
_FORMULA_ERROR = re.compile(r"#(?:N/A|(?:REF|VALUE|NUM|NULL|DIV/0)!|NAME\?|#{2,})", re.IGNORECASE)
_TOTAL = re.compile(r"(?:(?:grand )?tota(?:ls?|le|al)|sum(?:me|a)?|somme|gesamt\w*)\b", re.IGNORECASE)
_SUBTOTAL = re.compile(r"(?:sub-?|.+ )totals?:?", re.IGNORECASE)
_HOW_MANY = re.compile(r"copy|qty\.?|quantity|.+ of (?:copies|cards)")
_DITTO = frozenset({'"', "''", "”", "〃", "ditto"})


def read_deck_csv(data: bytes, name: str | None) -> Deck:
    rows = read_rows(data)
    _check_extent(rows)
    header, cards = split_at_header(rows)
    columns = _columns(header, cards)
    _check_all_are_cards(cards)
    description = {"name": name, "cards": [_card(row, columns) for row in cards]}
    return build_deck(description, [f"Row {row.number}" for row in cards])


def _check_extent(rows: Sequence[Row]) -> None:
    if len(rows) > _MAX_ROWS:
        raise invalid(f"The file has {len(rows)} rows, and a deck has at most {MAX_CARDS} cards.")
    for row in rows:
        if len(row.cells) > _MAX_COLUMNS:
            raise invalid(
                f"Row {row.number} has {len(row.cells)} cells; a deck has up to {MAX_ATTRIBUTES} attributes."
            )


def _columns(header: Row, cards: Sequence[Row]) -> dict[int, str]:
    place = f"Row {header.number}"
    columns: dict[int, str] = {}
    for column, cell in header.cells.items():
        heading = checked_word(cell, place, f"the heading of column {column + 1}")
        if heading in columns.values():
            raise invalid(f"{place}: two columns are called “{heading}”.")
        if _HOW_MANY.fullmatch(heading):
            raise invalid(
                f"{place}: if “{heading}” says how many of a card there are, call the column “copies”. "
                "If it is printed on the cards, give it another name."
            )
        columns[column] = heading
    for row in cards:
        if unnamed := row.cells.keys() - columns.keys():
            raise invalid(
                f"Row {row.number} has a value in column {min(unnamed) + 1}, which has no heading. "
                "Name the column or delete it, or put quotes around a value that holds the separator."
            )
    return columns


def _check_all_are_cards(cards: Sequence[Row]) -> None:
    first_cells = {row.number: next(iter(row.cells.values())) for row in cards}
    last = cards[-1].number
    if _TOTAL.match(first_cells[last]):
        raise invalid(f"Row {last} looks like a total. Delete it or, if it is a card, move it up.")
    # Ids and colour codes may all start with #. One that stands alone was meant to be left out.
    mostly_hashes = 2 * sum(cell.startswith("#") for cell in first_cells.values()) >= len(cards)
    for number, cell in first_cells.items():
        if _SUBTOTAL.fullmatch(cell):
            raise invalid(f"Row {number} looks like a subtotal. Delete it.")
        if cell.startswith("#") and cell[1:2].isalpha() and not (mostly_hashes or _FORMULA_ERROR.match(cell)):
            raise invalid(f"Row {number} starts with #. Delete the row or, if it is a card, the #.")


def _card(row: Row, columns: Mapping[int, str]) -> dict[str, Any]:
    for cell in row.cells.values():
        if _FORMULA_ERROR.fullmatch(cell):
            raise invalid(f"Row {row.number} holds the spreadsheet error {cell} in place of a value.")
        if cell.lower() in _DITTO:
            raise invalid(f"Row {row.number} has a ditto mark. Write the value out.")
    values = {heading: row.cells.get(column, "") for column, heading in columns.items()}
    card_id = without_decimals(values.pop("id", ""))
    copies = values.pop("copies", "")
    return {"id": card_id or None, "copies": copies or None, "values": values}
