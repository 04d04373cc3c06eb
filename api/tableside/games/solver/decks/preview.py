"""Reads a table as a deck, following a person's choices, and says what they should look at."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tableside.core.deck import DEFAULT_NAME, Deck
from tableside.core.errors import Malformed
from tableside.core.messages import Text, listed, say, say_count, sentences
from tableside.games.solver.decks.builder import build_deck
from tableside.games.solver.decks.columns import Column, describe_column
from tableside.games.solver.decks.rows import proposed_header, repeats, why_no_card
from tableside.games.solver.decks.table import MAX_COLUMNS, Row, Table, file_table
from tableside.games.solver.decks.values import Cell, invalid, tidy, whole_number, without_decimals

_FIRST_ROWS = 12
_NO_VALUE = re.compile(r"""#(?:N/A|[A-Z/0]+[!?]|#{2,})|["”〃]|''""", re.IGNORECASE)
_DATE = re.compile(r"\d{4}-\d\d-\d\d.*|.*\d:\d\d:\d\d|\d\d?-[A-Z][a-z]{2}")
# A lost letter, or UTF-8 that was once opened as Windows-1252 (Ã© for é).
_DAMAGED = re.compile("\ufffd|[ÂÃ][\u0080-\u009f¡-¿]|â€")
_HOW_MANY = re.compile(r"qty\.?|quantity|count|amount|anzahl|menge|cantidad|quantité|quantidade")


class OddRow(NamedTuple):
    """A row above the header, or a copy of it, is `certain` not to be a card."""

    number: int
    cells: list[str]
    left_out: bool
    certain: bool


@dataclass
class Preview:
    """`doubts` need a person's eye, so they stop a file that is sent without a preview. `notes` do not."""

    rows: list[list[str]]
    doubts: list[Text]
    header_row: int = 0
    columns: list[Column] = field(default_factory=list)
    odd_rows: list[OddRow] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)
    description: dict[str, Any] | None = None
    deck: Deck | None = None
    problem: Text | None = None


def read_deck_file(data: bytes, choices: Mapping[str, Any]) -> tuple[Deck, int]:
    """The deck and its header row, if nothing in the file needs a person's choice. No words are ordered."""
    unordered = [{"number": number, "order": []} for number in range(1, MAX_COLUMNS + 1)]
    preview = preview_deck(file_table(data, choices), {**choices, "columns": unordered})
    advice = say("Send the file to POST /decks/previews, or open it on the page, to say how it is meant.")
    if preview.deck is None or preview.doubts:
        raise invalid(sentences(*preview.doubts[:3], preview.problem, advice if preview.doubts else None))
    return preview.deck, preview.header_row


def preview_deck(table: Table, choices: Mapping[str, Any]) -> Preview:
    """A table that makes no deck yet still has a preview, so that a person can mend it there."""
    by_number = {row.number: row.cells for row in table.rows}
    width = max(max(row.cells) for row in table.rows) + 1
    shown = range(1, min(table.rows[:_FIRST_ROWS][-1].number, 10 * _FIRST_ROWS) + 1)
    lines = [[by_number.get(number, {}).get(at, "") for at in range(width)] for number in shown]
    preview, is_file = Preview(lines, list(table.doubts)), "form" not in choices
    header = _header(table.rows, choices.get("header_row") if is_file else 1, preview)
    cards = _cards(table.rows, header, choices.get("left_out_rows"), preview) if is_file else table.rows[1:]
    chosen = {each["number"]: each for each in choices.get("columns") or ()}
    filled = {at for row in cards for at in row.cells}
    for at in sorted(filled.union(header.cells if header else ())):
        heading, choice = header.cells.get(at, "").lower() if header else None, chosen.get(at + 1, {})
        use = choice.get("use") or (_use(at, heading, choice, preview) if is_file else "attribute")
        name = tidy(choice.get("name", "").lower()) or heading or f"column {at + 1}"
        preview.columns.append(Column(at + 1, name, use if at in filled else "left_out"))
    try:
        if not cards:
            raise invalid(say("There are no cards below the header in row {row}.", row=preview.header_row))
        places = [say("Row {row}", row=row.number) for row in cards]
        description = _describe(preview.columns, cards, places, chosen)
        description["name"] = tidy(choices.get("name") or "") or DEFAULT_NAME
        preview.deck, preview.description = build_deck(description, places), description
    except Malformed as refusal:
        preview.problem = refusal.message
    for column in preview.columns:
        if column.use == "attribute":
            preview.doubts += _doubts(column, cards) if is_file else ()
            preview.notes += _notes(column, cards)
    return preview


def _header(rows: Sequence[Row], chosen: int | None, preview: Preview) -> Row | None:
    if chosen is None:
        chosen, doubt = proposed_header(rows)
        preview.doubts += [doubt] if doubt else []
    preview.header_row = chosen
    header = next((row for row in rows if row.number == chosen), None)
    if chosen and header is None:
        raise invalid(say("Row {row} is empty, so it cannot be the header.", row=chosen))
    return header


