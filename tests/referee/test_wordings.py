"""Model-written wordings, checked against their stated meanings. A refusal is allowed; a misreading never."""

import pytest

from tableside.games.solver.decks import STANDARD_52
from tableside.referee import compare, read_rule
from tests.referee import core_wordings
from tests.referee.grading import grade
from tests.referee.wordings import authors, development, forums, fresh, handouts, held_out, programs, varied


@pytest.mark.parametrize("case", core_wordings.CASES, ids=lambda case: case.wordings[0])
def test_core_wordings_have_their_meaning_and_read_back(case):
    for wording in case.wordings:
        assert grade(case, wording) == "understood", wording
        rule = read_rule(STANDARD_52, wording)
        assert compare(rule, read_rule(STANDARD_52, rule.reading)).feedback == "solver", rule.reading


FLOORS = {development: 0.95, handouts: 0.8, forums: 0.7, programs: 0.85, varied: 0.63, authors: 0.72}
FLOORS |= {held_out: 0.85, fresh: 0.63}


@pytest.mark.parametrize("wordings", FLOORS, ids=lambda wordings: wordings.__name__.split(".")[-1])
def test_most_wordings_are_understood_and_none_misread(wordings):
    grades = {wording: grade(case, wording) for case in wordings.CASES for wording in case.wordings}
    assert [wording for wording, result in grades.items() if result == "misread"] == []
    assert list(grades.values()).count("understood") >= FLOORS[wordings] * len(grades)
