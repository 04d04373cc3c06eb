"""Decks whose names change what ordinary words mean."""

from tests.games.solver.referee.odd_decks import attribute, deck

_POINTS = {"two": 2, "three": 3, "four": 4, "ten": 10, "king": 10}

RANKS_AS_WORDS = deck(
    "ranks as words",
    attribute("pip", _POINTS),
    attribute("suit", ["hearts", "clubs"]),
    attribute("points", [2, 3, 4, 10]),
    keep=lambda pip, suit, points: _POINTS[pip] == points,
)
LETTER_RANKS = deck("letter ranks", attribute("rank", "a29jkq"), attribute("suit", ["hearts", "spades"]))
HATS = deck(
    "hats", attribute("hat", ["yes", "no"]), attribute("glasses", ["no", "yes"]), attribute("age", [1, 2])
)
FRAMES = deck(
    "frames",
    attribute("border", ["red", "blue", "gold"]),
    attribute("background", ["blue", "white", "red"]),
    attribute("size", ["small", "large"]),
    attribute("number", [1, 2, 3]),
)

ALL = [RANKS_AS_WORDS, LETTER_RANKS, HATS, FRAMES]
