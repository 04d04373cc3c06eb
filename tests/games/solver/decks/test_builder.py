import re
from dataclasses import asdict

import pytest

from tableside.core.deck import Group
from tableside.games.solver.decks.builder import build_deck
from tableside.games.solver.rules.decks import SHAPES, STANDARD_52
from tests.games.solver.decks.refusals import refusal_of


def form(**attributes):
    return {"attributes": [{"name": name, "values": list(values)} for name, values in attributes.items()]}


def suits(**extra):
    return {"attributes": [{"name": "suit", "values": ["sun", "moon", "star"], **extra}]}


def listing(*values, **extra):
    return {"cards": [{"values": each} for each in values], **extra}


def ids(deck):
    return [card.id for card in deck.cards]


def test_a_form_makes_every_combination():
    deck = build_deck(form(Colour=["Red", " red", "light  blue"], number=["2.0", -1, "2"]))
    assert ids(deck) == ["red-minus-1", "red-2", "light-blue-minus-1", "light-blue-2"]
    assert deck.card("red-2").values == {"colour": "red", "number": 2}
    assert [(each.values, each.ordered) for each in deck.attributes] == [
        (("red", "light blue"), False),
        ((-1, 2), True),
    ]
    assert deck.game == "solver"


def test_labels_and_groups_follow_their_values():
    rank = {
        "name": "rank",
        "values": [11, "1"],
        "labels": ["J", "A"],
        "groups": [{"name": "Face", "values": ["11"]}],
    }
    (attribute,) = build_deck({"attributes": [rank]}).attributes
    assert (attribute.values, attribute.labels, attribute.groups) == (
        (1, 11),
        ("A", "J"),
        (Group("face", (11,)),),
    )


def test_the_id_follows_name_and_content():
    deck_id = build_deck(form(n=[1, 2])).id
    assert re.fullmatch("[0-9a-f]{24}", deck_id)
    assert build_deck(listing({"N": "1"}, {"n": 2})).id == deck_id
    assert build_deck(form(n=[1, 3])).id != deck_id
    assert build_deck({**form(n=[1, 2]), "name": "Other"}).id != deck_id


def test_card_ids_are_readable_and_unique():
    assert ids(build_deck(form(sign=["赤", "लाल", "♠", "?", "!", "a/b"]))) == [
        "赤",
        "लाल",
        "♠",
        "card",
        "card_2",
        "a-b",
    ]
    cards = [{"values": {"c": "red"}, "copies": 2}, {"id": "red_2", "values": {"c": "blue"}}]
    assert ids(build_deck({"cards": cards})) == ["red", "red_3", "red_2"]


@pytest.mark.parametrize("deck", [STANDARD_52, SHAPES], ids=lambda deck: deck.id)
def test_a_built_in_deck_posts_back(deck):
    again = build_deck(asdict(deck))
    assert (again.name, again.attributes, again.cards) == (deck.name, deck.attributes, deck.cards)


def test_a_card_may_lack_values_and_posts_back():
    deck = build_deck(
        listing({"c": "red", "n": 2}, {"c": "red", "n": None}, {"c": None, "n": None}, {"c": None, "n": 1})
    )
    assert ids(deck) == ["red-2", "red", "card", "1"]
    assert [(each.values, each.ordered) for each in deck.attributes] == [(("red",), False), ((1, 2), True)]
    assert build_deck(asdict(deck)).id == deck.id


def test_ordered_words_and_values_outside_the_order_post_back():
    plain = {"name": "size", "values": [1, 2, 3], "labels": ["small", "large", "any"]}
    deck = build_deck({"attributes": [plain | {"words_only": True, "unplaced": [3]}]})
    (size,) = deck.attributes
    assert (size.ordered, size.numeric, size.placed, size.unplaced) == (True, False, (1, 2), (3,))
    assert build_deck(asdict(deck)).id == deck.id != build_deck({"attributes": [plain]}).id


def test_an_attribute_may_have_a_value_for_each_card():
    assert len(build_deck(form(n=range(512))).attributes[0].values) == 512


def test_the_largest_deck_posts_back():
    deck = build_deck({**form(word=["x" * 200, "y"], n=range(64)), "copies": 4})
    assert len(deck.by_id) == 512
    assert build_deck(asdict(deck)).id == deck.id


@pytest.mark.parametrize(
    ("description", "cause"),
    [
        ({}, "1 to 8 attributes, and this one has 0"),
        (form(**{name: [1] for name in "abcdefghi"}), "this one has 9"),
        (form(**dict.fromkeys("abcdefgh", range(64))), f"would have {64**8}"),
        (form(n=[1]), "would have 1"),
        ({"cards": []}, "would have 0"),
        (form(n=range(513)), "“n” can list up to 512 values"),
        (form(n=[1, 2] * 9999), "“n” can list up to 512 values"),
        (suits(groups=[{"name": "day", "values": ["sun"] * 9999}]), "“suit” can list up to 512 values"),
        (suits(groups=[{"name": f"g{n}", "values": ["sun"]} for n in range(65)]), "and 64 groups"),
        ({"cards": [None] * 9999}, "would have 9999"),
        (form(n=[]), "“n” has no values"),
        (form(n=[1, -10000]), "“-10000” is not a whole number from -9999 to 9999"),
        (form(n=["a", "b" * 201]), "longer than 200"),
        (form(n=["a", "\ud800"]), "cannot be printed"),
        (form(n=[1, 2], N=[1, 2]), "Two attributes are called “n”"),
        ({**form(n=[1, 2]), "copies": 0}, "copies must be"),
        (suits(words_only=True), "need whole numbers"),
        ({"attributes": [{"name": "n", "values": [1, 2, 3], "unplaced": [2]}]}, "are the highest"),
        (suits(labels=["S"]), "it has 1 for 3"),
        (suits(labels=["S", "M", "s"]), "both “sun” and “star”"),
        (suits(groups=[{"name": "night", "values": ["comet"]}]), "“comet” is not a value"),
        (suits(groups=[{"name": "sun", "values": ["star"]}]), "cannot use “sun”, which is taken"),
        (
            suits(groups=[{"name": "all", "values": ["sun", "moon", "star"], "family": "suit"}]),
            "cannot use “suit”, which is taken",
        ),
        (suits(groups=[{"name": "day", "values": ["sun"], "family": "time"}]), "“moon” is in 0"),
        (listing({"a": 1, "b": 1}, {"a": 2}), "Card 2 needs just one value, or null, for each of a and b"),
        (listing({"a": 1}, {"a": 2, "b": 1}), "Card 2 needs just one value, or null, for each of a."),
        (listing({"a": 1}, {"a": 2, "A": 1}), "Card 2 needs just one value"),
        (listing({"a": 1}, {"a": 3}, **form(a=[1, 2])), "Card 2: “3” is not a value of “a”"),
    ],
)
def test_refusals_name_the_cause(description, cause):
    assert cause in refusal_of(build_deck, description)
