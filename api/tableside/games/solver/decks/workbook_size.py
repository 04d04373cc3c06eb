"""Measures a workbook's XML before calamine reads it.

Calamine lays each sheet out in full and copies a text into each cell that uses it. So one far-off cell or
one repeat count can ask for gigabytes, and the process aborts if they are refused.
"""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from tableside import limits
from tableside.core.messages import say
from tableside.games.solver.decks.values import invalid

TOO_LARGE = say("The workbook is too large once unpacked. Copy the cards alone into a new one.")

_MOST_TAGS = 100_000
_MOST_SHEETS = 32
_PARSED_AT_ONCE = 100_000  # Characters. No other thread runs meanwhile.
_MOST_COPIED = 64_000_000  # Characters, if the longest text were in every cell.
_ROWS = ("row", "table-row")
_CELLS = ("c", "table-cell", "covered-table-cell")
_PLACE = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")


def check_size(parts: Iterable[str]) -> None:
    """Where it cannot be exact, it counts too much. XML that no spreadsheet writes is a ValueError."""
    tags = area = filled = longest_text = longest_attribute = sheets = 0
    for part in parts:
        if (tags := tags + part.count("<")) > _MOST_TAGS:
            raise invalid(TOO_LARGE)
        tree = _tree(part)
        for element in tree.iter():
            longest_attribute = max([longest_attribute, *map(len, element.attrib.values())])
            sheets += _tag(element) == "sheet"
            # Calamine reserves room for as many items as a list says that it has.
            if max(_number(element, "count", 0), _number(element, "uniqueCount", 0)) > _MOST_TAGS:
                raise invalid(TOO_LARGE)
        for sheet in _each(tree, "sheetData", "table"):
            height = width = 0
            for row, column, copies in _filled_cells(sheet):
                height, width, filled = max(height, row), max(width, column), filled + copies
            area += height * width
        for text in _each(tree, "si", "table-cell", "covered-table-cell"):
            spaces = sum(_number(each, "text:c", 1) for each in text.iter())
            longest_text = max(longest_text, spaces + sum(map(len, text.itertext())))
    copied = max(filled * longest_text, max(filled, tags) * longest_attribute)
    if area > limits.WORKBOOK_CELLS or sheets > _MOST_SHEETS or copied > _MOST_COPIED:
        raise invalid(TOO_LARGE)


def _tree(part: str) -> Element:
    """Names keep their prefixes, since those are what calamine goes by."""
    if "<!DOCTYPE" in part:
        raise ValueError("a document type can define text of any length")
    builder, parser = TreeBuilder(), expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler, parser.buffer_text = builder.data, True
    for start in range(0, len(part), _PARSED_AT_ONCE):
        parser.Parse(part[start : start + _PARSED_AT_ONCE])
    parser.Parse("", True)
    return builder.close()


def _filled_cells(sheet: Element) -> Iterator[tuple[int, int, int]]:
    """The last row and column that each cell covers, and how many times it is repeated."""
    if len(_each(sheet, *_CELLS)) != sum(len(_each(row, *_CELLS)) for row in _each(sheet, *_ROWS)):
        raise ValueError("a cell is in no row")
    number = 0
    for row in _each(sheet, *_ROWS):
        rows = _number(row, "table:number-rows-repeated", 1)
        number, column = max(_number(row, "r", 0), number + rows), 0
        for cell in _each(row, *_CELLS):
            columns = _number(cell, "table:number-columns-repeated", 1)
            if not (place := _PLACE.fullmatch(cell.get("r", "A1"))):
                raise ValueError("a cell has no place")
            named = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(place[1][::-1]))
            column = max(named, column + columns)
            if len(cell) or any(key.startswith(("office:", "table:formula")) for key in cell.attrib):
                yield max(number, int(place[2])), column, rows * columns


def _each(parent: Element, *tags: str) -> list[Element]:
    found = [element for element in parent.iter() if _tag(element) in tags]
    if any(_tag(inner) in tags for outer in found for inner in outer.iterfind(".//*")):
        raise ValueError("a sheet, row or cell is inside another")
    return found


def _tag(element: Element) -> str:
    return element.tag.rpartition(":")[2]


def _number(element: Element, attribute: str, least: int) -> int:
    return max(int(element.get(attribute, least)), least)
