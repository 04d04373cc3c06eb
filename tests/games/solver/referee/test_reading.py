"""Wordings that must be refused or read with care, errors, and any text at all."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from tableside.core.errors import Malformed
from tableside.games.solver.referee import accepted, compare
from tableside.translation import ENGLISH
from tests.games.solver.referee import core_wordings
from tests.games.solver.referee.reading import assert_same_rule, refusal, rule
from tests.games.solver.referee.wordings import last_card
from tests.games.solver.referee.wordings.case import lines

MANUAL = (Path(__file__).parents[4] / "docs" / "rule-language.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("text", ["", *lines("traps.txt"), *core_wordings.REFUSED])
def test_doubtful_texts_are_refused(text):
    error = refusal(text)
    assert error.code == "rule_not_understood"
    assert 1 <= error.extra["column"] <= max(len(text), 1)


@pytest.mark.parametrize(
    ("text", "plainly"),
    [
        ("no red or even", "(black) and (odd)"),
        ("A card is correct iff its suit differs from the last mainline card (if any).", "different suit"),
        ("Colors must alternate along the mainline.", "different colour"),
        ("A card is in if its rank is prime, otherwise it is out.", "prime"),
        ("Same suit as the last card unless it was a face card.", "same suit, or the last card is above 10"),
        ("The rank must increase or stay the same", "at least as high as the last card"),
        ("Two face cards cannot be played in a row", "at most 10 after a face card"),
        ("Two cards of the same suit may not be played in a row", "different suit"),
        ("Match the last card in exactly one of suit or rank", "same suit or same rank, but not both"),
        ("The first card can be anything. Then each card must be red.", "red. Any card may start."),
        ("The first card can be anything; every later card must be red", "red. Any card may start."),
        ("The card must be even but can be any suit", "even"),
        ("The suit can change only if the last card is a king", "same suit, or the last card is a king"),
        ("not red, and even", "(black) and (even)"),
        ("at least 2 higher or exactly 3 lower", "(at least 2 higher) or (3 lower)"),
        ("Red cards must be even and black cards odd", "even if it is red, otherwise odd"),
        ("Hearts must be above 7, spades below 7", "Hearts must be above 7. Spades must be below 7."),
        ("Neither hearts nor spades are allowed", "clubs or diamonds"),
        ("must not be red or have an even rank", "(black) and (odd)"),
        ("odd cards that are not hearts or spades", "(odd) and (clubs or diamonds)"),
        ("All red cards are playable, except for the court cards", "(red) and (at most 10)"),
        ("Accept red cards. Accept aces.", "red or an ace"),
        ("Only red cards can be even", "red or odd"),
        ("red only after even", "black, or the last card is even"),
        ("only red after even", "red, or the last card is odd"),
        ("if red play even", "even, or the last card is black"),
        ("if red then even", "even or black"),
        ("No two consecutive cards share a suit or have the same rank", "different suit and rank"),
        ("must not be red or be even or be prime", "(black) and (ace or 9)"),
        ("The suit has to be one of hearts, clubs", "hearts or clubs"),
        ("On a red card play a higher one, otherwise a lower one", "higher after red, lower after black"),
        ("sevens or lower, any colour", "at most 7"),
        ("only odd #s", "odd"),
        ("All cards other than kings are legal", "not a king"),
        ("The rank has to be outside the range 5 to 9", "below 5 or above 9"),
        ("Hearts of any rank, plus any queen", "hearts or queens"),
        ("Switch between odd and even", "different parity"),
        ("Match the last card by suit or by number", "same suit or rank"),
        ("The card must have its suit or its rank in common with the last card", "same suit or rank"),
        ("Exactly one of colour and parity must change", "same colour or same parity, but not both"),
        ("After a heart comes a spade", "spades, or the last card is not a heart"),
        ("A card that follows a red card must be even", "even after red"),
        ("A red card requires an even card next", "even after red"),
        ("Unless the last card is red, play even", "even after black"),
        ("After two reds in a row, play black", "never three reds in a row"),
        ("Next rank = last rank + 2 mod 13", "2 higher, wrapping around"),
        ("|rank - previous rank| <= 2", "no more than 2 ranks apart from the last card"),
        ("Rank must differ from the last by an odd amount", "different parity"),
        ("Two of one colour and then two of the other", "colours come in pairs"),
        (
            "At most three face cards in total",
            "(not a face card) or (the count of face cards so far is below 3)",
        ),
        ("Only cards of a red suit, i.e. hearts or diamonds", "red"),
        ("Face cards only: J, Q and K", "above 10"),
        (
            "Alternate high and low cards, where high is 8-K and low is A-7",
            "above 7 after A-7, otherwise A-7",
        ),
        ("Accept if red and rank > 5; else reject", "red and above 5"),
        ("Rejected: all face cards", "at most 10"),
        ("The two ranks must add up to an odd number", "different parity"),
        ("No rank may appear twice", "never repeat a rank"),
        ("While the main line has fewer than 3 cards, play red", "the first 3 cards must be red"),
        ("If at least two of the last two cards are red, play black", "never three reds in a row"),
        ("Begin with a black card and alternate colours", "different colour. The first card must be black"),
        ("Same suit as one of the last two cards", "(same suit) or (same suit as the card 2 back)"),
        ("Odd, even, odd, even", "different parity"),
        ("Two reds then one black", "repeat red, red, black"),
        (
            "Share at least one property with the last card: same color, or same parity",
            "same colour or parity",
        ),
        (
            "Divide the last card by 2. If the remainder is 1 play a club, if 0 a spade.",
            "clubs after odd, spades after even",
        ),
        ("The remainder when the rank is divided by 4 is 1", "ace, 5, 9 or king"),
        ("A card is rejected only if it is a spade", "not spades"),
        ("Go higher. If the last card is a king, play an ace.", "an ace after a king, otherwise higher"),
        ("Go higher, except that anything can follow a king", "higher, or the last card is a king"),
        ("Alternate colours, but a king can be played at any time", "a different colour, or a king"),
        ("Alternate colours, except for kings, which are always allowed", "a different colour, or a king"),
        ("Red cards only. Kings are also allowed.", "red, or a king"),
        ("Cards must be even. Except queens.", "even cards (except queens)"),
        ("If you play a king, it must be followed by an ace", "an ace after a king"),
        ("Play a higher red card", "(higher) and (red)"),
        ("A card is legal if it is red or if the last card was black", "red after red"),
        ("Follow a red card with an even card and a black card with an odd card", "even after red, else odd"),
        ("Accept hearts. Accept kings. Reject everything else.", "hearts or kings"),
        ("After a low card (1-7) play a high card", "above 7 after A-7"),
        ("Spades then hearts then diamonds then clubs", "cycle spades, hearts, diamonds, clubs"),
        (
            "If the last card is red and the one before it is black, play a heart",
            "hearts if the last card is red and the card 2 back is black",
        ),
        ("3 higher than the previous rank mod 13", "3 higher, wrapping around"),
        ("rank = (previous rank + 1) % 13", "1 higher, wrapping around"),
        ("Every third card red", "red every third card"),
        ("A spade every third card", "Every third card must be a spade"),
        ("The next card must be the same suit as the current card", "same suit"),
        ("Red cards must be odd, while black cards must be even", "odd if it is red, otherwise even"),
        ("No three cards in a row may be of the same color", "at most 2 cards of the same colour in a row"),
        ("one higher or lower", "1 away from the last card"),
        (
            "same suit or same rank as the card 2 back",
            "(same suit as the card 2 back) or (same rank as the card 2 back)",
        ),
        (
            "Go higher; after a king, any card may be played",
            "higher than the last card unless the last card is a king",
        ),
        ('"Primes" (2, 3, 5, 7, Jack=11, King=13)', "prime"),
    ],
)
def test_wordings_that_need_care(text, plainly):
    assert_same_rule(rule(text), rule(plainly))


def test_errors_point_at_the_word():
    assert refusal("rde cards").extra["suggestions"] == ["red cards"]
    assert [word for word in refusal("haerts").extra["suggestions"] if "heart" in word] == ["hearts"]
    error = refusal("red except on Tuesdays")
    assert (error.extra["column"], "Tuesdays" in ENGLISH.sentence(error.detail)) == (15, True)
    assert refusal("even cards (3, 5, 7)").extra["column"] == 12
    assert "unfinished" in ENGLISH.sentence(refusal("higher than").detail)


def test_number_cards_offers_both_meanings():
    offered = refusal("Only number cards").extra["suggestions"]
    assert [len(accepted(rule(text), [])) for text in offered] == [40, 36]


def test_mixed_and_or_offers_both_readings():
    assert refusal("red and even or spades").extra["suggestions"] == [
        "(red and even) or spades",
        "red and (even or spades)",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "red " * 501,
        "(" * 9 + "red" + ")" * 9,
        " or ".join(["same suit"] * 100),
        " times ".join(["rank", *["999999999"] * 3]) + " is even",
        " or ".join(f"(rank plus the position is a multiple of {number})" for number in range(2, 20)),
    ],
    ids=["length", "nesting", "sentence", "numbers", "parts"],
)
def test_limits(text):
    assert refusal(text).code == "rule_too_complex"


def test_the_deepest_nesting_is_read():
    assert rule("not (" * 8 + "red" + ")" * 8) == rule("red")


def test_any_text_gives_a_reading_that_reads_back_or_a_clear_error():
    random = Random(0)
    sources = [re.findall(r"[\w']+|\S", text) for case in last_card.CASES for text in case.wordings]
    noise = [*"()[]\"'.,;:-+%<>=…→♠\n\0\u202e\ud800İß①", "0", "-1", "99999999999", "0th", "the", "a"]
    read = 0
    for _ in range(300):
        words, other = list(random.choice(sources)), random.choice(sources)
        place, cut = random.randrange(len(words) + 1), random.randrange(len(other))
        words[place : place + random.randrange(2)] = random.choice(
            [[], other[cut : cut + 2], other[cut:], [random.choice(noise)], ["and", "(", *other, ")"]]
        )
        text = " ".join(words)
        try:
            found = rule(text)
        except Malformed as error:
            assert ENGLISH.sentence(error.detail).encode().endswith((b".", b"?")), text
            assert error.code == "rule_too_complex" or 1 <= error.extra["column"] <= max(len(text), 1), text
        else:
            read += 1
            assert_same_rule(found, rule(ENGLISH.sentence(found.reading)))
    assert read > 30


def test_threads_share_the_referee():
    texts = [text + " " for case in core_wordings.CASES[9:20] for text in case.wordings]
    secret = rule("alternate colours")
    with ThreadPoolExecutor(8) as threads:
        results = list(threads.map(lambda text: compare(secret, rule(text)), texts))
    assert results == [compare(secret, rule(text.strip())) for text in texts]


def manual_examples(heading):
    section = MANUAL.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return [
        text
        for line in section.splitlines()
        if line.startswith("|")
        for text in re.findall(r"`(.+?)`", line.split("|")[2])
    ]


def test_the_manual_shows_what_is_read_and_what_is_refused():
    assert len([rule(text) for text in manual_examples("What you can write")]) > 30
    assert len([refusal(text) for text in manual_examples("What is refused")]) > 10
