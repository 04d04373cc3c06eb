import pytest

from tableside.core.errors import Malformed, NotFound
from tableside.games.solver.referee import ANY_CARD, accepted, accepts, compare, read_rule, rule_warnings
from tableside.games.solver.rules.decks import SHAPES, STANDARD_52
from tableside.translation import ENGLISH
from tests.games.solver.referee.odd_decks import SKY, WIDE

EVERY_CARD = [card.id for card in STANDARD_52.cards]


def rule(text):
    return read_rule(STANDARD_52, text)


@pytest.mark.parametrize(
    ("secret", "guess", "feedback"),
    [
        ("red and even", "(hearts or diamonds) and above 7", "one"),
        ("red and even", "red or even", "two_plus"),
        ("even and above 7", "even", "one"),
        ("red", "black", "none"),
        ("above 7", "above 8", "one"),
        ("5 to 9 and black", "at least 5 and black", "two_plus"),
        ("different colour from the last card", "after red play black, otherwise red", "solver"),
        ("at least as high as the last card", "at least as high as both of the last two cards", "solver"),
        ("spades", "same suit as the last card", "none"),
        ("same suit as the last card; start with a spade", "spades", "solver"),
        ("higher than the last card", "higher than the last card, and not an ace", "solver"),
        (
            "after red play a heart, otherwise a king",
            "after red play a heart, after black play a king",
            "solver",
        ),
        ("alternate colours", "same colour as the card two back", "none"),
        # Nobody has to guess a start clause.
        ("alternate colours, starting with red", "alternate colours", "solver"),
        ("alternate colours", "alternate colours, starting with black", "solver"),
        # A physical card is played once.
        ("same suit or rank", "same suit or same rank, but not both", "solver"),
        ("spades", "spades, and the position is at most 13", "solver"),
        ("spades", "spades, and the position is at most 12", "one"),
        ("any card", "(different suit from 3 cards back) or (different rank from 3 cards back)", "solver"),
        # Only tracks of up to 25 cards count.
        ("any card", "the position is at most 26", "solver"),
        ("any card", "the position is at most 25", "none"),
        # Bounds and listed values fuse; parity, primes and multiples do not.
        ("5 to 9 and black", "above 4 and below 10 and red", "one"),
        ("at least as high as the last card and red", "(higher or the same rank) and black", "one"),
        ("even and above 7", "8, 10 or queen", "solver"),
        ("prime and above 4", "prime and above 5", "two_plus"),
        ("even and red", "(2, 4, 6, 8, 10 or queen) and black", "one"),
        # A test that changes nothing is no part.
        ("even and red", "(even) and (4 or 6)", "one"),
        ("even and red", "((even) or (odd)) and (black)", "none"),
        # Tests on an earlier card, and tests used both ways, match their opposites.
        ("after red play a heart", "after black play a king", "one"),
        ("if (8 or more) then (red), otherwise (black)", "black", "one"),
        ("same colour as the last card", "different colour from the last card", "none"),
        # Parts pair one to one.
        (
            "if the last card is even play red, else black",
            "if the last card is odd play red, else black",
            "two_plus",
        ),
        ("if the last card is a king play red, else black", "(red and even) or (a black 7)", "one"),
        # A relation is one part however it is spelled out.
        ("alternate colours and above 7", "after red play black, otherwise red", "one"),
        (
            "(suits cycle clubs, diamonds, hearts, spades) and (no kings)",
            "after clubs play diamonds, after diamonds play hearts, after hearts play spades, else clubs",
            "one",
        ),
    ],
)
def test_feedback(secret, guess, feedback):
    result = compare(rule(secret), rule(guess))
    assert result.feedback == feedback
    assert (result.counterexample is None) == (feedback == "solver")


@pytest.mark.parametrize(
    ("secret", "guess", "matched"),
    [
        ("red or blue", "red", [("a red or blue card", "a red card")]),
        ("3 or higher", "4 or higher", [("a 3 or higher", "a 4 or higher")]),
        ("(circle or square) and prime", "squares", [("a circle or a square", "a square")]),
        ("red or blue", "red or green", [("a red or blue card", "a red or green card")]),
        ("1 or 4", "4 or 5", [("a 1 or a 4", "a 4 or a 5")]),
        ("prime", "even", []),
        ("prime", "2 or 4", []),
        ("3 or higher", "3 or lower", []),
        ("not red", "not blue", []),
        ("red", "red or circles", [("a red card", "a red card")]),
        ("if the last card is a 5 play red, otherwise blue", "if the last card is a 1 play stars", []),
    ],
)
def test_a_part_counts_when_it_is_near_the_secrets(secret, guess, matched):
    secret, guess = (read_rule(SHAPES, text) for text in (secret, guess))
    result = compare(secret, guess)
    pairs = [(secret.parts[one], guess.parts[other]) for one, other in result.matched]
    assert [tuple(map(ENGLISH.sentence, pair)) for pair in pairs] == matched
    assert result.feedback == ("one" if matched else "none")


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("red and even", ["a red card", "an even card"]),
        ("above 4 and below 10", ["a card from 5 to 9"]),
        ("(red) and (hearts)", ["a heart"]),
        (
            "after red play black, otherwise red",
            ["a different colour from the last card"],
        ),
        ("same suit and same colour", ["the same suit as the last card"]),
        ("(red); start with (a king)", ["a red card"]),
        (ANY_CARD, []),
        (
            "if the last card is red play a different rank, otherwise play 1 higher than the last card",
            [
                "the last card is red",
                "a different rank from the last card",
                "a card 1 higher than the last card",
            ],
        ),
    ],
)
def test_parts(text, parts):
    assert list(map(ENGLISH.sentence, rule(text).parts)) == parts


