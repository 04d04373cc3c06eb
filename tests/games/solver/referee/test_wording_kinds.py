"""Kinds of wording that are easy to misread, plain ones that must be read, and what a refusal offers."""

import re

import pytest

from tableside.core.errors import Malformed
from tableside.games.solver.referee import accepted, read_rule
from tableside.games.solver.rules.decks import SHAPES, STANDARD_52
from tableside.translation import ENGLISH
from tests.games.solver.referee.pinned import outcome
from tests.games.solver.referee.worded_decks import FRAMES, HATS, LETTER_RANKS, RANKS_AS_WORDS


def refusal(deck, text):
    with pytest.raises(Malformed) as caught:
        read_rule(deck, text)
    assert caught.value.code == "rule_not_understood"
    return caught.value


def shared(card, last):
    return sum(card[name] == last[name] for name in card)


@pytest.mark.parametrize(
    ("text", "plainly"),
    [
        ("a club may only follow a non-club/non-diamond card", "a club may only follow hearts or spades"),
        ("non-hearts/spades", "clubs or diamonds"),
        ("every other card is black", "every second card is black"),
        ("Play a spade every other card.", "every second card is a spade"),
        ("After a king play red. Every other card must be black.", "red after a king, otherwise black"),
        ("don't repeat an earlier rank", "never repeat a rank"),
        ("never repeat a previous suit", "never repeat a suit on the main track"),
        ("not the same rank as an earlier card", "never repeat a rank"),
        ("it shares the same colour as the last card", "same colour"),
        ("match the same suit", "same suit"),
        ("the main track must alternate between odd and even", "alternate parity"),
        ("The line must go up", "higher than the last card"),
        ("the rank of any accepted card must be odd", "odd"),
        ("the suit of a valid card is hearts", "hearts"),
        (
            "no two multiples of four in a row",
            "(not a multiple of 4) or (the last card is not a multiple of 4)",
        ),
        (
            "when playing a black card go lower, otherwise go higher",
            "if this card is black go lower, else higher",
        ),
        ("2 more than a multiple of 5", "2, 7 or queen"),
        ("one less than a multiple of 4", "3, 7 or jack"),
        ("the position is 1 or 2 more than a multiple of 3", "the position is not a multiple of 3"),
        ("from 2 to 9 and from 5 to king", "5 to 9"),
        ("A suit cannot be played three times in a row", "at most 2 cards of the same suit in a row"),
        ("Alternate odd and even, face cards are wild", "a different parity, or a face card"),
        ("Alternate colours except after a face card", "a different colour, or the last card is above 10"),
        ("If the last card is red add 1, if black subtract 1", "1 higher after red, 1 lower after black"),
        ("coprime to 6", "ace, 5, 7, jack or king"),
        ("All even cards but 8", "2, 4, 6, 10 or queen"),
        ("No hearts, spades only", "spades"),
        ("No face cards, red only", "(red) and (at most 10)"),
        ("Face cards are never legal. Kings are always legal.", "at most 10, or a king"),
        ("If the last card is a king, all cards must be red", "red after a king"),
    ],
)
def test_plain_wordings_are_read(text, plainly):
    assert outcome(read_rule(STANDARD_52, text)) == outcome(read_rule(STANDARD_52, plainly))


@pytest.mark.parametrize(
    ("deck", "text", "meaning"),
    [
        (SHAPES, "exactly one thing in common with the last card", lambda c, last: shared(c, last) == 1),
        (SHAPES, "at least two attributes match", lambda c, last: shared(c, last) >= 2),
        (SHAPES, "share at most one property with the last card", lambda c, last: shared(c, last) <= 1),
        (SHAPES, "differ in exactly one attribute", lambda c, last: shared(c, last) == 2),
        (SHAPES, "nothing in common", lambda c, last: shared(c, last) == 0),
        (SHAPES, "everything differs", lambda c, last: shared(c, last) == 0),
        (HATS, "has a hat", lambda c, _: c["hat"] == "yes"),
        (HATS, "alternate hat and no hat", lambda c, last: c["hat"] != last["hat"]),
        (HATS, "never two hats in a row", lambda c, last: "no" in (c["hat"], last["hat"])),
        (HATS, "no hat", lambda c, _: c["hat"] == "no"),
        (HATS, "hat is no", lambda c, _: c["hat"] == "no"),
        (HATS, "a hat and no glasses", lambda c, _: (c["hat"], c["glasses"]) == ("yes", "no")),
        (HATS, "after a hat, play glasses", lambda c, last: last["hat"] == "no" or c["glasses"] == "yes"),
        (
            HATS,
            "same hat or glasses",
            lambda c, last: c["hat"] == last["hat"] or c["glasses"] == last["glasses"],
        ),
        (FRAMES, "border and background are the same", lambda c, _: c["border"] == c["background"]),
        (FRAMES, "the border is different from the background", lambda c, _: c["border"] != c["background"]),
        (
            FRAMES,
            "border and size are the same",
            lambda c, b: (c["border"], c["size"]) == (b["border"], b["size"]),
        ),
        (FRAMES, "a bigger number than the last card", lambda c, last: c["number"] > last["number"]),
        (RANKS_AS_WORDS, "two higher than the last card", lambda c, last: c["points"] == last["points"] + 2),
        (RANKS_AS_WORDS, "go down by two", lambda c, last: c["points"] == last["points"] - 2),
        (RANKS_AS_WORDS, "four or higher", lambda c, _: c["points"] >= 4),
        (RANKS_AS_WORDS, "a two or a ten", lambda c, _: c["pip"] in ("two", "ten")),
    ],
)
def test_wordings_that_depend_on_the_deck(deck, text, meaning):
    rule = read_rule(deck, text)
    for last in deck.cards:
        assert accepted(rule, [last.id]) == [
            card.id for card in deck.cards if meaning(card.values, last.values)
        ]


