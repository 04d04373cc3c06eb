"""The built-in decks for SOLVER. Neither is the publisher's, whose card faces we do not know."""

from itertools import product

from tableside.core.deck import Attribute, BuiltInDeck, Card, Group, by_english
from tableside.core.messages import say_in

_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_SUITS = ("clubs", "diamonds", "hearts", "spades")

STANDARD_52 = BuiltInDeck(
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
    words=by_english(
        say_in("a deck's name", "Playing cards"),
        say_in("an attribute of cards", "rank"),
        # Translators: Hearts or spades. It needs another word than "colour", which is red or black.
        say_in("an attribute of cards", "suit"),
        say_in("an attribute of cards", "colour"),
        say_in("a suit", "clubs"),
        say_in("a suit", "diamonds"),
        say_in("a suit", "hearts"),
        say_in("a suit", "spades"),
        say_in("a colour", "red"),
        say_in("a colour", "black"),
        say_in("jack, queen or king", "face"),
        say_in("the letter on an ace", "A"),
        say_in("the letter on a jack", "J"),
        say_in("the letter on a queen", "Q"),
        say_in("the letter on a king", "K"),
    ),
    naming=lambda rank, suit: say_in("a card's name", "{rank} {suit}", rank=rank, suit=suit),
)

_COLOURS = ("red", "blue", "green", "yellow")
_SHAPES = ("circle", "square", "triangle", "star")
_NUMBERS = (1, 2, 3, 4, 5)

SHAPES = BuiltInDeck(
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
    words=by_english(
        say_in("a deck's name", "Shapes"),
        say_in("an attribute of cards", "colour"),
        say_in("an attribute of cards", "shape"),
        say_in("an attribute of cards", "number"),
        say_in("a colour", "red"),
        say_in("a colour", "blue"),
        say_in("a colour", "green"),
        say_in("a colour", "yellow"),
        say_in("a shape", "circle"),
        say_in("a shape", "square"),
        say_in("a shape", "triangle"),
        say_in("a shape", "star"),
    ),
    # Translators: The colour cannot agree with the shape. The name stands in lists, so use no comma.
    naming=lambda colour, shape, number: say_in(
        "a card's name", "{colour} {shape} {number}", colour=colour, shape=shape, number=number
    ),
)
