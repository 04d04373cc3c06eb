import io
import struct
import unicodedata
import zipfile
from pathlib import Path

import pytest

from tableside import limits
from tableside.games.solver.decks.preview import preview_deck, read_deck_file
from tableside.games.solver.decks.table import file_table
from tests.games.solver.decks.refusals import refusal_of

FILES = Path(__file__).parent / "files"
PLAIN = read_deck_file((FILES / "plain.csv").read_bytes(), {})[0]
SHEET = "xl/worksheets/sheet1.xml"
MERGE = '<mergeCell ref="A1:A100000"/>'
TWO = '<c r="C3" t="n"><v>2</v>'
TWO_IN_ODS = 'office:value-type="float" office:value="2"><text:p>2'


def edited(name, part, old, new, method=zipfile.ZIP_DEFLATED):
    """The edited part comes last."""
    result = io.BytesIO()
    with (
        zipfile.ZipFile(FILES / name if isinstance(name, str) else name) as source,
        zipfile.ZipFile(result, "w", method) as target,
    ):
        for member in sorted(source.namelist(), key=lambda member: member == part):
            content = source.read(member)
            assert member != part or old.encode() in content
            target.writestr(
                member, content.replace(old.encode(), new.encode(), 1) if member == part else content
            )
    return result.getvalue()


def refusal(data):
    return refusal_of(read_deck_file, data, {})


@pytest.mark.parametrize("name", ["plain.xlsx", "plain.ods", "titled-and-merged.xlsx", "with-notes.xlsx"])
def test_a_workbook_gives_the_same_deck_as_its_csv(name):
    assert read_deck_file((FILES / name).read_bytes(), {})[0].id == PLAIN.id


def test_a_person_picks_among_several_sheets():
    data = (FILES / "two-sheets.xlsx").read_bytes()
    assert "several sheets" in refusal(data)
    table = file_table(data, {"sheet": "Small"})
    preview = preview_deck(table, {"sheet": "Small"})
    assert (table.sheets, preview.doubts, len(preview.deck.cards)) == (["Cards", "Small"], [], 2)


def test_a_workbook_is_capped_once_unpacked_whatever_its_header_says():
    data = edited("plain.xlsx", SHEET, "</sheetData>", " " * limits.WORKBOOK_BYTES + "</sheetData>")
    assert "too large once unpacked" in refusal(data)
    lying = bytearray(data)
    struct.pack_into("<I", lying, data.rindex(b"PK\x01\x02") + 24, 900)
    assert "cannot be read as a workbook" in refusal(bytes(lying))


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
        ("plain.ods", "content.xml", "<text:p>red", '<text:p><text:s text:c="2000000000"/>red'),
        ("plain.xlsx", SHEET, "</sheetData>", f"</sheetData><mergeCells>{MERGE * 2000}</mergeCells>"),
        ("plain.xlsx", SHEET, "</sheetData>", '</sheetData><mergeCells count="4000000000"/>'),
        ("plain.xlsx", SHEET, "</sheetData>", "</sheetData>" + "<a/>" * 200_000),
    ],
    ids=["last cell", "far row", "far column", "rows", "cells", "spaces", "merges", "count", "tags"],
)
def test_a_small_file_cannot_make_a_huge_sheet(name, part, old, new):
    assert "too large" in refusal(edited(name, part, old, new))


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ('<c r="C3" t="e"><v>#REF!</v>', "Row 3 holds #REF!"),
        ('<c r="C3"><f>C2+1</f><v>0</v>', "formulas were saved without their results"),
        ('<c r="C3" t="d"><v>2026-01-02</v>', "Row 3 has a date"),
    ],
)
def test_a_cell_that_is_not_what_was_typed_is_named(cell, cause):
    assert cause in refusal(edited("plain.xlsx", SHEET, TWO, cell))


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ('"string" office:string-value="" calcext:value-type="error"><text:p>#DIV/0!', "Row 3 holds #DIV/0!"),
        ('"string" office:string-value="" calcext:value-type="error"><text:p>Err:502', "Row 3 holds #"),
        ('"date" office:date-value="2026-01-02"><text:p>2 Jan', "Row 3 has a date"),
        ('"time" office:time-value="PT01H02M00S"><text:p>1:02', "Row 3 has a date or a time"),
    ],
)
def test_the_same_goes_for_an_ods_file(cell, cause):
    assert cause in refusal(edited("plain.ods", "content.xml", TWO_IN_ODS, f"office:value-type={cell}"))


@pytest.mark.parametrize("days", ["2.5", "1e10", "1e15", "-1e300"])
def test_a_duration_is_named_however_long(days):
    style = '<xf numFmtId="46"/></cellXfs>'
    styled = io.BytesIO(edited("plain.xlsx", "xl/styles.xml", "</cellXfs>", style))
    assert "a date or a" in refusal(edited(styled, SHEET, TWO, f'<c r="C3" s="1"><v>{days}</v>'))


def test_a_long_cell_is_refused_before_it_is_normalised(monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or normalize(form, text)
    )
    marks = "e" + "\u0301" * 50_000 + "\u0316" * 50_000
    assert "longer than 200" in refusal(edited("plain.xlsx", SHEET, "circle", marks))
    assert max(lengths) <= 400


def test_other_archives_and_broken_workbooks_are_refused():
    whole = (FILES / "plain.xlsx").read_bytes()
    for data in (
        whole[: len(whole) // 2],
        b"\xd0\xcf\x11\xe0" + bytes(600),
        edited("plain.xlsx", SHEET, "</sheetData>", "</row>"),
        edited("plain.xlsx", SHEET, "<worksheet", '<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
        edited("plain.xlsx", SHEET, "</sheetData>", '<c r="XFD999999"><v>1</v></c></sheetData>'),
        edited("plain.xlsx", SHEET, "<row", "<row", zipfile.ZIP_BZIP2),
    ):
        assert "cannot be read as a workbook" in refusal(data)
