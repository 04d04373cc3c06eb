"""From the bytes of a CSV file to rows of cells, whatever saved them."""

import csv
import io
import re
from collections.abc import Iterable
from typing import NamedTuple

from tableside.core.errors import Malformed
from tableside.core.messages import say, sentences
from tableside.games.solver.decks.values import invalid, tidy

SEPARATORS = "\t;|,"
MAX_ROWS = 1024  # Twice the most cards, which leaves room for titles and repeated headers.
MAX_COLUMNS = 64

# In order of preference. With more on offer, the library takes a short Western text for something else.
_ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_SAVE_AS = say("Save it as a workbook (.xlsx) or as “CSV UTF-8”, and send that.")
_OTHER_FORMAT = re.compile(r"[\x00-\x08\x0e-\x1f]|\A\s*(?:%PDF|\{\\rtf|<[?!a-z]|\{\s*\"|\[\s*[{\[\"])")
# A lost letter, or UTF-8 that was once opened as Windows-1252 (Ã© for é).
_DAMAGED = re.compile("\ufffd|[ÂÃ][\u0080-\u009f¡-¿]|â€")
# Any bytes pass for Windows-1252. Other code pages show as runs of accents, or odd signs inside words.
_NOT_WESTERN = re.compile(r"[À-ÿ]{4}|\b[À-ÿ]{3}\b|[a-z][À-ÖØ-ÞŠŽŸŒ]|[^\W\d][ƒ†‡ˆ‰‚„¡-¬¯-³µ¶¸¹¼-¿][^\W\d]")
_SEPARATOR_HINT = re.compile(r'\A"?sep=([\t;|,])"?[,;\t]*$', re.IGNORECASE | re.MULTILINE)
# A comment (but not the heading “# of dots” or the value “# 9”), or the fence around text from a chat.
_REMARK = re.compile(r'^(?:```\w*|"?# (?!of |\d+"? *(?:[,;|\t]|$))\w.*)$', re.MULTILINE | re.IGNORECASE)
# The two ways to stop a spreadsheet from reformatting a number, and quotes that CSV does not know.
_WRAPPED = re.compile(r"""="(.*)"|'(-?\d+)|['‘“„](.+)['’”“]""")
_RULED = re.compile(r":?[-=_+]{3,}:?")
_SAMPLE_LINES = 40
_SAMPLE_WIDTH = 300


class Row(NamedTuple):
    """`number` is the row as a spreadsheet shows it. `cells` holds the filled ones, by column from 0."""

    number: int
    cells: dict[int, str]
    length: int


def csv_rows(data: bytes) -> list[Row]:
    text = _REMARK.sub("", _decode(data))
    hint = _SEPARATOR_HINT.match(text)
    return filled_rows(_records(text[hint.end() :], hint[1]) if hint else _records(text, _separator(text)))


def filled_rows(records: Iterable[tuple[int, list[str]]]) -> list[Row]:
    """The rows that hold anything but a ruled line."""
    rows = []
    for number, record in records:
        cells = {column: cell for column, field in enumerate(record) if field and (cell := _cell(field))}
        if not all(map(_RULED.fullmatch, cells.values())):
            rows.append(Row(number, cells, len(record)))
        if len(rows) > MAX_ROWS or max(cells, default=0) >= MAX_COLUMNS:
            raise too_large()
    return rows


def too_large() -> Malformed:
    return invalid(say("The table is too large: a deck has at most 512 cards, in a file of 64 columns."))


def _decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # The library's own ranking suits prose. It takes a column of ♠ and ♥ for noise.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False)
    best = min(
        readings,
        key=lambda each: ("\0" in str(each).rstrip("\0"), min(_ENCODINGS.index(each.encoding), 2)),
        default=None,
    )
    # Old DOS programs end a file with Ctrl-Z.
    text = re.sub("\r{0,2}\n|\r", "\n", str(best)).lstrip("\ufeff").rstrip("\x1a\x00")
    # One stray zero byte makes a file pass for UTF-16, in which its line ends vanish.
    lost_lines = b"\n" in data and "\n" not in text
    if best is None or lost_lines or _OTHER_FORMAT.search(text):
        cause = say("The file is not CSV text: it holds control codes or another format.")
        raise invalid(sentences(cause, _SAVE_AS))
    if fault := _DAMAGED.search(text) or (best.encoding == "cp1252" and _NOT_WESTERN.search(text)):
        row = text.count("\n", 0, fault.start()) + 1
        cause = say("Row {row} has letters that are damaged or in an unknown encoding.", row=row)
        raise invalid(sentences(cause, _SAVE_AS))
    return text


def _separator(text: str) -> str:
    from clevercsv import Detector

    lines = [line[:_SAMPLE_WIDTH] for line in text.split("\n") if line.strip()][:_SAMPLE_LINES]
    # A mark in only a few lines is part of a value.
    offered = [mark for mark in SEPARATORS if 2 * sum(mark in line for line in lines) >= len(lines)]
    dialect = Detector().detect("\n".join(lines), delimiters=offered or [","])
    return (dialect and dialect.delimiter) or ","


def _records(text: str, separator: str) -> Iterable[tuple[int, list[str]]]:
    # Strict reading catches a quote left open, but would also refuse a space after a closing one.
    text = re.sub(f'" +(?=[{separator}\n]|$)', '"', text)
    records = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    number = 1
    try:
        for record in records:
            # Two stray quotes pair up, and swallow the rows between them.
            if any("\n" in field and separator in field for field in record):
                raise csv.Error
            if any(record):
                yield number, record
            number += 1
    except csv.Error as error:
        cause = say("Row {row} has a quotation mark out of place, or a cell that never ends.", row=number)
        raise invalid(cause) from error


def _cell(field: str) -> str:
    text = tidy(field)
    wrapped = _WRAPPED.fullmatch(text)
    return tidy("".join(wrapped.groups(""))) if wrapped else text