def _cards(rows: Sequence[Row], header: Row | None, chosen: list[int] | None, preview: Preview) -> list[Row]:
    """Every filled row is the header, a card, or listed in `odd_rows`."""
    below = [row for row in rows if not header or (row.number > header.number and not repeats(header, row))]
    odd = why_no_card(below, header)
    preview.doubts += odd.values() if chosen is None else ()
    possible, left_out = {row.number for row in below}, set(odd if chosen is None else chosen)
    kept = possible - left_out
    preview.odd_rows = [
        OddRow(row.number, list(row.cells.values()), row.number not in kept, row.number not in possible)
        for row in rows
        if row is not header and (row.number in odd or row.number not in kept)
    ]
    return [row for row in below if row.number in kept]


def _use(at: int, heading: str | None, choice: Mapping[str, Any], preview: Preview) -> str:
    if heading == "" and not choice.get("name"):
        preview.doubts.append(say("Column {column} holds values but has no heading.", column=at + 1))
        return "left_out"
    if heading and _HOW_MANY.fullmatch(heading):
        preview.doubts.append(say("“{name}” looks like the number of copies of each card.", name=heading))
        return "copies"
    return heading if heading in ("id", "copies") else "attribute"


def _describe(
    columns: Sequence[Column], rows: Sequence[Row], places: Sequence[Text], chosen: Mapping[int, Any]
) -> dict[str, Any]:
    attributes = []
    cards: list[dict[str, Any]] = [{"values": {}} for _ in rows]
    taken: set[tuple[bool, str]] = set()
    for column in columns:
        if column.use == "left_out":
            continue
        is_attribute = column.use == "attribute"
        key = (is_attribute, column.name if is_attribute else column.use)
        if key in taken:
            raise invalid(say("Two columns are called “{name}”, or are used as that.", name=key[1]))
        taken.add(key)
        texts = [row.cells.get(column.number - 1) for row in rows]
        for text, place in zip(texts, places, strict=True):
            if text and _NO_VALUE.fullmatch(text):
                raise invalid(
                    say(
                        "{place} holds {text}, a spreadsheet error or a ditto mark, in place of a value.",
                        place=place,
                        text=text,
                    )
                )
        if is_attribute:
            cells = list(map(Cell, texts, places))
            attribute, values = describe_column(column, cells, chosen.get(column.number, {}))
            attributes.append(attribute)
            for card, value in zip(cards, values, strict=True):
                card["values"][column.name] = value
            continue
        for card, text in zip(cards, texts, strict=True):
            if text:
                copies = whole_number(text) if column.use == "copies" else None
                card[column.use] = without_decimals(text) if copies is None else copies
    return {"attributes": attributes, "cards": cards}


def _doubts(column: Column, cards: Sequence[Row]) -> Iterator[Text]:
    at, name = column.number - 1, column.name
    filled = {row.number: row.cells[at] for row in cards if at in row.cells}
    if short := next((row for row in cards if row.length <= at), None):
        yield say("Row {row} ends before its “{name}”.", row=short.number, name=name)
    if dated := next((number for number, cell in filled.items() if _DATE.fullmatch(cell)), None):
        yield say(
            "Row {row} has a date or a time. A spreadsheet makes one of “1-2”, unless it is text.", row=dated
        )
    if damaged := next((number for number, cell in filled.items() if _DAMAGED.search(cell)), None):
        yield say("Row {row} has letters that are damaged or in an unknown encoding.", row=damaged)
    leads = all(min(row.cells) >= at for row in cards) and at in cards[0].cells
    if leads and 1 < len(set(filled.values())) == len(filled) <= len(cards) / 2:
        yield say(
            "“{name}” is filled in only where it changes. Give each card its value, or it has none.",
            name=name,
        )
    words = [cell.lower() for cell in filled.values() if whole_number(cell) is None]
    # Several words are ranks or actions. One alone, or one such as “1o”, is more likely a slip.
    slips = [word for word in words if len(words) == 1 or not (word[0].isalpha() or word[0] == "+")]
    if slips and column.values and not column.ordered and 2 * len(words) < len(filled):
        yield say(
            "“{name}” has “{word}” among its numbers. Put it in order, or rules cannot say “higher”.",
            name=name,
            word=slips[0],
        )


def _notes(column: Column, cards: Sequence[Row]) -> Iterator[Text]:
    name = column.name
    if column.counts_as:
        numbers = [f"{word} = {number}" for word, number in column.counts_as.items()]
        yield say("In “{name}”, {numbers}.", name=name, numbers=listed(numbers))
    if column.unplaced:
        yield say("Outside the order of “{name}”: {words}.", name=name, words=listed(column.unplaced))
    lacking = sum(column.number - 1 not in row.cells for row in cards)
    if len(column.values) == 1 and not lacking:
        yield say("“{name}” is the same on every card, so you can leave it out.", name=name)
    if lacking:
        yield say_count("{count} row has no “{name}”.", "{count} rows have no “{name}”.", lacking, name=name)
