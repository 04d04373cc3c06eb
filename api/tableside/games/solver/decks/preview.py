"""Reads a table as a deck, following a person's choices, and says what they should look at."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tableside.core.deck import DEFAULT_NAME, Deck
from tableside.core.errors import Malformed
from tableside.core.messages import Text, say, say_count, sentences
from tableside.games.solver.decks.builder import build_deck
from tableside.games.solver.decks.columns import Column, describe_column
from tableside.games.solver.decks.header import adds_up, find_header, odd_rows, without_repeats
from tableside.games.solver.decks.table import Table, file_table
from tableside.games.solver.decks.text import Row
from tableside.games.solver.decks.values import Cell, invalid, tidy, whole_number, without_decimals

_FIRST_ROWS = 12
_FORMULA_ERROR = re.compile(r"#(?:N/A|(?:REF|VALUE|NUM|NULL|DIV/0)!|NAME\?|#{2,})", re.IGNORECASE)
_DITTO = re.compile("[\"”〃]|''")
_HOW_MANY = re.compile(r"qty\.?|quantity")


class OddRow(NamedTuple):
    number: int
    cells: list[str]
    left_out: bool


@dataclass
class Preview:
    """`doubts` need a person's eye, so they stop a file that is sent without a preview. `notes` do not."""

    rows: list[list[str]]
    header_row: int = 0
    columns: list[Column] = field(default_factory=list)
    odd_rows: list[OddRow] = field(default_factory=list)
    doubts: list[Text] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)
    description: dict[str, Any] | None = None
    deck: Deck | None = None
    problem: Text | None = None


def read_deck_file(data: bytes, name: str | None) -> Deck:
    """Takes a file only if nothing in it needs a person's choice. Its words stay unordered."""
    preview = preview_deck(file_table(data), {"name": name}, default_order=())
    if preview.doubts:
        advice = say("Send the file to POST /decks/previews, or open it on the page, to say how it is meant.")
        raise invalid(sentences(preview.doubts[0], advice))
    if preview.deck is None:
        raise invalid(sentences(preview.problem))
    return preview.deck


def preview_deck(
    table: Table, choices: Mapping[str, Any], default_order: Sequence[str] | None = None
) -> Preview:
    """A table that makes no deck yet still has a preview, so that a person can mend it there."""
    by_number = {row.number: row for row in table.rows}
    width = max(max(row.cells) for row in table.rows) + 1
    last = min(table.rows[:_FIRST_ROWS][-1].number, 10 * _FIRST_ROWS)
    preview = Preview([_line(by_number.get(number), width) for number in range(1, last + 1)])
    if len(table.sheets) > 1 and not choices.get("sheet"):
        warning = say("The workbook has several sheets, and “{sheet}” is the largest.", sheet=table.sheets[0])
        (preview.doubts if table.has_rival_sheet else preview.notes).append(warning)
    header, cards = _header_and_cards(table, choices.get("header_row"), preview)
    if not table.from_form:
        cards = _without_odd_rows(header, cards, choices.get("left_out_rows"), preview)
    chosen = {each["number"]: each for each in choices.get("columns") or ()}
    for at in sorted({at for row in cards for at in row.cells}):
        preview.columns.append(_column(at, header, chosen.get(at + 1, {}), table, preview))
    try:
        if not cards:
            raise invalid(say("There are no cards below the header in row {row}.", row=preview.header_row))
        places = [say("Row {row}", row=row.number) for row in cards]
        orders = {
            each.number: chosen.get(each.number, {}).get("order", default_order) for each in preview.columns
        }
        description = _describe(preview, cards, places, orders)
        description["name"] = tidy(choices.get("name") or "") or DEFAULT_NAME
        preview.deck, preview.description = build_deck(description, places), description
    except Malformed as refusal:
        preview.problem = refusal.message
    for column in preview.columns:
        if column.use == "attribute" and not table.from_form:
            preview.doubts += _doubts(column, cards)
        if column.use == "attribute":
            preview.notes += _notes(column, cards, proposed="order" not in chosen.get(column.number, {}))
    return preview


def _line(row: Row | None, width: int) -> list[str]:
    return [row.cells.get(at, "")[:200] if row else "" for at in range(width)]


def _header_and_cards(table: Table, chosen: int | None, preview: Preview) -> tuple[Row | None, Sequence[Row]]:
    rows = table.rows
    if table.from_form:
        preview.header_row = 1
        return rows[0], rows[1:]
    if chosen is None:
        start, is_header, doubt = find_header(rows)
        preview.doubts += [doubt] if doubt else []
        rows, chosen = rows[start:], rows[start].number if is_header else 0
    if chosen == 0:
        return None, rows
    header = next((row for row in rows if row.number == chosen), None)
    if header is None:
        raise invalid(say("Row {row} is empty, so it cannot be the header.", row=chosen))
    preview.header_row = chosen
    return header, without_repeats(header, [row for row in rows if row.number > chosen])


