"""Model-written wordings, checked against their stated meanings. Which of them are refused is pinned."""

import pytest

from tableside.games.solver.referee import compare, read_rule
from tableside.games.solver.rules.decks import STANDARD_52
from tableside.translation import ENGLISH
from tests.games.solver.referee import core_wordings
from tests.games.solver.referee.grading import agrees, any_tracks, laid_tracks
from tests.games.solver.referee.pinned import outcome, pins, read
from tests.games.solver.referee.wordings import earlier_cards, last_card, this_card, whole_track
from tests.games.solver.referee.wordings.case import lines

ALIKE_IN_PLAY = set(lines("alike_in_play.txt"))


@pytest.mark.parametrize("case", core_wordings.CASES, ids=lambda case: case.wordings[0])
def test_core_wordings_have_their_meaning_and_read_back(case):
    for wording in case.wordings:
        rule = read_rule(STANDARD_52, wording)
        assert agrees(rule, case, laid_tracks if wording in ALIKE_IN_PLAY else any_tracks), wording
        reading = ENGLISH.sentence(rule.reading)
        assert compare(rule, read_rule(STANDARD_52, reading)).feedback == "solver", reading


@pytest.mark.parametrize(
    "wordings",
    [this_card, last_card, earlier_cards, whole_track],
    ids=lambda one: one.__name__,
)
def test_wordings_have_their_pinned_outcome_and_none_is_misread(wordings):
    pinned = pins("labelled_wordings")
    changed, misread = [], []
    for case in wordings.CASES:
        graded = set()
        for wording in case.wordings:
            rule = read(STANDARD_52.id, wording)
            found, tracks = outcome(rule), laid_tracks if wording in ALIKE_IN_PLAY else any_tracks
            if found != pinned.get((STANDARD_52.id, wording)):
                changed.append((wording, found))
            if rule and (found, tracks) not in graded and not agrees(rule, case, tracks):
                misread.append(wording)
            graded.add((found, tracks))
    assert (misread, changed) == ([], [])
