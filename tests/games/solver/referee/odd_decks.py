"""Decks that strain the referee: awkward names, copies, gaps, no numbers, many numbers, 512 cards."""

from dataclasses import replace
from itertools import product

from tableside.core.deck import Attribute, Card, Deck, Group
from tableside.games.solver.rules.decks import SHAPES, STANDARD_52


def attribute(name, values, *groups):
    values = tuple(values)
    return Attribute(name, values, tuple(map(str, values)), isinstance(values[0], int), groups)


def deck(name, *attributes, copies=1, keep=lambda *_: True):
    rows = [row for row in product(*(one.values for one in attributes)) if keep(*row)] * copies
    names = [one.name for one in attributes]
    cards = tuple(Card(f"c{place}", dict(zip(names, row, strict=True))) for place, row in enumerate(rows))
    return Deck(name, name, "solver", attributes, cards)


SKY = deck(
    "sky",
    attribute("colour", ["light blue", "blue", "light", "dark red"]),
    attribute(
        "sign",
        ["sun", "moon", "star"],
        Group("day", ("sun",), "time"),
        Group("night", ("moon", "star"), "time"),
    ),
    copies=2,
)
TWO_NUMBERS = deck(
    "two numbers",
    attribute("cost", [-9999, -3, 0, 2, 7, 9999]),
    attribute("power", [1, 2, 3, 4]),
    attribute("colour", ["red", "blue"]),
    attribute("border", ["red", "gold"]),
    keep=lambda cost, power, colour, border: (colour, border) != ("blue", "gold"),
)
NON_LATIN = deck(
    "non-latin",
    attribute("цвет", ["красный", "синий", "हरा"]),
    attribute("形", ["丸", "四角", "🙂"]),
    attribute("عدد", [1, 2, 3, 4, 5, 6]),
)
KEYWORDS = deck(
    "keywords",
    attribute("last card", ["and", "not red", "red", 'say "if"', "even", "the"]),
    attribute("position", ["a", "2", "k", "2 or 3"]),
    attribute("parity", [1, 2, 3]),
    attribute("red", ["up", "down"]),
)
WIDE = deck("wide", attribute("number", range(1, 65)), attribute("letter", "bcdefghi"))
DEEP = deck("deep", *(attribute(f"trait {name}", [f"{name}x", f"{name}y"]) for name in "pqrstuvw"), copies=2)
PAIR = deck("pair", attribute("side", ["heads", "tails"]))
LONG_NAMES = deck(
    "long names",
    attribute(
        "creature",
        [f"the venerable wandering salamander of {a}{b} valley" for a in "bcdfghjk" for b in "aeiouyrl"],
    ),
    attribute("number", [1, 2, 3, 4]),
)

MANY_NAMES = deck(
    "many names",
    attribute("name", [a + b + "q" for a in "bcdfghjklm" for b in "aeiouyrlwz"]),
    attribute("side", ["north", "south"]),
)


def with_cards(base, name, *faces):
    """The deck and some more cards, which lack each value that they do not give."""
    blank = dict.fromkeys(one.name for one in base.attributes)
    more = tuple(Card(f"extra{place}", blank | face) for place, face in enumerate(faces))
    return Deck(name, name, "solver", base.attributes, base.cards + more)


JOKERS = with_cards(STANDARD_52, "jokers", {}, {}, {"suit": "hearts"}, {"rank": 7})

SIZES = deck(
    "sizes",
    Attribute("size", (1, 2, 3), ("small", "medium", "large"), ordered=True, words_only=True),
    attribute("animal", ["cat", "dog", "owl"]),
    copies=2,
)
_RANK, _SUIT = STANDARD_52.attributes
RANKED_JOKERS = with_cards(
    replace(
        STANDARD_52,
        attributes=(
            replace(_RANK, values=(*_RANK.values, 14), labels=(*_RANK.labels, "Joker"), unplaced=(14,)),
            _SUIT,
        ),
    ),
    "ranked jokers",
    {"rank": 14},
    {"rank": 14},
)

ALL = [STANDARD_52, SHAPES, SKY, TWO_NUMBERS, NON_LATIN, KEYWORDS, WIDE, DEEP, PAIR]
