"""Reading texts, on the standard deck unless another is given."""

from random import Random

import pytest

from tableside.core.errors import Malformed
from tableside.games.solver.referee import accepted, read_rule, rule_from
from tableside.games.solver.rules.decks import STANDARD_52
from tableside.translation import language


def rule(text, deck=STANDARD_52, code="en"):
    return read_rule(deck, text, language=language(code))


def refusal(text, deck=STANDARD_52, code="en"):
    with pytest.raises(Malformed) as caught:
        rule(text, deck, code)
    return caught.value


def readings(text, deck=STANDARD_52, code="en"):
    """Whether the text is read without asking, and its rule or else the rules that are offered."""
    try:
        return True, [rule(text, deck, code)]
    except Malformed as error:
        return False, [rule_from(deck, offer["formula"]) for offer in error.extra.get("offers", ())]


def assert_same_rule(one, other):
    random, cards = Random(0), one.deck.cards
    for length in (0, 1, 1, 1, 2, 3, 3, 4, 5, 8, 13):
        track = [card.id for card in random.choices(cards + cards[-4:] * 6, k=length)]
        assert accepted(one, track) == accepted(other, track), (one.text, other.text)
