"""Read-backs: how they sound, that they read as the same rule, and that a catalogue can translate them."""

import gettext
from random import Random

import pytest

from tableside.games.solver.referee import read_rule, rule_from
from tableside.games.solver.rules.decks import SHAPES, STANDARD_52
from tableside.translation import ENGLISH, Language, codes, language
from tests.games.solver.referee import odd_decks, worded_decks
from tests.games.solver.referee.random_formulas import Formulas
from tests.games.solver.referee.reading import assert_same_rule


@pytest.mark.parametrize(
    ("deck", "text", "reading"),
    [
        (STANDARD_52, "spades, or 5 to 9", "A spade, or a card from 5 to 9."),
        (STANDARD_52, "even hearts", "An even heart."),
        (STANDARD_52, "aces and eights", "An ace or an 8."),
        (STANDARD_52, "same suit", "The same suit as the last card."),
        (
            STANDARD_52,
            "red after even, black after odd",
            "If the last card is even, play a red card; otherwise play a black card.",
        ),
        (odd_decks.JOKERS, "never repeat a rank", "Any rank not yet on the main track."),
        (SHAPES, "stars above 2", "A star that is a 3 or higher."),
        (odd_decks.TWO_NUMBERS, "a red border", "This card's border is red."),
        (odd_decks.KEYWORDS, '[last card] is "not red"', 'This card\'s "last card" is "not red".'),
        (SHAPES, "prime and (circles or squares)", "A prime circle, or a prime square."),
        (SHAPES, "different parity", "Odd and even alternate."),
        (
            SHAPES,
            "exactly one attribute changes",
            "At least one of these 3:\n"
            "• compared with the last card: different colour, same shape, same number\n"
            "• compared with the last card: same colour, different shape, same number\n"
            "• compared with the last card: same colour, same shape, different number.",
        ),
    ],
)
def test_a_read_back_is_worded_as_a_person_would(deck, text, reading):
    assert ENGLISH.sentence(read_rule(deck, text).reading) == reading


@pytest.mark.parametrize(
    "deck", [*odd_decks.ALL, odd_decks.JOKERS, *worded_decks.ALL], ids=lambda deck: deck.id
)
def test_a_read_back_has_no_brackets_and_reads_as_the_same_rule_in_every_language(deck):
    for _, rule in Formulas(deck, Random(deck.id)).rules(12):
        for each in map(language, codes()):
            reading = each.sentence(rule.reading)
            assert not set(reading) & set("()[]"), reading
            # A one-line field would lose the line breaks.
            assert_same_rule(read_rule(deck, " ".join(reading.split()), language=each), rule)


def test_french_marks_around_a_number_do_not_make_it_a_name():
    deck, french = odd_decks.KEYWORDS, language("fr")
    number = {"value": {"attribute": "parity"}}
    rule = rule_from(deck, {"rule": number | {"in": [{"from": 3}]}, "start": {"not": number | {"in": [2]}}})
    assert "« 2 »" in (reading := " ".join(french.sentence(rule.reading).split()))
    assert read_rule(deck, reading, language=french) == rule


def test_a_read_back_tells_odd_from_not_even_where_a_card_has_no_number():
    def reading(deck, test):
        return rule_from(deck, {"rule": test}).text

    even, odd = ({"value": {"attribute": "rank"}, "is": kind} for kind in ("even", "odd"))
    assert reading(STANDARD_52, {"not": even}) == reading(odd_decks.JOKERS, odd) == "An odd card."
    assert reading(odd_decks.JOKERS, {"not": even}) == "A card that is not even."


def test_a_catalogue_can_say_a_rule_with_no_english_and_no_gender():
    class German(gettext.NullTranslations):
        def gettext(self, message):
            return self.pgettext(None, message)

        def pgettext(self, context, message):
            return {
                ("said of a card", "{english_values}"): "{values}",
                (
                    "said of a card",
                    "a different {attribute} from {card}",
                ): "in {attribute} ungleich der {bare_card}",
                ("with no article", "last card"): "letzten Karte",
                ("after “if”", "{card} is not {quality}"): "{card} nicht {quality} ist",
                ("after “then” or “otherwise”", "it must be {quality}"): "muss sie {quality} sein",
                ("an attribute of cards", "rank"): "Wert",
                ("an attribute of cards", "suit"): "Symbol",
                ("an attribute of cards", "colour"): "Farbe",
                ("a colour", "red"): "Rot",
                ("a suit", "hearts"): "Herz",
                (None, "{rule}."): "{rule}.",
                (None, "the last card"): "die letzte Karte",
                (None, "this card"): "diese Karte",
                (None, "if {condition}, {then}; otherwise {rest}"): "wenn {condition}, {then}; sonst {rest}",
            }[context, message]

    rank, suit = {"attribute": "rank"}, {"attribute": "suit"}
    rule = {
        "if": {"not": {"value": suit, "in": ["hearts"]}},
        "then": {"value": suit, "in": ["red"]},
        "else": {"value": rank, "different_from": rank | {"back": 1}},
    }
    words = rule_from(STANDARD_52, {"rule": rule}).reading
    assert Language("de", German()).sentence(words) == (
        "Wenn diese Karte nicht Herz ist, muss sie Rot sein; "
        "sonst muss sie in Wert ungleich der letzten Karte sein."
    )
