from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.core.errors import Malformed
from tableside.games.solver.decks.preview import read_deck_file
from tests.games.solver.decks.refusals import refusal_of

FILES = Path(__file__).parent / "files"
PLAIN = (FILES / "plain.csv").read_text(encoding="utf-8")


def read(content, **choices):
    return read_deck_file(content.encode() if isinstance(content, str) else content, choices)[0]


def faces(deck):
    return [(card.id, *card.values.values()) for card in deck.cards]


@pytest.mark.parametrize("path", sorted(FILES.glob("*.csv")), ids=lambda path: path.stem)
def test_saved_files_give_the_same_deck(path):
    # A short file under a bare title hides its separator.
    deck = read(path.read_bytes(), separator="comma" if path.stem == "typed" else None)
    assert faces(deck) == [
        ("light-blue-étoile-1", "light blue", "étoile", 1),
        ("red-circle-2", "red", "circle", 2),
        ("red-étoile-10", "red", "étoile", 10),
    ]
    assert [(each.name, each.ordered) for each in deck.attributes] == [
        ("colour", False),
        ("shape", False),
        ("number", True),
    ]
    assert (deck.id, deck.name) == (read(PLAIN).id, "Custom deck")


@pytest.mark.parametrize(
    "content",
    [
        PLAIN.encode("utf-16-le"),
        PLAIN.encode("utf-16-be"),
        PLAIN.encode("utf-32"),
        PLAIN.upper(),
        PLAIN.replace("2\n", "2\n   \n"),
        PLAIN.replace("\n", "\r"),
        PLAIN.replace("\n", "\r\r\n"),
        PLAIN.replace("\n", "\n\n"),
        PLAIN.replace(",", ",\t"),
        PLAIN.replace(",", "|"),
        PLAIN.replace("10", "1.0E+01"),
        PLAIN.replace("10", '="10"'),
        PLAIN.replace("red,circle", "colour,shape,number\nred,circle"),
        "".join(f",{line}\n" for line in PLAIN.splitlines()),
        "Our cards,,\n,,\nMade by,Ann,\n,,\n" + PLAIN,
        PLAIN.replace("red,circle,2", "'red',“circle”,'2'"),
    ],
)
def test_other_forms_give_the_same_deck(content):
    assert read(content).id == read(PLAIN).id


@pytest.mark.parametrize("nothing", ["", "n/a", "NaN", "-"])
def test_a_card_may_lack_a_number(nothing):
    deck = read(f"{PLAIN}red,star,{nothing}\n")
    assert faces(deck)[-1] == ("red-star", "red", "star", None)
    assert deck.attributes[2].values == (1, 2, 10)


def test_commas_inside_values_are_not_the_separator():
    assert faces(read("colour;n\nred, dark;1\nblue, pale;2\n"))[0] == ("red-dark-1", "red, dark", 1)


def test_ids_and_copies_are_not_attributes():
    deck = read("ID,colour,Copies\nR,red,2.0\n7.0,blue,\n,green,1\n", name="Mine")
    assert faces(deck) == [("R", "red"), ("R_2", "red"), ("7", "blue"), ("green", "green")]
    assert deck.name == "Mine"