def test_a_number_word_counts_cards_back():
    in_words, in_digits = (read_rule(RANKS_AS_WORDS, f"same suit as {two} cards back") for two in ("two", 2))
    assert outcome(in_words) == outcome(in_digits)


@pytest.mark.parametrize(
    ("deck", "text", "cause"),
    [
        (
            STANDARD_52,
            "Kings are never legal. Red cards are always legal.",
            "both always allowed and forbidden",
        ),
        (STANDARD_52, "Red cards are always legal. No red kings.", "both always allowed and forbidden"),
        (STANDARD_52, "non-clubs or non-diamonds", "Every card meets this"),
        (STANDARD_52, "a non-red/non-face card", "in place of this slash"),
        (STANDARD_52, "nothing in common with the last card", "Name the attributes"),
        (RANKS_AS_WORDS, "red", "no “red”. .* a group of that name"),
        (RANKS_AS_WORDS, "tens", "pip or points"),
        (FRAMES, "bigger than the last card", "size or number"),
        (LETTER_RANKS, "higher than the last card", "To order an attribute"),
        (LETTER_RANKS, "a higher rank than the last card", "rank is not a number.* To order an attribute"),
    ],
)
def test_a_refusal_names_its_cause(deck, text, cause):
    assert re.search(cause, ENGLISH.sentence(refusal(deck, text).detail))


@pytest.mark.parametrize(
    ("deck", "text", "offered"),
    [
        (
            STANDARD_52,
            "same sign, and no kings",
            [
                "same rank, and no kings",
                "same parity, and no kings",
                "same suit, and no kings",
                "same colour, and no kings",
            ],
        ),
        (STANDARD_52, "only numbers", ["only number cards (A-10)", "only number cards (2-10)"]),
        (
            STANDARD_52,
            "alternate above and below 7",
            ["alternate (above 7) and (at most 7)", "alternate (at least 7) and (below 7)"],
        ),
        (
            STANDARD_52,
            "never the same suit twice",
            ["never the same suit twice in a row", "never the same suit twice on the main track"],
        ),
        (
            STANDARD_52,
            "After a king, all cards must be red",
            [
                "After a king, the next card must be red",
                "If the count of cards (king) so far is at least 1, all cards must be red",
            ],
        ),
        (
            STANDARD_52,
            "Change suit (hearts, spades, clubs, diamonds)",
            ["cycle hearts, spades, clubs, diamonds", "change suit"],
        ),
        (
            STANDARD_52,
            "if red then black",
            ["if the last card is red then black", "if this card is red then black"],
        ),
        (
            STANDARD_52,
            "My secret rule is that cards must be rde.",
            ["My secret rule is that cards must be red."],
        ),
        (
            STANDARD_52,
            "It is forbidden to play number cards.",
            ["It is forbidden to play number cards (A-10).", "It is forbidden to play number cards (2-10)."],
        ),
        (STANDARD_52, "red except on Tuesdays", []),
        (RANKS_AS_WORDS, "red", []),
        (RANKS_AS_WORDS, "tens", ["pip is ten", "points is 10"]),
        (FRAMES, "bigger than the last card", ["bigger in number than the last card"]),
    ],
)
def test_a_refusal_offers_whole_texts(deck, text, offered):
    assert refusal(deck, text).extra["suggestions"] == offered
    assert len({outcome(read_rule(deck, one)) for one in offered}) == len(offered)
