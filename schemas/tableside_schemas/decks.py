"""Decks."""

from tableside_schemas.fields import (
    GAMES,
    LONGEST_NAME,
    Body,
    Lenient,
    Scalar,
    flag,
    given_id,
    integer,
    many,
    mapping,
    one_of,
    string,
    strings,
)
from tableside_schemas.lists import Page

_MOST_CARDS = 512
_MOST_VALUES = 64
_IGNORED = "Ignored, so that a deck can be posted back as it was read."


class ValueGroup(Lenient):
    name = string()
    values = many(Scalar(str, int))
    family = string("Groups of one family, such as colour, split the values between them.", null=True)


class Attribute(Lenient):
    name = string()
    values = many(Scalar(str, int))
    labels = strings("How each of `values` is printed.")
    ordered = flag("The values are whole numbers, ascending.")
    groups = many(ValueGroup)


class Card(Lenient):
    id = string()
    values = mapping(Scalar(str, int, null=True), "By attribute. Copies of a card have equal values.")


class Deck(Lenient):
    id = string()
    name = string()
    game = one_of(GAMES)
    attributes = many(Attribute)
    cards = many(Card)


class DeckList(Page):
    items = many(Deck)


class NewValueGroup(Body):
    name = given_id()
    values = many(Scalar(str, int), most=_MOST_VALUES)
    family = given_id(required=False, null=True)


class NewAttribute(Body):
    name = given_id()
    values = many(Scalar(str, int), most=_MOST_VALUES)
    labels = many(given_id(), most=_MOST_VALUES, required=False)
    groups = many(NewValueGroup, most=_MOST_VALUES, required=False)
    ordered = flag(_IGNORED, required=False)


class NewCard(Body):
    id = given_id("By default, made from its values.", required=False)
    values = mapping(Scalar(str, int))
    copies = integer(span=(1, _MOST_CARDS), required=False)


class NewDeck(Body):
    name = string(most=LONGEST_NAME, required=False)
    attributes = many(NewAttribute, "Without `cards`, the deck is every combination.", most=8, required=False)
    cards = many(NewCard, most=_MOST_CARDS, required=False)
    copies = integer("Of each card.", span=(1, _MOST_CARDS), required=False)
    id = given_id(_IGNORED, required=False)
    game = one_of(("solver",), _IGNORED, required=False)


class DeckFileQuery(Lenient):
    name = string("The name of a deck that is sent as CSV.", most=LONGEST_NAME, required=False)
