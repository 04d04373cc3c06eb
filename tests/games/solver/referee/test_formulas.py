"""Rules as JSON: their meaning, their round trip, and what a client cannot send."""

import json
import re
from copy import deepcopy
from functools import reduce
from pathlib import Path
from random import Random

import jsonschema_rs
import numpy as np
import pytest

from tableside import limits
from tableside.core.errors import Malformed
from tableside.games.solver.referee import accepted, compare, read_rule, rule_from, rule_warnings
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import MISSING
from tableside.games.solver.referee.logic.scene import evaluate
from tableside.games.solver.rules.decks import STANDARD_52
from tableside.translation import ENGLISH
from tableside_schemas.solver.formulas import COMPONENTS
from tests.games.solver.referee import odd_decks
from tests.games.solver.referee.random_formulas import Formulas, Meaning, spots

RANK, SUIT = {"attribute": "rank"}, {"attribute": "suit"}
RED, EVEN = {"value": SUIT, "in": ["red"]}, {"value": RANK, "is": "even"}
HIGHER = {"value": RANK, "higher_than": RANK | {"back": 1}}
SCHEMA = jsonschema_rs.Draft202012Validator(
    {
        "$ref": "#/components/schemas/Formula",
        "components": {
            "schemas": {name: one | {"additionalProperties": False} for name, one in COMPONENTS.items()}
        },
    }
)


def nested(wrap, times, inner):
    return reduce(lambda inner, _: wrap(inner), range(times), inner)


def depth(value):
    if not isinstance(value, dict | list):
        return 0
    return 1 + max(map(depth, value.values() if isinstance(value, dict) else value), default=0)


