"""Searches take turns, and the referee's requests keep out of the lane for moves."""

import pytest

from tableside import limits
from tableside.core.errors import Malformed
from tableside.games.solver.decks import STANDARD_52
from tableside.server.lanes import Lanes
from tableside.services import refereeing


def feedback():
    return refereeing.Referee().comparison(
        STANDARD_52, "same suit as the previous card", "same colour as the previous card", None
    )


def test_a_quick_search_does_not_wait_behind_a_long_one(monkeypatch):
    monkeypatch.setattr(refereeing, "_QUICK_CPU_SECONDS", 60)
    monkeypatch.setattr(limits, "REFEREE_SECONDS", 60)
    with refereeing._long_search:
        assert feedback()["counterexample"]
    assert not refereeing._quick_search.locked()


def test_a_long_search_gives_up_if_its_turn_never_comes_and_the_next_gets_one(monkeypatch):
    monkeypatch.setattr(refereeing, "_QUICK_CPU_SECONDS", -1)
    monkeypatch.setattr(limits, "REFEREE_SECONDS", 0.05)
    with refereeing._long_search, pytest.raises(Malformed) as refused:
        feedback()
    assert refused.value.code == "rule_too_complex"
    monkeypatch.setattr(limits, "REFEREE_SECONDS", 60)
    assert feedback()["counterexample"]
    assert not refereeing._long_search.locked()


@pytest.mark.parametrize(
    "path", ["rounds", "rounds/1/guesses", "rounds/1/guesses/g", "rounds/1/secret", "rounds/1/recap"]
)
def test_a_request_that_may_search_takes_no_thread_from_moves(path):
    lanes, session = Lanes(), "/api/v1/sessions/s"
    assert lanes.for_path(f"{session}/{path}") is not lanes.for_path(f"{session}/rounds/1/cards")
