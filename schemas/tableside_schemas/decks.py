"""A deck as the API returns it, and the query that goes with a deck's file."""

from tableside_schemas.fields import (
    GAMES,
    LONGEST_NAME,
    Choices,
    Lenient,
    Scalar,
    flag,
    given_id,
    integer,
    many,
    mapping,
    one_of,
    query_integer,
    string,
    strings,
)
from tableside_schemas.lists import Page

_TRANSLATED = "What to show in place of {}, where the reply's language has other words than English."
WORDS_ONLY = "The numbers only put the `labels` in order, so none is even, prime or summed."
UNPLACED = "The last of `values` that have no place in the order, such as a joker."
HEADER_ROW = "The row of a file that names the columns, from 1, or 0 if there is none."
SHEET = "Of a workbook. By default, the largest."
SEPARATORS = Choices(
    ("comma", "semicolon", "tab", "bar"), "Separator", "What separates a CSV file's columns."
)
ROWS = (0, 2_000_000)


class ValueGroup(Lenient):
    name = string()
    values = many(Scalar(str, int))
    family = string("Groups of one family, such as colour, split the values between them.", null=True)
    label = string(_TRANSLATED.format("`name`"), required=False)
    family_label = string(_TRANSLATED.format("`family`"), required=False)


class Attribute(Lenient):
    name = string("As formulas and cards name it, in any language.")
    label = string(_TRANSLATED.format("`name`"), required=False)
    values = many(Scalar(str, int))
    labels = strings("How each of `values` is printed.")
    ordered = flag("The values are whole numbers, ascending.")
    words_only = flag(WORDS_ONLY)
    unplaced = many(Scalar(str, int), UNPLACED)
    groups = many(ValueGroup)


class Card(Lenient):
    id = string()
    label = string(_TRANSLATED.format("the card's labels"), required=False)
    values = mapping(Scalar(str, int, null=True), "By attribute. Copies of a card have equal values.")


class Deck(Lenient):
    id = string()
    name = string()
    game = one_of(GAMES)
    attributes = many(Attribute)
    cards = many(Card)
    header_row = integer(f"Only from `createDeck`. {HEADER_ROW} Rows above it are not cards.", required=False)


class DeckFileQuery(Lenient):
    name = string("The name of a deck that is sent as a file.", most=LONGEST_NAME, required=False)
    header_row = query_integer(HEADER_ROW, ROWS)
    separator = one_of(SEPARATORS, required=False)
    sheet = given_id(SHEET, required=False)


class DeckList(Page):
    items = many(Deck)
