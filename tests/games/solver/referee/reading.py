"""Reading texts on the standard deck."""

from random import Random

import pytest

from tableside.core.errors import Malformed
from tableside.games.solver.referee import accepted, read_rule
from tableside.games.solver.rules.decks import STANDARD_52


def rule(text):
    return read_rule(STANDARD_52, text)


def refusal(text):
    with pytest.raises(Malformed) as caught:
        rule(text)
    return caught.value


def assert_same_rule(one, other):
    random = Random(0)
    for length in (0, 1, 1, 1, 2, 3, 4, 5, 8, 13):
        track = [card.id for card in random.choices(STANDARD_52.cards, k=length)]
        assert accepted(one, track) == accepted(other, track), (one.reading, other.reading)
