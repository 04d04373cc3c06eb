"""Loose prose, which is reworded before it is read."""

import pytest

from tableside.core.errors import Malformed
from tableside.games.solver.referee import accepted, read_rule
from tableside.games.solver.rules.decks import SHAPES
from tableside.translation import ENGLISH
from tests.games.solver.referee import odd_decks
from tests.games.solver.referee.reading import assert_same_rule, refusal, rule
from tests.games.solver.referee.wordings.case import lines

PROSE = dict(zip(lines("loose_prose.txt")[::2], lines("loose_prose.txt")[1::2], strict=True))


@pytest.mark.parametrize("text", PROSE)
def test_loose_prose_has_its_meaning(text):
    assert_same_rule(rule(text), rule(PROSE[text]))


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("My secret rule is that cards must be rde.", "rde"),
        ("It is forbidden to play a spade on Tuesdays.", "Tuesdays"),
        ("Only odd cards pass (no kings and no aces).", "(no kings"),
    ],
)
def test_an_error_points_into_the_typed_text(text, word):
    assert refusal(text).extra["column"] - 1 == text.index(word)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Treating aces as high, play at least a ten.", "always counts as 1"),
        ("Go up by 1 (for example, 5 then 7).", "does not fit the rest"),
        ("Only even cards (kings included).", "does not fit this deck"),
    ],
)
def test_a_remark_that_is_taken_out_is_checked(text, cause):
    assert cause in ENGLISH.sentence(refusal(text).detail)


@pytest.mark.parametrize(
    ("deck", "text", "meaning"),
    [
        (SHAPES, "A legal card is one that is a star.", lambda c: c["shape"] == "star"),
        (
            SHAPES,
            "Circles are accepted, and so are blue cards.",
            lambda c: c["shape"] == "circle" or c["colour"] == "blue",
        ),
        (odd_decks.SKY, "It is forbidden to play a light blue card.", lambda c: c["colour"] != "light blue"),
        (odd_decks.NON_LATIN, "Only КРАСНЫЙ cards pass.", lambda c: c["цвет"] == "красный"),
    ],
)
def test_rewording_works_with_the_words_of_any_deck(deck, text, meaning):
    assert accepted(read_rule(deck, text), []) == [card.id for card in deck.cards if meaning(card.values)]


def test_a_word_of_the_deck_is_never_reworded():
    deck = odd_decks.deck("signs", odd_decks.attribute("sign", ["welcome", "pass", "treys"]))
    assert accepted(read_rule(deck, "A legal card is one that is welcome or treys."), []) == ["c0", "c2"]


def test_initials_of_colours_are_only_read_on_playing_cards():
    deck = odd_decks.deck("inks", odd_decks.attribute("colour", ["red", "blue", "black"]))
    assert rule("Repeat RRB").body == rule("repeat red, red, black").body
    with pytest.raises(Malformed):
        read_rule(deck, "Repeat RRB")
