"""From the bytes of a deck file to rows of cells, whatever saved them."""

import codecs
import csv
import io
import re
from typing import NamedTuple

from tableside.core.errors import Malformed
from tableside.exchange.deck_values import invalid, tidy

# On a tie the earlier one wins: a comma is the likeliest to be part of a value.
SEPARATORS = "\t;|,"

_SAVE_AS = "Save it as “CSV UTF-8” and send that."
# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_FORMAT = re.compile(r"[\x00-\x08\x0e-\x1f]|\A\s*(?:%PDF|\{\\rtf|<[?!a-z]|\{\s*\"|\[\s*[{\[\"])")
# A lost letter, or UTF-8 that was once opened as Windows-1252 (Ã© for é).
_DAMAGED = re.compile("\ufffd|[ÂÃ][\u0080-\u009f¡-¿]|â€")
# Any bytes pass for Windows-1252. Other code pages show as runs of accents, or odd signs inside words.
_NOT_WESTERN = re.compile(r"[À-ÿ]{4}|\b[À-ÿ]{3}\b|[a-z][À-ÖØ-ÞŠŽŸŒ]|[^\W\d][ƒ†‡ˆ‰‚„¡-¬¯-³µ¶¸¹¼-¿][^\W\d]")
_SEPARATOR_HINT = re.compile(r'\A"?sep=(.)"?[,;\t]*$', re.IGNORECASE | re.MULTILINE)
# The two ways to stop a spreadsheet from reformatting a number, and quotes that CSV does not know.
_WRAPPED = re.compile(r"""="(.*)"|'(-?\d+)|['‘“„](.+)['’”“]""")
# A comment (but not the heading “# of dots” or the value “# 9”), or the fence around text from a chat.
_REMARK = re.compile(r'^(?:```\w*|"?# (?!of |\d+"? *(?:[,;|\t]|$))\w.*)$', re.MULTILINE | re.IGNORECASE)
_RULED = re.compile(r":?[-=_+]{3,}:?")
_SAMPLE_LINES = 100


class Row(NamedTuple):
    """`number` is the row as a spreadsheet shows it. `cells` holds the filled ones, by column from 0."""

    number: int
    cells: dict[int, str]


def read_rows(data: bytes) -> list[Row]:
    """The rows that hold anything but a ruled line."""
    text = _REMARK.sub("", _decode(data))
    hint = _SEPARATOR_HINT.match(text)
    if hint and hint[1] in SEPARATORS:
        return _split(text[hint.end() :], hint[1])
    return _split(text, _separator(text))


def _decode(data: bytes) -> str:
    if data.startswith(_WORKBOOKS):
        raise invalid(f"The file is a workbook or an archive, not CSV. {_SAVE_AS}")
    encoding = _encoding(data)
    # Old DOS programs end a file with Ctrl-Z.
    text = re.sub("\r{0,2}\n|\r", "\n", data.decode(encoding, errors="replace")).rstrip("\x1a\x00")
    if _OTHER_FORMAT.search(text):
        raise invalid(f"The file is not CSV text: it holds control codes or another format. {_SAVE_AS}")
    fault = _DAMAGED.search(text) or (_NOT_WESTERN.search(text) if encoding == "cp1252" else None)
    if fault:
        row = text.count("\n", 0, fault.start()) + 1
        raise invalid(f"Row {row} has letters that are damaged or in an unknown encoding. {_SAVE_AS}")
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Unmarked UTF-16 shows in the zero byte of each separator and line end.
    body = data.rstrip(b"\0")
    if body.count(0) >= max(2, body.count(b"\n")):
        return "utf-16-be" if body[::2].count(0) > body[1::2].count(0) else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def _separator(text: str) -> str:
    """The one found outside quotes in the most lines. A file of one column has none, and any will do."""
    lines = [line for line in re.sub('"[^"]*"', "x", text).split("\n") if line.strip()][:_SAMPLE_LINES]

    def reach(separator: str) -> tuple[int, int]:
        # A tab at the edge of a cell is usually padding.
        inside = sum(separator in re.sub(r"\t(?=[,;])|(?<=[,;])\t", "", line.strip()) for line in lines)
        return inside, sum(separator in line for line in lines)

    best = max(SEPARATORS, key=reach)
    return best if 2 * reach(best)[1] >= len(lines) else ","


def _split(text: str, separator: str) -> list[Row]:
    # Strict reading catches a quote left open, but would also refuse a space after a closing one.
    text = re.sub(f'" +(?=[{separator}\n]|$)', '"', text)
    rows = []
    number = 0
    try:
        records = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
        for number, record in enumerate(records, start=1):
            # Two stray quotes pair up, and swallow the rows between them.
            if any("\n" in field and separator in field for field in record):
                raise _stray_quote(number)
            cells = {column: cell for column, field in enumerate(record) if field and (cell := _cell(field))}
            if not all(map(_RULED.fullmatch, cells.values())):
                rows.append(Row(number, cells))
    except csv.Error as error:
        raise _stray_quote(number + 1) from error
    return rows


def _stray_quote(row: int) -> Malformed:
    return invalid(f"Row {row} has a quotation mark out of place, or a cell that never ends.")


def _cell(field: str) -> str:
    text = tidy(field)
    wrapped = _WRAPPED.fullmatch(text)
    return tidy("".join(wrapped.groups(""))) if wrapped else text
