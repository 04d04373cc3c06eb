"""A rule that was stored in format 1 or 2 keeps the verdicts that it had."""

import json
from pathlib import Path

import pytest

from tableside.games.solver.referee import accepted, compare, read_rule, rule_from
from tableside.games.solver.referee.upgrade import with_explicit_start
from tableside.games.solver.rules.decks import STANDARD_52
from tableside.sessions.exports.session_file import checksum
from tests.support.tables import SolverPhone


def rule(text):
    return read_rule(STANDARD_52, text)


@pytest.mark.parametrize(
    ("text", "track", "was_accepted"),
    [
        ("higher than the last card", [], "not an ace"),
        ("red, and lower than the last card", [], "red and below king"),
        ("higher than the card two back", [], "not an ace"),
        ("higher than the card two back", ["5S"], "not an ace"),
        ("if the first card is red play even, otherwise odd", [], "(red and even) or (black and odd)"),
    ],
)
def test_what_an_old_rule_refused_early_on_is_written_out(text, track, was_accepted):
    formula = with_explicit_start(STANDARD_52, rule(text).formula)
    upgraded = rule_from(STANDARD_52, formula)
    assert accepted(upgraded, track) == accepted(rule(was_accepted), [])
    assert compare(upgraded, rule(text)).feedback == "solver"
    assert len(upgraded.parts) == len(rule(text).parts)
    assert with_explicit_start(STANDARD_52, formula) is formula


def test_an_imported_rule_of_format_2_gets_its_start_clause(client):
    export = Path(__file__).parents[3] / "frozen" / "format-2" / "a_refereed_round.json"
    document, dots = json.loads(export.read_bytes()), {"attribute": "dots"}
    document["secrets"][0]["data"]["formula"] = {"rule": {"value": dots, "higher_than": dots | {"back": 1}}}
    table = SolverPhone(client, client.post("/imports", document | {"checksum": checksum(document)}))
    assert table.get("/rounds/1/secret")["formula"]["start"] == {"not": {"value": dots, "in": [1]}}


def test_other_formulas_stay_as_they_are():
    texts = (
        "red",
        "same suit as the last card",
        "higher than the highest rank so far",
        "never repeat a rank",
    )
    for formula in (*(rule(text).formula for text in texts), {"rule": "no formula"}, None):
        assert with_explicit_start(STANDARD_52, formula) is formula