def test_a_guess_cannot_fish_with_many_parts():
    guess = rule(
        "(red) or (even) or (prime) or (same suit) or (higher) or (same parity as the card 2 back) "
        "or (the last card is red) or (the last card is even) or (the position is even) "
        "or (the last card is prime)"
    )
    with pytest.raises(Malformed) as refusal:
        compare(rule("red and even"), guess)
    assert "up to 8 parts" in ENGLISH.sentence(refusal.value.detail)
    assert refusal.value.code == "rule_too_complex"


@pytest.mark.parametrize(
    ("text", "track", "same_cards_as"),
    [
        ("higher than the last card", [], ANY_CARD),
        ("not (at most as high as the last card)", [], ANY_CARD),
        ("lower than the card two back", ["AS"], ANY_CARD),
        ("higher than the highest rank so far", [], ANY_CARD),
        ("red, and higher than the last card", [], "red"),
        ("red, and a different suit from the first card", [], "red"),
        ("if the last card is red play a heart, otherwise a king", [], "hearts or kings"),
        ("higher than the last card; start with an ace", [], "aces"),
    ],
)
def test_a_test_about_a_card_that_is_not_there_yet_cannot_fail(text, track, same_cards_as):
    assert accepted(rule(text), track) == accepted(rule(same_cards_as), [])
    assert ("start" in ENGLISH.sentence(rule(text).reading).lower()) == ("start" in text)


def test_a_cycle_starts_anywhere_and_a_pattern_at_position_one():
    assert accepted(rule("repeat hearts, spades, clubs, diamonds"), []) == EVERY_CARD
    assert accepted(rule("repeat red, red, black"), []) == accepted(rule("red"), [])


def test_a_rare_exception_three_cards_back_is_found():
    guess = rule(
        "(alternate colours) and (not ((the card 3 back is the queen of spades) and (the 2 of hearts)))"
    )
    found = compare(rule("alternate colours"), guess).counterexample
    assert (found.main_track[0], len(found.main_track), found.card) == ("QS", 3, "2H")
    assert found.rule_accepts
    assert found.playable


def test_a_long_counterexample_uses_each_card_once():
    secret = rule("same suit or rank")
    found = compare(secret, rule("(same suit or rank) and (the position is at most 20)")).counterexample
    assert found.playable
    assert len({*found.main_track, found.card}) == 21
    assert all(accepts(secret, found.main_track[:place], card) for place, card in enumerate(found.main_track))


def test_copies_are_different_physical_cards():
    secret, guess = (read_rule(SKY, text) for text in (ANY_CARD, "different colour or sign"))
    found = compare(secret, guess).counterexample
    assert found.main_track != (found.card,)
    assert SKY.card(found.card).values == SKY.card(found.main_track[0]).values


def test_rules_stay_different_when_the_search_for_a_playable_counterexample_runs_out():
    found = compare(rule(ANY_CARD), rule("at most 4 cards of each rank")).counterexample
    assert len(found.main_track) == 4
    assert not found.playable


def test_from_here_needs_a_fit_and_no_possible_refutation():
    secret, guess = rule("same suit as the last card"), rule("spades")
    assert compare(secret, guess, [("2S", "main"), ("3H", "error")]).feedback == "solver"
    assert compare(secret, guess, [("2H", "main")]).feedback == "none"
    assert compare(secret, guess, []).feedback == "none"
    assert compare(secret, rule("black"), [("2S", "main")]).feedback == "none"


def test_past_the_cap_there_is_no_answer():
    secret = read_rule(WIDE, "never repeat a number")
    with pytest.raises(Malformed) as refusal:
        compare(secret, read_rule(WIDE, "never repeat a number, and the position is at most 20"))
    assert refusal.value.code == "rule_too_complex"


def test_a_rule_too_large_to_search_can_still_be_solved():
    texts = "never repeat a number, and a different letter", "a different letter, and never repeat a number"
    assert compare(*(read_rule(WIDE, text) for text in texts)).feedback == "solver"


def test_the_search_stops_when_told():
    with pytest.raises(Malformed) as refusal:
        compare(rule("alternate colours"), rule("repeat red, black"), stop=lambda: True)
    assert refusal.value.code == "rule_too_complex"
    assert rule_warnings(rule("higher"), stop=lambda: True) == []


def test_a_track_as_long_as_the_largest_deck():
    track = [card.id for card in WIDE.cards]
    assert (
        accepted(read_rule(WIDE, "(at most 9 cards of each number) and (the position is 513)"), track)
        == track
    )


def test_unknown_cards_are_named():
    for call in (
        lambda: accepted(rule("red"), ["1X"]),
        lambda: accepts(rule("red"), [], "1X"),
        lambda: compare(rule("red"), rule("red"), [("1X", "main")]),
    ):
        with pytest.raises(NotFound) as refusal:
            call()
        assert "1X" in ENGLISH.sentence(refusal.value.detail)


@pytest.mark.parametrize(
    ("text", "starts"),
    [
        ("alternate colours", []),
        ("red", []),
        ("higher than the last card", ["Dead end: no card can follow K"]),
        ("anything but the queen of spades", ["This rule accepts almost everything"]),
        ("same rank as the last card", ["This rule accepts almost nothing", "Dead end: the deck runs out"]),
        ("(red) and (black)", ["This rule accepts almost nothing", "Dead end: no card can start"]),
    ],
)
def test_warnings(text, starts):
    warnings = list(map(ENGLISH.sentence, rule_warnings(rule(text))))
    assert len(warnings) == len(starts)
    assert all(map(str.startswith, warnings, starts))
