"""A rule that has been read, and its verdicts."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from tableside.core.deck import Deck
from tableside.referee.english import MAX_LENGTH, read
from tableside.referee.english.vocabulary import vocabulary_of
from tableside.referee.logic import formula as f
from tableside.referee.logic.budget import TooComplex
from tableside.referee.logic.judge import Judge, one_track
from tableside.referee.logic.parts import Part, parts_of
from tableside.referee.wording.readback import Wording
from tableside.referee.wording.summaries import card_set, plainest

ANY_CARD = "any card"


@dataclass(frozen=True)
class Rule:
    reading: str
    parts: tuple[str, ...]
    deck: Deck = field(repr=False)
    judge: Judge = field(repr=False, compare=False)
    tests: tuple[Part, ...] = field(repr=False, compare=False)


@lru_cache(maxsize=64)
def read_rule(deck: Deck, text: str) -> Rule:
    vocabulary = vocabulary_of(deck)
    body, start = read(deck, text)
    judge = Judge(len(deck.cards), body, start)
    tests = parts_of(judge.body, len(deck.cards))
    wording = Wording(vocabulary)
    reading = " ".join(filter(None, [wording.sentence(body), _opening(judge, wording)]))
    if len(reading) > MAX_LENGTH:
        raise TooComplex("This rule is too long for the referee to say back.")
    parts = tuple(wording.test(plainest(part.test, body, vocabulary)) for part in tests)
    return Rule(reading, parts, deck, judge, tests)


def _opening(judge: Judge, wording: Wording) -> str:
    """Spelling out the cards that may open anyway does not change a rule."""
    if judge.start is not None:
        return wording.opening(judge.start)
    if not judge.depth and f.FIRST not in judge.labels:
        return ""
    cards = card_set(judge.opening, wording.vocabulary)
    return "Only some cards may start." if cards is None else wording.opening(cards)


def places(deck: Deck, cards: Sequence[str]) -> list[int]:
    """Where the cards lie in the deck."""
    return [_places(deck)[deck.card(card).id] for card in cards]


@lru_cache(maxsize=16)
def _places(deck: Deck) -> dict[str, int]:
    return {card.id: place for place, card in enumerate(deck.cards)}


def accepted(rule: Rule, main_track: Sequence[str]) -> list[str]:
    cards = rule.deck.cards
    verdicts = rule.judge.verdicts(one_track(places(rule.deck, main_track)), np.arange(len(cards)))
    return [cards[place].id for place in np.flatnonzero(verdicts[0])]


def accepts(rule: Rule, main_track: Sequence[str], card: str) -> bool:
    track = one_track(places(rule.deck, main_track))
    return bool(rule.judge.verdicts(track, np.array(places(rule.deck, [card])))[0, 0])
