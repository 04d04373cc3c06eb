"""A formula stands in place of a text on every route that takes a rule."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.tables import solver

DECK = {"deck": "standard-52"}
RED = {"rule": {"value": {"attribute": "suit"}, "in": ["red"]}}
ODD = {"rule": {"value": {"attribute": "rank"}, "is": "odd"}}
OTHER_DECKS = {"rule": {"value": {"attribute": "shape"}, "in": ["star"]}}
ANY_JSON = st.recursive(
    st.booleans() | st.integers() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["rule", "start", "value", "in", "all", "not", "x"]), inner, max_size=3
        )
    ),
    max_leaves=6,
)


def test_the_stateless_routes_answer_a_formula_as_they_do_its_text(quick_client):
    text = "red and higher than the last card. Start with an ace."
    formula = quick_client.post("/rules/readings", {**DECK, "rule": text})["formula"]
    for path, more in (
        ("readings", {}),
        ("verdicts", {"main_track": ["AH"]}),
        ("comparisons", {"guess": "red"}),
    ):
        by_text = quick_client.post(f"/rules/{path}", {**DECK, "rule": text, **more})
        assert quick_client.post(f"/rules/{path}", {**DECK, "formula": formula, **more}) == by_text
    assert (
        quick_client.post("/rules/comparisons", {**DECK, "rule": "red", "guess_formula": RED})["feedback"]
        == "solver"
    )
    suggested = quick_client.get("/rules/suggestions?deck=standard-52&difficulty=easy&seed=1")["items"][0]
    both = {**DECK, "rule": suggested["rule"], "guess_formula": suggested["formula"]}
    assert quick_client.post("/rules/comparisons", both)["feedback"] == "solver"


def test_a_round_is_played_with_formulas_alone(quick_client):
    table = solver(quick_client, 2, referee="assisted")
    assert table.post("/rounds/1/secret/previews", formula=ODD)["reading"]
    written = table.put("/rounds/1/secret", formula=RED)
    assert written["rule"] == written["reading"]
    table.play("7H 4S")
    guess = table.post("/rounds/1/guesses", formula=ODD)["round"]["guesses"][0]
    assert guess["text"] == quick_client.post("/rules/readings", {**DECK, "formula": ODD})["reading"]
    outcome = table.patch(f"/rounds/1/guesses/{guess['id']}", formula=RED)["round"]["outcome"]
    assert (outcome["result"], outcome["formula"]) == ("solved", written["formula"])


@pytest.mark.parametrize(
    ("request_line", "text"),
    [
        ("PUT /rounds/1/secret", "rule"),
        ("POST /rounds/1/secret/previews", "rule"),
        ("POST /rounds/1/guesses", "text"),
    ],
)
def test_a_formula_beside_a_text_or_for_another_deck_is_refused(quick_client, request_line, text):
    table = solver(quick_client, 2, referee="assisted", rule="red")
    table.play("7H 4S")
    problem = table.refuses(request_line, {text: "red", "formula": RED}, "invalid_request", status=422)
    assert problem["detail"] == f"Give either “{text}” or “formula”, and not both."
    assert table.send(*request_line.split(), {"formula": OTHER_DECKS}).status == 422
    no_deck = solver(quick_client, 2)
    no_deck.play("main error")
    no_deck.refuses(request_line, {"formula": RED}, "deck_needed")


def test_a_rule_and_a_guess_are_each_needed_in_one_form(quick_client):
    for body, field in (({"guess": "red"}, "rule"), ({"formula": RED, "guess_formula": None}, "guess")):
        problem = quick_client.send("POST", "/rules/comparisons", {**DECK, **body}).refused(
            422, "invalid_request"
        )
        assert (list(problem["errors"]), problem["detail"]) == ([field], f"The {field} is missing.")


@settings(max_examples=60)
@given(ANY_JSON)
def test_arbitrary_json_is_no_formula(quick_client, formula):
    assert quick_client.send("POST", "/rules/readings", {**DECK, "formula": formula}).status == 422
