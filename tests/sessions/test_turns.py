"""Searches take turns, and the referee's requests keep out of the lane for moves."""

import weakref
from itertools import count

import pytest

from tableside import limits
from tableside.core.errors import Unavailable
from tableside.games.solver.referee import read_rule
from tableside.games.solver.rules.decks import STANDARD_52
from tableside.games.solver.services import refereeing
from tests.support.tables import solver


def feedback():
    referee = refereeing.Referee()
    rules = [read_rule(STANDARD_52, f"same {what} as the previous card") for what in ("suit", "colour")]
    return referee.comparison(*rules, None)


def test_a_quick_search_does_not_wait_behind_a_long_one(monkeypatch):
    monkeypatch.setattr(refereeing._SEARCHES, "quick_cpu_seconds", 60)
    monkeypatch.setattr(limits, "REFEREE_SECONDS", 60)
    with refereeing._SEARCHES.long:
        assert feedback()["counterexample"]
    assert not refereeing._SEARCHES.quick.locked()


def test_a_long_search_gives_up_if_its_turn_never_comes_and_the_next_gets_one(monkeypatch):
    monkeypatch.setattr(refereeing._SEARCHES, "quick_cpu_seconds", -1)
    monkeypatch.setattr(limits, "REFEREE_SECONDS", 0.05)
    with refereeing._SEARCHES.long, pytest.raises(Unavailable):
        feedback()
    monkeypatch.setattr(limits, "REFEREE_SECONDS", 60)
    assert feedback()["counterexample"]
    assert not refereeing._SEARCHES.long.locked()


def test_a_search_holds_no_memory_while_it_waits_in_the_long_queue(monkeypatch):
    class Table:
        pass

    tables, alive_in_the_queue = weakref.WeakSet(), []

    def search(stop):
        stop()
        tables.add(table := Table())
        monkeypatch.setattr(refereeing, "cpu_seconds", lambda: 1e9)
        return stop(), table

    monkeypatch.setattr(refereeing.Referee, "_wait_for", lambda *_: alive_in_the_queue.append(len(tables)))
    with refereeing._SEARCHES.long, pytest.raises(Unavailable):
        refereeing.Referee()._search(search)
    assert alive_in_the_queue[0] == 0


def test_a_caller_with_no_token_takes_no_turn_from_the_tables(quick_client):
    question = {
        "deck": "shapes",
        "rule": "same shape as the last card",
        "guess": "same colour as the last card",
    }
    searches, readings = refereeing._SEARCHES, refereeing._READINGS
    with searches.quick, searches.long, readings.quick, readings.long:
        assert quick_client.post("/rules/comparisons", question)["feedback"] == "none"


def test_a_trial_stops_at_the_deadline(quick_client, monkeypatch):
    trial = {"deck": "standard-52", "rule": "red", "plays": [{"card": "AH", "track": "main"}] * 512}
    assert quick_client.post("/rules/trials", trial)["fits"] == 512
    monkeypatch.setattr(refereeing, "cpu_seconds", count(step=0.01).__next__)
    quick_client.send("POST", "/rules/trials", trial).refused(422, "rule_too_complex")


def test_a_busy_referee_blames_no_rule_and_hands_a_guess_to_the_master(quick_client, monkeypatch):
    rule, guess = "same suit as the previous card", "same colour as the previous card"
    with monkeypatch.context() as patch:
        patch.setattr(refereeing.Referee, "pick_rule", lambda self, deck, *_: self.read_text(deck, rule))
        computer = solver(quick_client, referee="computer")
    assisted = solver(quick_client, referee="assisted")
    read_rule(STANDARD_52, guess)
    monkeypatch.setattr(limits, "REFEREE_SECONDS", 0.1)
    with refereeing._SEARCHES.quick, refereeing._SEARCHES.long:
        assert "busy" in assisted.write_rule(rule)["warnings"][0]
        for table in (computer, assisted):
            table.play("AS 2H")
        assert assisted.guess(guess)["phase"] == "awaiting_master"
        computer.refuses("POST /rounds/1/guesses", {"text": guess}, "server_busy", status=503)
        computer.patch("/rounds/1", concede=True)
        computer.refuses("POST /rounds", {"referee": "computer"}, "server_busy", status=503)
        assisted.patch("/rounds/1", concede=True)
        recap = assisted.send("GET", "/rounds/1/recap")
        assert (recap.status, recap.headers["Retry-After"]) == (503, "1")