def _without_odd_rows(
    header: Row | None, cards: Sequence[Row], chosen: Sequence[int] | None, preview: Preview
) -> list[Row]:
    odd = dict(odd_rows(header, cards))
    left_out = set(odd if chosen is None else chosen)
    preview.doubts += odd.values() if chosen is None else ()
    if len(cards) > 2 and cards[-1].number not in odd and adds_up(cards):
        odd[cards[-1].number] = say("Row {row} is the sum of the rows above it.", row=cards[-1].number)
        preview.notes += [odd[cards[-1].number]] if chosen is None else []
    preview.odd_rows = [
        OddRow(row.number, [cell[:200] for cell in row.cells.values()], row.number in left_out)
        for row in cards
        if row.number in odd or row.number in left_out
    ]
    return [row for row in cards if row.number not in left_out]


def _column(at: int, header: Row | None, choice: Mapping[str, Any], table: Table, preview: Preview) -> Column:
    heading = tidy(header.cells.get(at, "").lower()) if header else ""
    name = tidy(choice.get("name", "").lower()) or heading
    use = heading if heading in ("id", "copies") and not table.from_form else "attribute"
    if "use" in choice or table.from_form:
        use = choice.get("use", use)
    elif header and not name:
        use = "left_out"
        preview.doubts.append(say("Column {column} holds values but has no heading.", column=at + 1))
    elif _HOW_MANY.fullmatch(heading):
        use = "copies"
        preview.doubts.append(say("“{name}” looks like the number of copies of each card.", name=heading))
    return Column(at + 1, name or f"column {at + 1}", use, groups=choice.get("groups", ()))


def _describe(
    preview: Preview, rows: Sequence[Row], places: Sequence[Text], orders: Mapping[int, Sequence[str] | None]
) -> dict[str, Any]:
    attributes = []
    cards: list[dict[str, Any]] = [{"values": {}} for _ in rows]
    taken: set[tuple[bool, str]] = set()
    for column in preview.columns:
        if column.use == "left_out":
            continue
        is_attribute = column.use == "attribute"
        key = (is_attribute, column.name if is_attribute else column.use)
        if key in taken:
            raise invalid(say("Two columns are called “{name}”, or are used as that.", name=key[1]))
        taken.add(key)
        cells = [
            Cell(row.cells.get(column.number - 1), place) for row, place in zip(rows, places, strict=True)
        ]
        for text, place in cells:
            if text and (_FORMULA_ERROR.fullmatch(str(text)) or _DITTO.fullmatch(str(text))):
                raise invalid(
                    say(
                        "{place} holds {text}, a spreadsheet error or a ditto mark, in place of a value.",
                        place=place,
                        text=text,
                    )
                )
        if is_attribute:
            attribute, values = describe_column(column, cells, orders[column.number])
            attributes.append(attribute)
            for card, value in zip(cards, values, strict=True):
                card["values"][column.name] = value
            continue
        for card, (text, _) in zip(cards, cells, strict=True):
            if text:
                copies = whole_number(str(text)) if column.use == "copies" else None
                card[column.use] = without_decimals(str(text)) if copies is None else copies
    return {"attributes": attributes, "cards": cards}


def _doubts(column: Column, cards: Sequence[Row]) -> Iterator[Text]:
    at = column.number - 1
    if short := next((row for row in cards if row.length <= at), None):
        yield say("Row {row} ends before its “{name}”.", row=short.number, name=column.name)
    filled = [row.cells[at] for row in cards if at in row.cells]
    leads = all(min(row.cells) >= at for row in cards) and at in cards[0].cells
    if leads and 1 < len(set(filled)) == len(filled) <= len(cards) / 2:
        yield say(
            "“{name}” is filled in only where it changes. Give each card its value, or it has none.",
            name=column.name,
        )


def _notes(column: Column, cards: Sequence[Row], proposed: bool) -> Iterator[Text]:
    if column.ordered and not column.numeric and proposed:
        yield say(
            "“{name}” is put in order, from {lowest} up to {highest}.",
            name=column.name,
            lowest=column.values[0],
            highest=column.values[-1],
        )
    words = [value for value in column.values if whole_number(value) is None]
    if not column.ordered and proposed and 0 < 2 * len(words) < len(column.values):
        yield say(
            "“{name}” has “{word}” among its numbers. Put it in order, or rules cannot say “higher”.",
            name=column.name,
            word=words[0],
        )
    lacking = sum(column.number - 1 not in row.cells for row in cards)
    if len(column.values) == 1 and not lacking:
        yield say("“{name}” is the same on every card, so you can leave it out.", name=column.name)
    if lacking:
        yield say_count(
            "{count} row has no “{name}”.", "{count} rows have no “{name}”.", lacking, name=column.name
        )
