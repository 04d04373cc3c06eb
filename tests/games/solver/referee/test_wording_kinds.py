"""Kinds of wording that are easy to misread, and those that depend on the deck."""

import json

import pytest

from tableside.games.solver.referee import accepted, rule_from
from tableside.games.solver.referee.reader.format_1 import computers_rule
from tableside.games.solver.rules.decks import SHAPES, STANDARD_52
from tests.games.solver.referee import odd_decks
from tests.games.solver.referee.odd_decks import attribute, deck
from tests.games.solver.referee.reading import assert_same_rule, readings, refusal, rule
from tests.games.solver.referee.worded_decks import FRAMES, HATS, RANKS_AS_WORDS
from tests.games.solver.referee.wordings.case import lines

CROWNS = deck("crowns", attribute("crowns", [0, 1, 2, 3]), attribute("land", ["sea", "wood"]))
CARD = deck("card", attribute("card", [1, 2, 3, 4]), attribute("cost", [1, 2, 3]))


def shared(card, last):
    return sum(card[name] == last[name] for name in card)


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
        (RANKS_AS_WORDS, "a two or a ten", lambda c, _: c["pip"] in ("two", "ten")),
    ],
)
def test_wordings_that_depend_on_the_deck_are_read_or_offered(deck, text, meaning):
    right = [[card.id for card in deck.cards if meaning(card.values, last.values)] for last in deck.cards]
    assert right in [[accepted(one, [last.id]) for last in deck.cards] for one in readings(text, deck)[1][:3]]


@pytest.mark.parametrize(
    ("deck", "text", "reading"),
    [
        (
            STANDARD_52,
            "never higher than the last card by more than 3",
            "A card that is not at least 4 higher than the last card.",
        ),
        (SHAPES, "red then blue then green", "Cycle through red, blue, green."),
        (SHAPES, "squares n circles", "A circle or a square."),
        (STANDARD_52, "odd, or with suit spades", "An odd card, or a spade."),
        (
            STANDARD_52,
            "primes and non-primes take turns",
            "Alternate between prime and a card that is not prime.",
        ),
        (
            STANDARD_52,
            "at most two cards of any one number",
            "The count of cards of the same rank on the main track is at most 1.",
        ),
        (STANDARD_52, "1 plus a multiple of 4", "This card's rank mod 4 is 1."),
        (
            STANDARD_52,
            "never repeat a rank and only clubs",
            "The count of cards of the same rank on the main track is at most 0 and this card is a club.",
        ),
        (STANDARD_52, "go lower...", "A card lower than the last card."),
        (CROWNS, "at least one crown", "A 1 or higher."),
        (CARD, "card is even", 'This card\'s "card" is even.'),
        (FRAMES, "a red border", "This card's border is red."),
        (
            FRAMES,
            "border and background are the same",
            "At least one of these 2:\n• this card's border is red and this card's background is red\n"
            "• this card's border is blue and this card's background is blue.",
        ),
        (HATS, "has a hat", "This card's hat is yes."),
        (HATS, "no hat", "This card's hat is not yes."),
        (HATS, "hat is no", "This card's hat is no."),
        (RANKS_AS_WORDS, "a two", "A two card."),
        (RANKS_AS_WORDS, "two higher", "A card 2 higher than the last card."),
        (odd_decks.KEYWORDS, '[position] is "a"', 'This card\'s "position" is "a".'),
    ],
)
def test_plain_wordings_are_read(deck, text, reading):
    assert rule(text, deck).text == reading


@pytest.mark.parametrize(
    ("deck", "text", "meant", "unread"),
    [
        (
            STANDARD_52,
            "No kings, or aces after twos",
            ["after a two, no kings or aces", "(no kings) and (after a two, no aces)"],
            [],
        ),
        (STANDARD_52, "Higher but a heart", ["higher and a heart", "(higher) and (not a heart)"], []),
        (STANDARD_52, "Hearts with kings", ["the king of hearts", "hearts or kings"], []),
        (STANDARD_52, "red and even or spades", ["(red and even) or (spades)", "red and even"], []),
        (STANDARD_52, "same sign as before", ["same suit", "same colour"], ["sign"]),
        (STANDARD_52, "change suite", ["different suit"], []),
        (STANDARD_52, "hihger", ["higher"], []),
        (
            STANDARD_52,
            "a red card only when the position is prime",
            ["(black) or (the position is prime)", "if (the position is prime) then (red) otherwise (black)"],
            [],
        ),
        (SHAPES, "same colour or same shape like uno", ["same colour or shape"], ["like", "uno"]),
    ],
)
def test_doubtful_wordings_get_their_offers(deck, text, meant, unread):
    def verdicts(one):
        ids = [card.id for card in deck.cards]
        return [
            accepted(one, ids[start : start + length])
            for length in (1, 2, 3)
            for start in range(len(ids) - 3)
        ]

    problem = refusal(text, deck).extra
    offered = [verdicts(rule(one, deck)) for one in problem["suggestions"]]
    assert [plainly for plainly in meant if verdicts(rule(plainly, deck)) not in offered] == []
    assert problem["unread"] == unread


