"""Reads a CSV file, a workbook or the typed form as rows of text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from tableside.core.messages import Text, say, sentences
from tableside.games.solver.decks.attributes import MAX_VALUES
from tableside.games.solver.decks.builder import build_deck
from tableside.games.solver.decks.values import MAX_TEXT, invalid, tidy

SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "bar"}
MAX_ROWS = 1024  # Twice the most cards, which leaves room for titles and repeated headers.
MAX_COLUMNS = 64

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SNIFFED = 4000  # Characters. The sniffer's time grows with their square.
_SPAN = re.compile(r"(\d{1,4})\s*(?:-|–|to)\s*(\d{1,4})")
# The two ways to stop a spreadsheet from reformatting a number, and quotes that CSV does not know.
_WRAPPED = re.compile(r"""="(.*)"|'(-?\d+)|['‘“„](.+)['’”“]""")


class Row(NamedTuple):
    """`number` is the row as a spreadsheet shows it. `cells` holds the filled ones, by column from 0."""

    number: int
    cells: dict[int, str]
    length: int


class Table(NamedTuple):
    """Only a workbook has `sheets`, and only a CSV file a `separator`."""

    rows: Sequence[Row]
    doubts: Sequence[Text] = ()
    sheets: Sequence[str] = ()
    separator: str | None = None


def file_table(data: bytes, choices: Mapping[str, Any]) -> Table:
    if data.startswith(_WORKBOOK_SIGNATURES):
        from tableside.games.solver.decks.workbook import read_sheet  # A phone downloads it only when needed.

        records, sheets, doubts = read_sheet(data, choices.get("sheet"))
        table = Table(_rows(records), doubts, sheets)
    else:
        table = _csv_table(data, choices.get("separator"))
    if not table.rows:
        raise invalid(say("The file is empty. It needs one card a row."))
    return table


def form_table(form: Mapping[str, Any]) -> Table:
    """Every combination of the attributes, whose values are typed as “red, blue” or “1-9”."""
    # One value too many is enough for the builder to refuse.
    attributes = [
        {"name": each["name"], "values": list(islice(_typed(each["values"]), MAX_VALUES + 1))}
        for each in form["attributes"]
    ]
    deck = build_deck({"attributes": attributes, "copies": form.get("copies")})
    # Ordered words keep the capitals that they were typed with.
    typed = {word.lower(): word for each in attributes for word in each["values"]}
    lines = [[each.name for each in deck.attributes]]
    lines += [[typed.get(str(value), str(value)) for value in card.values.values()] for card in deck.cards]
    return Table(_rows(lines))


def _csv_table(data: bytes, separator: str | None) -> Table:
    import chardet  # Loaded when needed, to save memory.

    encoding = chardet.detect(data, max_bytes=len(data) + 1)["encoding"]
    if encoding is None:
        cause = say("The file is not CSV text: it holds control codes or another format.")
        raise invalid(
            sentences(cause, say("Save it as a workbook (.xlsx) or as “CSV UTF-8”, and send that."))
        )
    text = io.TextIOWrapper(io.BytesIO(data), encoding, "replace").read()
    sample = "\n".join(filter(str.strip, text[:_SNIFFED].split("\n")))
    marks, doubts = {name: mark for mark, name in SEPARATORS.items()}, []
    try:
        mark = marks[separator] if separator else csv.Sniffer().sniff(sample, ",;\t|").delimiter
    except csv.Error:
        mark = ","
        doubts.append(
            say("It is not clear what separates the columns. For a single column, choose the comma.")
        )
    return Table(_rows(_records(text, mark)), doubts, separator=SEPARATORS[mark])


def _records(text: str, mark: str) -> Iterator[list[str]]:
    # Strict reading catches a quote left open, but would also refuse a space after a closing one.
    text = re.sub(f'" +(?=[{mark}\n]|$)', '"', text)
    number = 1
    try:
        for record in csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True, strict=True):
            # Two stray quotes pair up, and swallow the rows between them.
            if any("\n" in field and mark in field for field in record):
                raise csv.Error
            yield record
            number += 1
    except csv.Error as error:
        cause = say("Row {row} has a quotation mark out of place, or a cell that never ends.", row=number)
        raise invalid(cause) from error


def _rows(records: Iterable[Sequence[str]]) -> list[Row]:
    rows = []
    for number, record in enumerate(records, start=1):
        if cells := {at: cell for at, field in enumerate(record) if field and (cell := _cell(field))}:
            rows.append(Row(number, cells, len(record)))
            if len(rows) > MAX_ROWS or max(cells) >= MAX_COLUMNS:
                raise invalid(
                    say("The table is too large: a deck has at most 512 cards, in a file of 64 columns.")
                )
    return rows


def _cell(field: str) -> str:
    """A long cell is cut to a length that is still refused, unless its column is left out."""
    text = tidy(field)
    wrapped = _WRAPPED.fullmatch(text)
    return ("".join(wrapped.groups("")).strip() if wrapped else text)[: MAX_TEXT + 2]


def _typed(text: str) -> Iterator[str]:
    for word in filter(None, map(str.strip, re.split("[,;，、]", text))):
        span = _SPAN.fullmatch(word)
        numbers = range(int(span[1]), int(span[2]) + 1) if span else ()
        yield from map(str, numbers) if len(numbers) > 1 else [word]
