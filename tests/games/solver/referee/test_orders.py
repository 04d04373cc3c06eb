"""Words in an order, such as sizes, and values with no place in theirs, such as a joker among the ranks."""

import json
import re

import pytest

from tableside.core.errors import Malformed
from tableside.games.solver.referee import accepted, composer, rule_from, suggest
from tableside.translation import ENGLISH
from tests.games.solver.referee.odd_decks import RANKED_JOKERS, SIZES

SIZE, RANK = {"attribute": "size"}, {"attribute": "rank"}
LAST_SIZE, LAST_RANK = SIZE | {"back": 1}, RANK | {"back": 1}
JOKER, OTHER_JOKER = "extra0", "extra1"
ARITHMETIC = re.compile(r'"(even|odd|prime|multiple_of|parity_of)"|"(plus|total)": ?\[?\{"attribute": ?"size')


@pytest.mark.parametrize(
    "test",
    [
        {"value": SIZE, "is": "even"},
        {"value": SIZE, "is": "prime"},
        {"value": SIZE, "multiple_of": 3},
        {"value": {"plus": [SIZE, LAST_SIZE]}, "at_most": 4},
        {"value": {"total": SIZE}, "at_most": SIZE},
        {"value": {"highest": SIZE}, "is": "odd"},
        {"value": SIZE, "same_as": {"position": True}},
        {"value": {"parity_of": "size"}, "same_as": {"parity_of": "size", "back": 1}},
    ],
)
def test_ordered_words_are_no_numbers(test):
    with pytest.raises(Malformed) as refusal:
        rule_from(SIZES, {"rule": test})
    assert "“size”" in ENGLISH.sentence(refusal.value.detail)


def test_ordered_words_are_higher_or_lower():
    medium = next(card.id for card in SIZES.cards if card.values["size"] == 2)
    for test in ({"higher_than": LAST_SIZE}, {"higher_than": {"highest": SIZE}}, {"in": [{"from": 3}]}):
        rule = rule_from(SIZES, {"rule": {"value": SIZE, **test}})
        assert {SIZES.card(card).values["size"] for card in accepted(rule, [medium])} == {3}


def test_neither_the_computer_nor_the_composer_does_sums_with_ordered_words():
    rules = [rule for level in ("easy", "medium", "hard") for rule in suggest(SIZES, level, 0, 6)]
    assert [rule_from(SIZES, rule.formula) for rule in rules] == rules
    menus = {menu["name"]: menu["choices"] for menu in composer(SIZES)["menus"]}
    offered = json.dumps(json.loads(ENGLISH.json([menus["card"], menus["test"][:3], menus["attribute"]])))
    assert "higher_than" in offered
    assert not ARITHMETIC.search(offered)


@pytest.mark.parametrize(
    ("test", "last", "takes_a_joker"),
    [
        ({"is": "even"}, "2S", False),
        ({"is": "odd"}, "2S", False),
        ({"in": [{"from": 10}]}, "2S", False),
        ({"in": [{"to": 10}]}, "2S", False),
        ({"higher_than": LAST_RANK}, "2S", False),
        ({"lower_than": LAST_RANK}, "2S", False),
        ({"lower_than": {"highest": RANK}}, "2S", False),
        ({"higher_than": LAST_RANK, "by": [1], "wrap": True}, "KS", False),
        ({"in": [14]}, "2S", True),
        ({"in": [{"from": 12}, 14]}, "2S", True),
        ({"different_from": LAST_RANK}, "2S", True),
        ({"same_as": LAST_RANK}, OTHER_JOKER, True),
        ({"different_from": LAST_RANK}, OTHER_JOKER, False),
    ],
)
def test_a_joker_can_be_named_but_has_no_place_among_the_ranks(test, last, takes_a_joker):
    rule = rule_from(RANKED_JOKERS, {"rule": {"value": RANK, **test}})
    assert (JOKER in accepted(rule, [last])) == takes_a_joker
    assert rule_from(RANKED_JOKERS, rule.formula) == rule
    assert ("joker" in ENGLISH.sentence(rule.reading).lower()) == (14 in test.get("in", ()))


def test_wrapping_and_totals_skip_a_joker():
    step = {"value": RANK, "higher_than": LAST_RANK, "by": [1], "wrap": True}
    assert accepted(rule_from(RANKED_JOKERS, {"rule": step}), ["KS"]) == ["AC", "AD", "AH", "AS"]
    total = rule_from(RANKED_JOKERS, {"rule": {"value": RANK, "same_as": {"total": RANK}}})
    assert accepted(total, ["2S", JOKER]) == ["2C", "2D", "2H", "2S"]