@pytest.mark.parametrize("deck", [*odd_decks.ALL, odd_decks.JOKERS], ids=lambda deck: deck.id)
def test_a_formula_has_its_meaning_and_keeps_it_through_json(deck):
    random = Random(deck.id)
    for formula, rule in Formulas(deck, random).rules(40):
        SCHEMA.validate(rule.formula)
        assert rule_from(deck, json.loads(json.dumps(rule.formula))) == rule
        cards = deck.cards[:: len(deck.cards) // 60 + 1]
        for length in (3, 4, 8):
            track = random.choices(deck.cards + deck.cards[-4:] * 6, k=length)
            found = set(accepted(rule, [card.id for card in track]))
            for card in cards:
                assert (card.id in found) == Meaning(deck, track, card).holds(formula["rule"]), formula


def test_the_examples_in_the_manual_mean_what_it_says():
    manual = (Path(__file__).parents[4] / "docs" / "formulas.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\| ([^`|]+) \| `(\{.+\})` \|$", manual, re.MULTILINE)
    assert len(examples) > 8
    for text, test in examples:
        assert read_rule(STANDARD_52, text).formula == {"rule": json.loads(test)}


def test_numbers_have_64_bits_where_numpy_counts_in_32():
    """As it does in a browser, whose positions and counts come as 32-bit integers."""
    counted = np.array([26], dtype=np.int32)
    power = nested(lambda inner: f.Arith("*", inner, f.Position()), 7, f.Position())
    assert evaluate(power, {f.Position(): counted}).tolist() == [26**8]
    assert np.where(True, MISSING, counted).tolist() == [-(2**62)]


def test_a_deep_rule_fits_in_a_request():
    steps = nested(lambda inner: {"if": EVEN, "then": RED, "else": {"all": [HIGHER, inner]}}, 30, RED)
    total = nested(lambda inner: {"minus": [{"plus": [inner, 2]}, 1]}, 30, RANK)
    rule = rule_from(STANDARD_52, {"rule": {"any": [steps, {"value": total, "is": "prime"}]}})
    assert depth(rule.formula) < limits.NESTING - 6
    SCHEMA.validate(rule.formula)
    assert rule_from(STANDARD_52, rule.formula) == rule
    assert ENGLISH.sentence(rule.reading)


@pytest.mark.parametrize(
    ("test", "place", "cause"),
    [
        (None, "rule", "one of these keys"),
        ({"all": []}, "rule.all", "list of 1"),
        ({"all": [RED], "any": [RED]}, "rule", "“any” does not belong"),
        ({"if": RED}, "rule", "“then” is missing"),
        ({"not": {"value": SUIT, "in": ["stars"]}}, "rule.not.in.0", "no value “stars”"),
        ({"value": RANK, "in": [14]}, "rule.in.0", "no value “14”"),
        ({"value": RANK, "in": [True]}, "rule.in.0", "no value"),
        ({"value": RANK, "in": [{"from": 5, "to": 4}]}, "rule.in.0", "ends before"),
        ({"value": {"attribute": "size"}, "is": "odd"}, "rule.value.attribute", "no attribute “size”"),
        ({"value": SUIT, "is": "odd"}, "rule.value", "“suit” is not one"),
        ({"value": SUIT, "same_as": RANK}, "rule", "two different attributes"),
        ({"value": RANK, "same_as": RANK | {"back": 4}}, "rule.same_as.back", "1 to 3 cards"),
        ({"value": RANK, "at_most": 10**30}, "rule.at_most", "whole number"),
        ({"value": RANK, "at_most": float("nan")}, "rule.at_most", "whole number"),
        ({"value": {"count": HIGHER}, "at_most": RANK}, "rule.value.count.higher_than", "one card"),
        ({"cycle": [RED, EVEN]}, "rule.cycle", "share a card"),
        ({"value": RANK | {"first": True}, "is": "odd"}, "rule", "nothing about the card"),
        ({"test": 0}, "rule", "no list “tests”"),
    ],
)
def test_a_refusal_names_the_cause_and_the_place(test, place, cause):
    with pytest.raises(Malformed) as refusal:
        rule_from(STANDARD_52, {"rule": test})
    assert cause in ENGLISH.sentence(refusal.value.detail)
    assert list(refusal.value.extra["errors"]) == [f"formula.{place}"]


HUGE_PRIME = {"value": {"times": [RANK, 10**9]}, "is": "prime"}
COUNTS = [{"count": {"value": RANK, "in": [{"to": top}]}} for top in range(70)]
PAST_A_LIMIT = {
    "depth": {"rule": nested(lambda inner: {"not": inner}, 5000, RED)},
    "size": {"rule": {"all": [{"any": [RED] * 500}] * 500}},
    "loop": {"rule": {"test": 0}, "tests": [{"test": 0}]},
    "doubling": {"rule": {"test": 0}, "tests": [{"all": [{"test": at + 1}] * 2} for at in range(30)] + [RED]},
    "values": {"rule": {"all": [{"value": RANK, "in": [1] * 2000}] * 2}},
    "product": {"rule": {"value": {"times": [RANK, 10**9, 10**9]}, "is": "even"}},
    "prime in a count": {"rule": {"value": {"count": HUGE_PRIME}, "at_most": RANK}},
    "prime in a step": {"rule": {"pattern": [RED, HUGE_PRIME]}},
    "prime in a start": {"rule": RED, "start": HUGE_PRIME},
    "counts": {"rule": {"value": {"plus": COUNTS}, "at_most": RANK}},
    "parts": {
        "rule": {
            "any": [{"value": {"plus": [RANK, {"position": True}]}, "multiple_of": n} for n in range(2, 20)]
        }
    },
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_limits(name):
    with pytest.raises(Malformed) as refusal:
        rule_from(STANDARD_52, PAST_A_LIMIT[name])
    assert refusal.value.code == "rule_too_complex"


def test_a_formula_is_not_refused_for_the_length_of_its_read_back():
    names = odd_decks.LONG_NAMES.attributes[0].values[:60]
    rule = rule_from(odd_decks.LONG_NAMES, {"rule": {"value": {"attribute": "creature"}, "in": list(names)}})
    assert len(ENGLISH.sentence(rule.reading)) > 2000
    assert len(accepted(rule, [])) == 240


@pytest.mark.parametrize("deck", [odd_decks.JOKERS, odd_decks.TWO_NUMBERS], ids=lambda deck: deck.id)
def test_any_json_is_refused_or_can_be_played(deck):
    random = Random(0)
    formulas = Formulas(deck, random)
    keys = [key for one in COMPONENTS.values() for key in one["properties"]]
    junk = [
        None,
        True,
        False,
        0,
        -1,
        2,
        1.5,
        2.0,
        10**9,
        10**400,
        float("inf"),
        "",
        "\ud800",
        "red",
        [],
        {},
        [[]],
    ]
    for value in junk:
        with pytest.raises(Malformed):
            rule_from(deck, value)
    taken = 0
    for _ in range(700):
        formula, other = (deepcopy({"rule": formulas.test(1)}) for _ in range(2))
        (holder, key), (donor, given) = (random.choice(list(spots(one))) for one in (formula, other))
        if isinstance(holder, dict) and random.random() < 0.3:
            moved = holder.pop(key) if random.random() < 0.5 else None
            holder[random.choice(keys)] = moved or random.choice(junk)
        else:
            holder[key] = random.choice([random.choice(junk), donor[given], donor[given]])
        try:
            rule = rule_from(deck, formula)
        except Malformed as refusal:
            assert ENGLISH.json([refusal.detail, refusal.extra])
            continue
        taken += 1
        assert ENGLISH.json([rule.reading, rule.parts, rule.formula, accepted(rule, [])])
        assert compare(rule, rule_from(deck, rule.formula)).feedback == "solver"
        if taken % 10 == 0:
            rule_warnings(rule)
    assert 30 < taken < 300
