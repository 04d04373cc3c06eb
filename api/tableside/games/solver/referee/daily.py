"""The rule of the day. It follows from the date alone, so every server and phone agrees on it."""

from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import get_args

from tableside.core.deck import Deck
from tableside.games.solver.referee.logic.budget import never
from tableside.games.solver.referee.logic.pool import pool_of
from tableside.games.solver.referee.logic.scene import attributes_read
from tableside.games.solver.referee.rule import Rule
from tableside.games.solver.referee.suggestions import Difficulty, Drawing

WEEKS = 54
"""The rules come round again after this many weeks."""
_SEED = 1  # With this one, a test shows that no two days have the same rule.
_WEEK: tuple[Difficulty, ...] = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


def rule_of_the_day(day: int, decks: Sequence[Deck]) -> tuple[Deck, Difficulty, Rule]:
    """`day` is a date's ordinal. The `decks` must be as rich in rules as the built-in ones.

    The days of one difficulty go through the decks and the forms in turn. Each takes the next rule of its
    form, so only that form's rules up to today's need be drawn.
    """
    week, weekday = divmod((day - 1) % (7 * WEEKS), 7)
    difficulty = _WEEK[weekday]
    days_a_week = _WEEK.count(difficulty)
    turn, place = divmod(week * days_a_week + _WEEK[:weekday].count(difficulty), len(decks))
    deck = decks[(place + turn) % len(decks)]
    forms = pool_of(deck).forms[get_args(Difficulty).index(difficulty)]
    nth, form = divmod(turn, len(forms))
    rules = Drawing(deck, Random(f"{_SEED} {difficulty} {form}"), never).of_form(forms[form])
    own = (rule for rule in rules if deck is decks[0] or not _suits_any_deck(rule))
    return deck, difficulty, next(islice(own, nth, None))


def _suits_any_deck(rule: Rule) -> bool:
    """Such as "alternate between odd and even", which would return with the next deck."""
    numbers = {one.name for one in rule.deck.attributes if one.ordered}
    return attributes_read(rule.body) <= numbers and len(rule.judge.examples[0]) == 2
