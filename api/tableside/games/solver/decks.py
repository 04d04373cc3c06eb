"""The built-in decks for SOLVER. Neither is the publisher's, whose card faces we do not know."""

from itertools import product

from tableside.core.deck import Attribute, Card, Deck, Group

_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_SUITS = ("clubs", "diamonds", "hearts", "spades")

STANDARD_52 = Deck(
    id="standard-52",
    name="Playing cards",
    game="solver",
    attributes=(
        Attribute("rank", tuple(range(1, 14)), _RANKS, ordered=True, groups=(Group("face", (11, 12, 13)),)),
        Attribute(
            "suit",
            _SUITS,
            _SUITS,
            ordered=False,
            groups=(
                Group("red", ("diamonds", "hearts"), family="colour"),
                Group("black", ("clubs", "spades"), family="colour"),
            ),
        ),
    ),
    cards=tuple(
        Card(label + suit[0].upper(), {"rank": rank, "suit": suit})
        for suit in _SUITS
        for rank, label in enumerate(_RANKS, start=1)
    ),
)

_COLOURS = ("red", "blue", "green", "yellow")
_SHAPES = ("circle", "square", "triangle", "star")
_NUMBERS = (1, 2, 3, 4, 5)

SHAPES = Deck(
    id="shapes",
    name="Shapes",
    game="solver",
    attributes=(
        Attribute("colour", _COLOURS, _COLOURS, ordered=False),
        Attribute("shape", _SHAPES, _SHAPES, ordered=False),
        Attribute("number", _NUMBERS, tuple(map(str, _NUMBERS)), ordered=True),
    ),
    cards=tuple(
        Card(f"{colour}-{shape}-{number}", {"colour": colour, "shape": shape, "number": number})
        for colour, shape, number in product(_COLOURS, _SHAPES, _NUMBERS)
    ),
)