@pytest.mark.parametrize(
    ("text", "plainly"),
    [
        ("a red card only when the position is prime", "(black) or (the position is prime)"),
        (
            "Value mod 3 must change.",
            "This card's rank mod 3 is different from the last card's rank mod 3.",
        ),
        ("Alternate higher and lower.", "if (the position is even) then (higher) otherwise (lower)"),
        ("The colour can only change after a face card.", "same colour except after a face card"),
        (
            "If the sum of the last two cards is even, play red; if it is odd, play black.",
            "If the last card's rank plus the second-to-last card's rank is even, play a red card; "
            "otherwise play a black card.",
        ),
        ("My secret rule is that hearts are welcome, and so are kings.", "hearts or kings"),
        (
            "Add the last two cards. If the total is even, play red, else black.",
            "If the last card's rank plus the second-to-last card's rank is even, play a red card; "
            "otherwise play a black card.",
        ),
        ("runs of one colour are at most two long", "never three of the same colour in a row"),
        ("a fourth card of any suit is rejected", "at most three cards of each suit"),
        ("higher than the higher of the last two cards", "higher than each of the last two cards"),
        ("no suit repeats within three cards", "a different suit from each of the last two cards"),
        ("pip cards only", "no face cards"),
    ],
)
def test_the_first_offer_is_the_rule_that_was_meant(text, plainly):
    assert_same_rule(readings(text)[1][0], rule(plainly))


@pytest.mark.parametrize(
    ("deck", "text", "plainly"),
    [
        (SHAPES, "red odd blue even", "if (red) then (odd) otherwise ((not blue) or (even))"),
        (STANDARD_52, "pick a colour that differs from the colour just played", "different colour"),
        (
            STANDARD_52,
            "no three in a row of one suit or one rank",
            "never three of the same suit or rank in a row",
        ),
    ],
)
def test_two_plain_wordings_are_one_rule(deck, text, plainly):
    assert_same_rule(rule(text, deck), rule(plainly, deck))


@pytest.mark.parametrize(
    "texts",
    [
        "alternate higher and lower | abwechselnd höher und niedriger | alterna mayor y menor"
        " | alterner plus haut et plus bas | alternar maior e menor",
        "number cards only | nur Zahlenkarten | solo cartas numéricas | seulement des cartes numérales"
        " | só cartas numéricas",
        "double or half the last card | das Doppelte oder die Hälfte der letzten Karte"
        " | el doble o la mitad de la anterior | le double ou la moitié de la précédente"
        " | o dobro ou a metade da anterior",
        "never more reds than blacks | nie mehr rote als schwarze | nunca más rojas que negras"
        " | jamais plus de rouges que de noires | nunca mais vermelhas que pretas",
    ],
)
def test_the_rarer_constructions_work_in_every_language(texts):
    english, *others = texts.split(" | ")
    for code, text in zip(("de", "es", "fr", "pt"), others, strict=True):
        assert_same_rule(readings(text, code=code)[1][0], readings(english)[1][0])


@pytest.mark.parametrize(
    ("code", "slipped", "meant"),
    [
        ("es", "roja o asul", "red or blue"),
        ("es", "no berde ni amariyo", "neither green nor yellow"),
        ("pt", "vermelho ou asul", "red or blue"),
        ("en", "red or blu", "red or blue"),
    ],
)
def test_a_word_that_is_spelled_as_it_sounds_is_offered_first(code, slipped, meant):
    certain, offers = readings(slipped, SHAPES, code)
    assert not certain
    assert_same_rule(offers[0], readings(meant, SHAPES)[1][0])


def test_a_near_spelling_and_a_guessed_attribute_make_no_rule():
    assert refusal("pointy shapes").extra["suggestions"] == []


@pytest.mark.parametrize(("code", "text"), [("de", "gleiche Farbe"), ("fr", "meme couleur")])
def test_a_word_for_both_suit_and_colour_gets_both_offers(code, text):
    offered = {rule(one, code=code).text for one in refusal(text, code=code).extra["suggestions"]}
    assert offered == {"The same suit as the last card.", "The same colour as the last card."}
    assert rule(text, SHAPES, code).text == "The same colour as the last card."


@pytest.mark.parametrize(
    ("code", "text", "reading"),
    [
        ("en", "only the blue ones", "A blue card."),
        ("es", "circulos azules", "A blue circle."),
        ("fr", "ÉTOILES vertes", "A green star."),
        ("de", "gruene Sterne", "A green star."),
        ("pt", "green stars", "A green star."),
    ],
)
def test_a_deck_s_words_work_with_or_without_accents_and_in_english(code, text, reading):
    assert rule(text, SHAPES, code).text == reading


def test_what_the_computer_picked_in_format_1_is_read():
    decks = {one.id: one for one in odd_decks.ALL}
    for name, text, test in map(json.loads, lines("format_1.jsonl")):
        assert_same_rule(
            rule_from(decks[name], computers_rule(decks[name], text)), rule_from(decks[name], {"rule": test})
        )
