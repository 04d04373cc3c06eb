"""Seeded random rules on tiny decks, as text and as plain functions that owe nothing to the referee."""

from collections.abc import Callable
from itertools import product, starmap
from math import gcd
from typing import NamedTuple

from tests.games.solver.referee.odd_decks import attribute, deck

COLOURS = attribute("colour", ["red", "blue"])
TINY = [
    deck("six", COLOURS, attribute("number", [1, 2, 3])),
    deck(
        "copies",
        COLOURS,
        attribute("number", [1, 2, 3]),
        copies=2,
        keep=lambda c, n: (c == "red") == (n == 2),
    ),
    deck(
        "gaps",
        COLOURS,
        attribute("number", [1, 2, 3, 4]),
        keep=lambda c, n: (c, n) not in [("red", 1), ("blue", 3)],
    ),
]


class Test(NamedTuple):
    """`holds(card, earlier, track)`: `earlier` has at least `back` cards."""

    __test__ = False

    text: str
    holds: Callable
    back: int = 0


def number(card):
    return card["number"]


def colour(card):
    return card["colour"]


CARD_TESTS = [
    Test("this card is red", lambda c, e, t: colour(c) == "red"),
    Test("this card is blue", lambda c, e, t: colour(c) == "blue"),
    Test("this card is even", lambda c, e, t: number(c) % 2 == 0),
    Test("this card is above 1", lambda c, e, t: number(c) > 1),
    Test("this card is 1 or 3", lambda c, e, t: number(c) in (1, 3)),
    Test("this card is at most 2", lambda c, e, t: number(c) <= 2),
]
TESTS = [
    *CARD_TESTS,
    Test("the last card is red", lambda c, e, t: colour(e[-1]) == "red", 1),
    Test("the last card is odd", lambda c, e, t: number(e[-1]) % 2 == 1, 1),
    Test("the card 3 back is blue", lambda c, e, t: colour(e[-3]) == "blue", 3),
    Test("this card is the same colour as the last card", lambda c, e, t: colour(c) == colour(e[-1]), 1),
    Test("this card is the same number as the last card", lambda c, e, t: number(c) == number(e[-1]), 1),
    Test("this card is higher than the last card", lambda c, e, t: number(c) > number(e[-1]), 1),
    Test("this card is within 1 of the last card", lambda c, e, t: abs(number(c) - number(e[-1])) <= 1, 1),
    Test("this card is at least as high as the card 2 back", lambda c, e, t: number(c) >= number(e[-2]), 2),
    Test(
        "this card is a different colour from the card 2 back", lambda c, e, t: colour(c) != colour(e[-2]), 2
    ),
    Test(
        "this card plus the last card is a multiple of 3",
        lambda c, e, t: (number(c) + number(e[-1])) % 3 == 0,
        1,
    ),
    Test("this card is the same colour as the first card", lambda c, e, t: colour(c) == colour(t[0]), 1),
    Test("the position is even", lambda c, e, t: len(t) % 2 == 1),
    Test("the position is at most 4", lambda c, e, t: len(t) < 4),
    Test("the position is at most 6", lambda c, e, t: len(t) < 6),
    Test("at most 2 cards of each colour", lambda c, e, t: sum(colour(p) == colour(c) for p in t) < 2),
    Test("never repeat a number so far", lambda c, e, t: all(number(p) != number(c) for p in t)),
    Test("the count of red cards so far is below 2", lambda c, e, t: sum(colour(p) == "red" for p in t) < 2),
    Test("the total so far is odd", lambda c, e, t: sum(map(number, t)) % 2 == 1),
    Test(
        "this card is at least as high as the highest number so far",
        lambda c, e, t: number(c) >= max(map(number, t)),
        1,
    ),
    Test(
        "this card is lower than the highest number so far",
        lambda c, e, t: number(c) < max(map(number, t)),
        1,
    ),
    Test(
        "this card is at least as high as the average so far",
        lambda c, e, t: not t or number(c) >= sum(map(number, t)) / len(t),
    ),
    Test(
        "the greatest common divisor of this card and the last card is 1",
        lambda c, e, t: gcd(number(c), number(e[-1])) == 1,
        1,
    ),
]


def random_tree(random, depth=2):
    if not depth or random.random() < 0.2:
        return random.choice(TESTS)
    kind, size = random.choice([("and", 2), ("or", 2), ("or", 2), ("not", 1), ("if", 3)])
    return (kind, *(random_tree(random, depth - 1 if place else depth // 2) for place in range(size)))


def mutated(tree, random):
    """The same tree with one test changed, which often changes little."""
    if isinstance(tree, Test):
        return random.choice(
            [random.choice(TESTS), ("or", tree, random.choice(TESTS)), ("and", tree, random.choice(TESTS))]
        )
    place = random.randrange(1, len(tree))
    return (*tree[:place], mutated(tree[place], random), *tree[place + 1 :])


def reworded(tree, random):
    """The same meaning with other connectives, in another order."""
    if isinstance(tree, Test):
        return tree
    kind, *parts = tree
    parts = [reworded(part, random) for part in parts]
    if kind == "not":
        return ("not", *parts)
    if kind == "if":
        a, b, c = parts
        return random.choice(
            [
                ("or", ("and", a, b), ("and", ("not", a), c)),
                ("and", ("or", ("not", a), b), ("or", a, c)),
                ("if", ("not", a), c, b),
            ]
        )
    a, b = parts
    dual = "or" if kind == "and" else "and"
    return random.choice([(kind, b, a), ("not", (dual, ("not", a), ("not", b))), (kind, a, (dual, b, b))])


def written(tree):
    """Its `holds` gives a set: a test about a card that is not there yet may go either way."""
    if isinstance(tree, Test):
        return tree._replace(holds=lambda c, e, t: {tree.holds(c, e, t)} if len(t) >= tree.back else {0, 1})
    kind, *parts = tree
    parts = [written(part) for part in parts]
    form, logic = {
        "and": ("({}) and ({})", lambda a, b: a and b),
        "or": ("({}) or ({})", lambda a, b: a or b),
        "not": ("not ({})", lambda a: not a),
        "if": ("if ({}) then ({}), otherwise ({})", lambda a, b, c: b if a else c),
    }[kind]
    return Test(
        form.format(*(part.text for part in parts)),
        lambda *scene: set(starmap(logic, product(*(part.holds(*scene) for part in parts)))),
        max(part.back for part in parts),
    )


class Reference(NamedTuple):
    """The meaning of a rule, by trying everything."""

    deck: object
    body: Test
    start: Test | None = None

    @property
    def text(self):
        return f"({self.body.text})" + (f". Start with ({self.start.text})" if self.start else "")

    def accepts(self, track, card, with_start=True):
        cards = [self.deck.card(one).values for one in track]
        card = self.deck.card(card).values
        if with_start and not track and self.start:
            return self.start.holds(card, [], [])
        return any(self.body.holds(card, cards, cards))


def shortest_dispute(secret, guess, prefix=(), played=()):
    """The length of the shortest track, among all that the deck can lay, after which they disagree."""
    unplayed = [card.id for card in secret.deck.cards if card.id not in played]
    tracks = [list(prefix)]
    while tracks:
        for track in tracks:
            for_each = [
                any(
                    secret.accepts(track, card, start) != guess.accepts(track, card, start)
                    for card in unplayed
                    if card not in track
                )
                for start in ([True] if track else [True, False])
            ]
            if all(for_each):
                return len(track)
        tracks = [
            [*track, card]
            for track in tracks
            for card in unplayed
            if card not in track and secret.accepts(track, card)
        ]
    return None
