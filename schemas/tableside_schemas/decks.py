"""Decks."""

from tableside_schemas.fields import (
    GAMES,
    Lenient,
    Scalar,
    flag,
    many,
    mapping,
    one_of,
    string,
    strings,
)
from tableside_schemas.lists import Page

_TRANSLATED = "What to show in place of {}, where the reply's language has other words than English."
WORDS_ONLY = "The numbers only put the `labels` in order, so none is even, prime or summed."
UNPLACED = "The last of `values` that have no place in the order, such as a joker."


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


class DeckList(Page):
    items = many(Deck)
