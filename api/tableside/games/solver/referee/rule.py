"""A rule with its read-back and its verdicts."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from tableside.core.deck import Deck
from tableside.core.messages import Message, Text, say
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import Stop, never
from tableside.games.solver.referee.logic.grid import possible
from tableside.games.solver.referee.logic.judge import Judge, checked_size, one_track
from tableside.games.solver.referee.logic.notation import to_json
from tableside.games.solver.referee.logic.parsing import BadFormula, from_json
from tableside.games.solver.referee.logic.parts import Part, parts_of
from tableside.games.solver.referee.logic.scene import inputs
from tableside.games.solver.referee.wording.readback import Wording
from tableside.games.solver.referee.wording.summaries import plainest
from tableside.translation import ENGLISH

ANY_CARD = "any card"


@dataclass(frozen=True)
class Meaning:
    """Enough of a rule to judge cards and to read it back. Its words are made when they are first needed."""

    deck: Deck = field(repr=False)
    body: f.Formula
    start: f.Formula | None
    judge: Judge = field(repr=False, compare=False)

    @property
    def formula(self) -> dict[str, Any]:
        """The whole meaning as JSON, which `rule_from` takes."""
        return to_json(self.body, self.start)

    @cached_property
    def reading(self) -> Message:
        return Wording(self.deck).reading(self.body, self.start)

    @cached_property
    def text(self) -> str:
        """The rule as it could be typed."""
        return ENGLISH.sentence(self.reading)


@dataclass(frozen=True)
class Rule(Meaning):
    """A rule that was checked and taken apart, so that it can be compared with another."""

    tests: tuple[Part, ...] = field(repr=False, compare=False)

    @cached_property
    def parts(self) -> tuple[Text, ...]:
        return tuple(map(Wording(self.deck).phrase, self.plain_tests))

    @cached_property
    def plain_tests(self) -> list[f.Formula]:
        """Each part in its shortest form."""
        return plainest([part.test for part in self.tests], self.body, self.deck)


@dataclass(frozen=True)
class Caller:
    """All callers are equal, so a cache ignores whose deadline a rule was made under."""

    stop: Stop = field(compare=False)


def rule_from(deck: Deck, formula: object, stop: Stop = never) -> Rule:
    """`formula` is any JSON."""
    return rule_of(deck, *from_json(deck, formula), stop)


def stored_meaning(deck: Deck, formula: object) -> Meaning:
    """Quick for any formula, since it does not take the rule apart."""
    return _meaning(deck, *from_json(deck, formula))


@lru_cache(maxsize=256)
def _meaning(deck: Deck, body: f.Formula, start: f.Formula | None) -> Meaning:
    return Meaning(deck, body, start, Judge(len(deck.cards), body, start))


def rule_of(deck: Deck, body: f.Formula, start: f.Formula | None = None, stop: Stop = never) -> Rule:
    return _made(deck, body, start, Caller(stop))


@lru_cache(maxsize=256)
def _made(deck: Deck, body: f.Formula, start: f.Formula | None, caller: Caller) -> Rule:
    check_sense(deck, body, start)
    judge = _meaning(deck, body, start).judge
    return Rule(deck, body, start, judge, parts_of(judge.body, len(deck.cards), caller.stop))


def check_sense(deck: Deck, body: f.Formula, start: f.Formula | None) -> None:
    """Refuses a well-formed formula that is no rule."""
    read_from = inputs(body)
    looks_ahead = any(one == 0 or isinstance(one, f.Repeats) for one in read_from)
    if not looks_ahead and (len(read_from) > 1 or not read_from <= {1, 2, 3, f.Position()}):
        raise BadFormula(say("This says nothing about the card being played."), ("rule",))
    checked_size(body)
    _check_start(body, start, len(deck.cards))


def _check_start(body: f.Formula, start: f.Formula | None, cards: int) -> None:
    for test in body.tests if isinstance(body, f.And) else (body,):
        if inputs(test) == {f.FIRST}:
            raise BadFormula(say("A test of the first card alone belongs in the start clause."), ("rule",))
        if start and isinstance(test, f.Pattern) and possible(f.And((start, f.Not(test.steps[0]))), cards):
            raise BadFormula(say("A pattern with repeats starts at its first step."), ("start",))
        if start and isinstance(test, f.Cycle) and not possible(f.And((start, f.any_of(test.steps))), cards):
            raise BadFormula(say("The first card is no step of this pattern."), ("start",))


def places(deck: Deck, cards: Sequence[str]) -> list[int]:
    """Where the cards lie in the deck."""
    return [_places(deck)[deck.card(card).id] for card in cards]


@lru_cache(maxsize=16)
def _places(deck: Deck) -> dict[str, int]:
    return {card.id: place for place, card in enumerate(deck.cards)}


def accepted(rule: Meaning, main_track: Sequence[str]) -> list[str]:
    cards = rule.deck.cards
    verdicts = rule.judge.verdicts(one_track(places(rule.deck, main_track)), np.arange(len(cards)))
    return [cards[place].id for place in np.flatnonzero(verdicts[0])]


def accepts(rule: Meaning, main_track: Sequence[str], card: str) -> bool:
    track = one_track(places(rule.deck, main_track))
    return bool(rule.judge.verdicts(track, np.array(places(rule.deck, [card])))[0, 0])
