"""The composer and the suggestions, on ordinary and awkward decks."""

from collections import Counter

import pytest

from tableside.core.errors import Malformed
from tableside.games.solver.referee import (
    ANY_CARD,
    accepted,
    compare,
    read_rule,
    rule_from,
    rule_warnings,
    suggest,
)
from tableside.games.solver.rules.decks import SHAPES, STANDARD_52
from tableside.translation import ENGLISH
from tests.games.solver.referee import odd_decks

each_deck = pytest.mark.parametrize("deck", [*odd_decks.ALL, odd_decks.JOKERS], ids=lambda deck: deck.id)
LEVELS = ("easy", "medium", "hard")


@each_deck
def test_any_card_is_a_rule(deck):
    assert accepted(read_rule(deck, ANY_CARD), []) == [card.id for card in deck.cards]


@pytest.mark.parametrize(
    ("deck", "text", "meaning"),
    [
        (
            SHAPES,
            "red squares above 2",
            lambda c: (c["colour"], c["shape"]) == ("red", "square") and c["number"] > 2,
        ),
        (SHAPES, "Only stars and circles", lambda c: c["shape"] in ("star", "circle")),
        (odd_decks.SKY, "light blue or dark red", lambda c: c["colour"] in ("light blue", "dark red")),
        (odd_decks.SKY, "blue night cards", lambda c: c["colour"] == "blue" and c["sign"] != "sun"),
        (
            odd_decks.TWO_NUMBERS,
            "cost from -3 to 2 and power is even",
            lambda c: -3 <= c["cost"] <= 2 and c["power"] % 2 == 0,
        ),
        (odd_decks.TWO_NUMBERS, "a red border", lambda c: c["border"] == "red"),
        (odd_decks.TWO_NUMBERS, "cost is higher than power", lambda c: c["cost"] > c["power"]),
        (odd_decks.NON_LATIN, "КРАСНЫЙ or 🙂", lambda c: c["цвет"] == "красный" or c["形"] == "🙂"),
        (odd_decks.KEYWORDS, '[last card] is "not red"', lambda c: c["last card"] == "not red"),
    ],
)
def test_a_deck_brings_its_own_words(deck, text, meaning):
    assert accepted(read_rule(deck, text), []) == [card.id for card in deck.cards if meaning(card.values)]


@pytest.mark.parametrize(
    ("deck", "text", "offered"),
    [
        (odd_decks.TWO_NUMBERS, "red", ["This card's colour is red.", "This card's border is red."]),
        (odd_decks.TWO_NUMBERS, "even", ["This card's cost is even.", "This card's power is even."]),
        (odd_decks.SKY, "higher than the last card", []),
        (SHAPES, "alternate colours", ["A different colour from the last card."]),
    ],
)
def test_words_that_the_deck_leaves_open_are_only_offered(deck, text, offered):
    with pytest.raises(Malformed) as refusal:
        read_rule(deck, text)
    assert refusal.value.extra["suggestions"] == offered


@each_deck
@pytest.mark.parametrize("difficulty", LEVELS)
def test_suggestions_are_playable(deck, difficulty):
    found = suggest(deck, difficulty, 7, 3)
    assert len(set(found)) == 3
    for rule in found:
        text = rule.text
        assert compare(rule, read_rule(deck, text)).feedback == "solver"
        assert not [
            warning for warning in rule_warnings(rule) if "runs out" not in ENGLISH.sentence(warning)
        ], text


@pytest.mark.parametrize("deck", [STANDARD_52, SHAPES], ids=lambda deck: deck.id)
@pytest.mark.parametrize("difficulty", LEVELS)
def test_no_form_makes_up_more_than_a_third_of_a_difficulty(deck, difficulty):
    def form(rule):
        test = rule.formula["rule"]
        return "one test" if "value" in test else next(iter(test))

    one_list, one_a_seed = (
        suggest(deck, difficulty, 0, 18),
        [suggest(deck, difficulty, n, 1)[0] for n in range(18)],
    )
    assert len(set(one_list)) == 18
    assert max(Counter(map(form, one_list)).values()) <= 6
    assert max(Counter(map(form, one_a_seed)).values()) <= 6


def test_a_seed_gives_the_same_rules_on_every_platform():
    texts = (
        "cycle through clubs, spades, diamonds, hearts",
        "repeat red, black, black, from the start",
        "if the last card is a club or a heart, play a red card; otherwise play a club",
    )
    drawn = [suggest(STANDARD_52, level, 3, 1)[0].formula for level in LEVELS]
    assert drawn == [read_rule(STANDARD_52, text).formula for text in texts]


def test_a_rule_that_was_used_does_not_return_in_other_words():
    (first,) = suggest(SHAPES, "easy", 1, 1)
    reworded = {"rule": {"all": first.formula["rule"]["all"][::-1]}}
    assert first not in suggest(SHAPES, "easy", 1, 8, used=[reworded, {"rule": "of another deck"}])


def test_harder_rules_have_more_parts():
    parts = [sum(len(rule.parts) for rule in suggest(SHAPES, level, 0, 10)) for level in LEVELS]
    assert parts[0] < parts[1] < parts[2]


@pytest.mark.parametrize("deck", [odd_decks.LONG_NAMES, odd_decks.MANY_NAMES], ids=lambda deck: deck.id)
def test_every_suggestion_for_a_deck_of_many_names_can_be_played_and_typed(deck):
    found = suggest(deck, "hard", 0, 15)
    assert len(found) == 15
    for rule in found:
        opening = accepted(rule_from(deck, rule.formula), [])
        assert opening
        assert accepted(read_rule(deck, rule.text), []) == opening


def test_no_suggestion_locks_cards_out():
    easy = suggest(STANDARD_52, "easy", 0, 25)
    for trap in ("same suit", "same colour", "same parity", "at least as high as the last card"):
        assert all(compare(rule, read_rule(STANDARD_52, trap)).feedback != "solver" for rule in easy)


def test_a_deck_of_equal_cards_has_no_suggestions():
    deck = odd_decks.deck("equal", odd_decks.attribute("side", ["heads"]), copies=4)
    assert suggest(deck, "easy", 0, 3) == []


def test_suggesting_stops_when_told():
    with pytest.raises(Malformed) as refusal:
        suggest(SHAPES, "hard", 0, 1, lambda: True)
    assert refusal.value.code == "rule_too_complex"
