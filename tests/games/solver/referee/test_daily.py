"""The rule of the day."""

from collections import Counter
from datetime import date

import pytest

from tableside.games.solver.referee import rule_of_the_day, rule_warnings
from tableside.games.solver.referee.daily import WEEKS
from tableside.games.solver.referee.logic.pool import pool_of
from tableside.games.solver.rules.decks import SHAPES, STANDARD_52

DECKS = (STANDARD_52, SHAPES)
MONDAY = date(2027, 1, 4).toordinal()


def test_the_week_begins_easy_and_ends_hard_and_the_rules_come_round_after_more_than_a_year():
    week = [rule_of_the_day(MONDAY + day, DECKS) for day in range(7)]
    assert [level for _, level, _ in week] == ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2
    assert {deck for deck, _, _ in week} == set(DECKS)
    assert [rule_warnings(rule) for _, _, rule in week] == [[]] * 7
    assert 7 * WEEKS > 366
    assert rule_of_the_day(MONDAY + 7 * WEEKS, DECKS) == week[0]


@pytest.mark.long
def test_no_rule_returns_before_they_all_do_and_no_form_takes_over():
    days = [rule_of_the_day(MONDAY + day, DECKS) for day in range(7 * WEEKS)]
    meanings = Counter((deck.id, pool_of(deck).verdicts(rule.body).tobytes()) for deck, _, rule in days)
    assert len(meanings) == len({rule.text for _, _, rule in days}) == len(days)
    forms = Counter((level, type(rule.body)) for _, level, rule in days)
    levels = Counter(level for _, level, _ in days)
    assert all(count <= levels[level] / 3 for (level, _), count in forms.items()), forms
