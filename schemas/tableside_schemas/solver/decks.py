"""The decks that tables describe for SOLVER."""

from tableside_schemas.decks import ROWS, UNPLACED, WORDS_ONLY
from tableside_schemas.fields import (
    LONGEST_NAME,
    Body,
    Scalar,
    flag,
    given_id,
    integer,
    many,
    mapping,
    one_of,
    string,
)

_MOST_CARDS = 512
_MOST_VALUES = 512
MOST_GROUPS = 64
_IGNORED = "Ignored, so that a deck can be posted back as it was read."


class NewValueGroup(Body):
    name = given_id()
    values = many(Scalar(str, int), most=_MOST_VALUES)
    family = given_id(required=False, null=True)


class NewAttribute(Body):
    name = given_id()
    values = many(Scalar(str, int), most=_MOST_VALUES)
    labels = many(given_id(), most=_MOST_VALUES, required=False)
    groups = many(NewValueGroup, most=MOST_GROUPS, required=False)
    words_only = flag(WORDS_ONLY, required=False)
    unplaced = many(Scalar(str, int), UNPLACED, most=_MOST_VALUES, required=False)
    ordered = flag(_IGNORED, required=False)


class NewCard(Body):
    id = given_id("By default, made from its values.", required=False)
    values = mapping(Scalar(str, int, null=True), "By attribute. Null where the card lacks one.")
    copies = integer(span=(1, _MOST_CARDS), required=False)


class NewDeck(Body):
    name = string(most=LONGEST_NAME, required=False)
    attributes = many(NewAttribute, "Without `cards`, the deck is every combination.", most=8, required=False)
    cards = many(NewCard, most=_MOST_CARDS, required=False)
    copies = integer("Of each card.", span=(1, _MOST_CARDS), required=False)
    id = given_id(_IGNORED, required=False)
    header_row = integer(_IGNORED, span=ROWS, required=False)
    game = one_of(("solver",), "The default.", required=False)
