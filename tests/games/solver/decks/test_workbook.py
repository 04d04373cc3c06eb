import io
import struct
import sys
import zipfile
from pathlib import Path

import pytest

from tableside import limits
from tableside.core.errors import Malformed
from tableside.games.solver.decks.preview import preview_deck, read_deck_file
from tableside.games.solver.decks.table import file_table
from tableside.translation import ENGLISH

FILES = Path(__file__).parent / "files"
PLAIN = read_deck_file((FILES / "plain.csv").read_bytes(), None)
SHEET = "xl/worksheets/sheet1.xml"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits the reader's memory.")


def edited(name, part, old, new, method=zipfile.ZIP_DEFLATED):
    """The edited part comes last."""
    result = io.BytesIO()
    with zipfile.ZipFile(FILES / name) as source, zipfile.ZipFile(result, "w", method) as target:
        for member in sorted(source.namelist(), key=lambda member: member == part):
            content = source.read(member)
            assert member != part or old.encode() in content
            target.writestr(
                member, content.replace(old.encode(), new.encode(), 1) if member == part else content
            )
    return result.getvalue()


def refusal(data):
    with pytest.raises(Malformed) as refused:
        read_deck_file(data, None)
    assert refused.value.code == "invalid_deck"
    return ENGLISH.sentence(refused.value.detail)


@pytest.mark.parametrize("name", ["plain.xlsx", "plain.ods", "titled-and-merged.xlsx", "with-notes.xlsx"])
def test_a_workbook_gives_the_same_deck_as_its_csv(name):
    assert read_deck_file((FILES / name).read_bytes(), None).id == PLAIN.id


def test_a_person_picks_among_several_sheets():
    data = (FILES / "two-sheets.xlsx").read_bytes()
    assert "several sheets" in refusal(data)
    table = file_table(data, "Small")
    preview = preview_deck(table, {"sheet": "Small"})
    assert (table.sheets, preview.doubts, len(preview.deck.cards)) == (["Cards", "Small"], [], 2)


def test_a_workbook_is_capped_once_unpacked_whatever_its_header_says():
    data = edited("plain.xlsx", SHEET, "</sheetData>", " " * limits.WORKBOOK_BYTES + "</sheetData>")
    assert "too large once unpacked" in refusal(data)
    lying = bytearray(data)
    struct.pack_into("<I", lying, data.rindex(b"PK\x01\x02") + 24, 900)
    assert "cannot be read as a workbook" in refusal(bytes(lying))


@on_linux
@pytest.mark.parametrize(
    ("name", "part", "old", "new"),
    [
        (
            "plain.xlsx",
            SHEET,
            "</sheetData>",
            '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>',
        ),
        (
            "plain.xlsx",
            SHEET,
            "</sheetData>",
            '<row r="900000"><c r="Z900000"><v>1</v></c></row></sheetData>',
        ),
        ("plain.xlsx", SHEET, "</sheetData>", '<row r="9"><c r="ZZ9"><v>1</v></c></row></sheetData>'),
        (
            "plain.ods",
            "content.xml",
            "<table:table-row>",
            '<table:table-row table:number-rows-repeated="2000">',
        ),
        (
            "plain.ods",
            "content.xml",
            'number-columns-repeated="1024"',
            'number-columns-repeated="60" office:value-type="float" office:value="1"',
        ),
    ],
    ids=["last cell", "far row", "far column", "repeated row", "repeated cells"],
)
def test_a_small_file_cannot_make_a_huge_sheet(name, part, old, new):
    assert "too large" in refusal(edited(name, part, old, new))


def test_a_spreadsheet_error_is_not_taken_for_a_missing_value():
    data = edited("plain.xlsx", SHEET, '<c r="C3" t="n"><v>2</v>', '<c r="C3" t="e"><v>#REF!</v>')
    assert "Row 3 holds #REF!" in refusal(data)


def test_other_archives_and_broken_workbooks_are_refused():
    whole = (FILES / "plain.xlsx").read_bytes()
    for data in (
        whole[: len(whole) // 2],
        b"\xd0\xcf\x11\xe0" + bytes(600),
        edited("plain.xlsx", SHEET, "</sheetData>", "</row>"),
        edited("plain.xlsx", SHEET, "<row", "<row", zipfile.ZIP_BZIP2),
    ):
        assert "cannot be read as a workbook" in refusal(data)