@pytest.mark.parametrize(
    ("content", "name", "values"),
    [
        ("animal\ncat\nsea lion\n", "animal", ("cat", "sea lion")),
        ("# of dots\n3\n−1\n", "# of dots", (-1, 3)),
        ("Колода\nцвет,число\nКрасный,1\nсиний,2\n", "цвет", ("красный", "синий")),
        ("colour\nкрасный\nсиний\n".encode("cp1251"), "colour", ("красный", "синий")),
        ("colour\nbleu\ndoré\n".encode("mac-roman"), "colour", ("bleu", "doré")),
        ("rank\nA\n2.0\n3\nK\n", "rank", ("a", "2", "3", "k")),
        ("value\n1\n2\n+2\n", "value", ("1", "2", "+2")),
        ("rank,suit\nA,spades\n2,hearts\nK,clubs\n", "rank", ("a", "2", "k")),
        ("colour\nlight-blue\nlight blue\nlight_blue\nred\n", "colour", ("light blue", "red")),
        ("colour\n#ff0000\n#00ff00\n", "colour", ("#ff0000", "#00ff00")),
        ("animal\ncat\n\ndog\nowl\n", "animal", ("cat", "dog", "owl")),
    ],
)
def test_first_attribute(content, name, values):
    attribute = read(content, separator="comma").attributes[0]
    assert (attribute.name, attribute.values) == (name, values)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("colour,shape\n", "no cards below the header in row 1"),
        ("red,1\nblue,2\ngreen,3\n", "Row 1 looks like a card"),
        ("red,star\nred,circle\nblue,moon\n", "Row 1 looks like a card"),
        ("A,hearts\n2,spades\nK,clubs\n", "Row 1 looks like a card"),
        ("blue,star,1\n" + PLAIN, "Row 1 looks like a card"),
        ("tier,ort\nkuh,hof\nort,tier\nwald,reh\n", "Row 3 looks like a second header"),
        (PLAIN.replace("er\n", "er\nFarbe,Form,Zahl\n"), "has “zahl” among its numbers"),
        (PLAIN + "#red,circle,3\n", "Row 5 looks like a note"),
        (PLAIN + '",star,3\n",star,4\n', "Row 5 has a quotation mark"),
        (PLAIN + '"""",star,3\n', "a ditto mark"),
        ("colour,qty\nred,2\nblue,3\n", "“qty” looks like the number of copies"),
        ("colour,copies\nred,2\nblue,3\nTotal cards,5\n", "Row 4 looks like a total"),
        ("farbe,form,copies\nrot,mond,2\nblau,mond,3\nSumme,,5\n", "Row 4 looks like a total"),
        ("colour,copies\nred,2\nred Total,2\nblue,3\n", "Row 3 looks like a total"),
        (PLAIN + "red,star,02-Jan\nred,star,03-Jan\n", "Row 5 has a date"),
        ("Zoo\n\nanimal\ncat\ndog\n", "Either row 1 or row 3"),
        ("Spiel,neu\nfarbe,zahl\nrot,1\nblau,2\n", "has “zahl” among its numbers"),
        ('"farbe,zahl"\n"rot,1"\n"blau,2"\n', "Row 1 reads as one column"),
        ("colour,Colour\nred,blue\nblue,red\n", "Two columns are called “colour”"),
        (",colour,shape\n0,red,star\n1,blue,star\n", "Column 1 holds values but has no heading"),
        (PLAIN + "red,dark,star,3\n", "Column 4 holds values but has no heading"),
        (PLAIN + "red,star\n", "Row 5 ends before its “number”"),
        (PLAIN + "\nMade by Ann,,\n", "Row 6 looks like a note"),
        (PLAIN.replace("er\n", "er\n,,(dots)\n"), "Row 2 looks like a note"),
        ("colour,number\nred,1\n,2\nblue,1\n,2\n", "“colour” is filled in only where it changes"),
        (PLAIN + '"red,star,3\nred,star,4\n', "Row 5 has a quotation mark"),
        (PLAIN + "red,#REF!,3\n", "Row 5 holds #REF!, a spreadsheet error"),
        ("colour,copies\nred,2\nblue,3\nTotal,5\n", "Row 4 looks like a total"),
        ("colour,copies\nred,2\nblue,0\n", "Row 3: copies must be"),
        ("id,colour\na,red\na,blue\n", "Row 2 and Row 3 have the same id, “a”"),
        *[
            (f"{PLAIN}red,star,{cell}\n", f"Row 5: “number” holds numbers, and “{cell}”")
            for cell in ("2.5", "1.000", "10000")
        ],
        *[(f"{PLAIN}red,star,{cell}\n", f"has “{cell}” among its numbers") for cell in ("?", "1o")],
        ("animal\ncat\ndog\n", "not clear what separates"),
        ("Made by,Ann,\n" + PLAIN, "Either row 1 or row 2"),
        (PLAIN.replace("er\n", "er\n---,:---,---:\n"), "Row 2 looks like a note"),
        ("number\n" + "1\n" * 2000, "at most 512 cards"),
        (b"PK\x03\x04\x14\x00", "workbook"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not CSV"),
        (PLAIN.replace("blue", "blue\0"), "cannot be printed"),
        ('{"cards": []}', "not clear what separates"),
        ("colour\nbleu\ndorÃ©\n", "Row 3 has letters"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_refusals_name_the_cause(content, cause):
    assert cause in refusal_of(read, content)


PIECES = st.sampled_from(
    [*',,;\t\n\n\r" #=é\0', "id", "copies", "colour", "red", "1", "2.0", "-", "1e+99", "sep="]
)


@settings(max_examples=500, derandomize=True, deadline=None)
@given(st.binary(max_size=60) | st.lists(PIECES, max_size=40).map("".join))
def test_any_file_gives_a_deck_or_a_refusal(content):
    try:
        deck = read(content)
    except Malformed as refusal:
        assert refusal.code == "invalid_deck"
    else:
        assert len(deck.by_id) == len(deck.cards) >= 2
