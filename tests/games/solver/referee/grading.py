"""Checks a rule against a stated meaning on the standard deck."""

from random import Random

from tableside.games.solver.referee import accepted
from tableside.games.solver.rules.decks import STANDARD_52
from tests.games.solver.referee.wordings.case import Card

CARDS = {card.id: Card(card.values["rank"], card.id[-1]) for card in STANDARD_52.cards}


def any_tracks(case):
    """Every last card, random tracks of every length, and tracks that the meaning itself lays."""
    random = Random(0)
    ids = list(CARDS)
    for last in ids:
        yield [*random.sample(ids, max(case.back - 1, 0)), last]
    for length in (*range(case.back, 8), 10, 13, 17, 24):
        yield random.sample(ids, length)
        yield random.choices(random.sample(ids, 3), k=length)
    yield from laid_tracks(case, games=2)


def laid_tracks(case, games=20):
    random = Random(0)
    for _ in range(games):
        track = random.sample(list(CARDS), case.back)
        yield track
        while len(track) < 16 and (fits := expected(case, track)):
            track = [*track, random.choice(fits)]
            yield track


def expected(case, track):
    cards = [CARDS[card] for card in track]
    return [name for name, card in CARDS.items() if case.meaning(card, cards)]


def agrees(rule, case, tracks):
    return all(accepted(rule, track) == expected(case, track) for track in tracks(case))
