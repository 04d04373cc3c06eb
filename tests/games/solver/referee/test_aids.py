"""What helps a player think: trials, hints and the recap's lessons."""

import json
from random import Random

import pytest

from tableside.games.solver.referee import (
    Trial,
    accepted,
    accepts,
    compare,
    hint_text,
    hints,
    read_rule,
    refuted_at,
    rule_from,
    suggest,
    trial,
)
from tableside.games.solver.rules.decks import SHAPES, STANDARD_52
from tableside.translation import ENGLISH
from tests.games.solver.referee import odd_decks
from tests.games.solver.referee.random_formulas import Formulas

DECKS = [STANDARD_52, SHAPES, odd_decks.SKY, odd_decks.TWO_NUMBERS, odd_decks.JOKERS]
each_deck = pytest.mark.parametrize("deck", DECKS, ids=lambda deck: deck.id)


def rule(text):
    return read_rule(STANDARD_52, text)


def plays(text):
    """A card in brackets lies on the error track, and ? was not named."""
    return [(card.strip("(?)") or None, "error" if "(" in card else "main") for card in text.split()]


@each_deck
def test_trials_agree_with_the_judge(deck):
    random = Random(deck.id)
    for _, idea in Formulas(deck, random).rules(20):
        table = [(card.id, random.choice(["main", "error"])) for card in random.sample(deck.cards, 14)]
        misfits = tuple(
            place + 1
            for place, (card, track) in enumerate(table)
            if accepts(idea, [one for one, its in table[:place] if its == "main"], card) != (track == "main")
        )
        assert trial(idea, table) == Trial(14 - len(misfits), misfits, 14)


def test_a_trial_skips_what_depends_on_an_unnamed_card():
    table = plays("2H (?) 3S ? 4H (5S) 6H")
    assert trial(rule("red"), table) == Trial(4, (3,), 5)
    assert trial(rule("alternate colours"), table) == Trial(2, (6, 7), 4)
    assert trial(rule("never repeat a rank"), table) == Trial(2, (), 2)


def test_the_first_card_that_refutes_a_guess_is_not_one_that_the_start_clause_placed():
    secret, table = rule("alternate colours; start with a king"), plays("(2H) KS 4H (5D) 7C")
    assert refuted_at(rule("a different suit"), table, secret) == 4
    assert refuted_at(rule("alternate colours"), table, secret) is None
    assert refuted_at(rule("black"), table, secret) == 3


@each_deck
def test_every_hint_is_true_and_the_third_is_not_the_rule(deck):
    random = Random(deck.id)
    rules = [one for level in ("easy", "medium", "hard") for one in suggest(deck, level, 0, 4)]
    kinds = set()
    for secret in rules + [one for _, one in Formulas(deck, random).rules(10)]:
        where, what, strong = json.loads(json.dumps(hints(secret)))
        assert all(ENGLISH.sentence(hint_text(deck, hint)) for hint in (where, what, strong))
        for _ in range(6):
            track = random.choices(deck.cards, k=random.randint(5, 8))
            verdicts = set(accepted(secret, [card.id for card in track]))
            assert set(accepted(secret, look_alike(deck, track, where, what, random))) == verdicts
            faces = {(face(card, what), card.id in verdicts) for card in deck.cards}
            assert len(faces) == len({face for face, _ in faces})
        assert strong["of"] == len(secret.parts)
        kinds.add(strong["kind"])
        if strong["kind"] == "part":
            assert json.dumps(strong["formula"]["rule"]) in json.dumps(secret.formula)
            if secret in rules:
                assert compare(secret, rule_from(deck, strong["formula"])).feedback == "one"
        else:
            fitting = set(accepted(secret, strong["after"]))
            assert fitting.isdisjoint(strong["refused"])
            assert set(strong["accepted"]) < fitting or not fitting
    assert kinds == {"part", "examples"}


def face(card, what):
    return tuple(card.values[name] for name in what["names"])


def look_alike(deck, track, where, what, random):
    """Another main track that differs only in what the first two hints say does not matter."""
    places = where["places"]
    if "track" not in places:
        other = random.choices(deck.cards, k=len(track) + ("position" not in places))
        for name, place in {"first": 0, "last": -1, "second_to_last": -2, "third_to_last": -3}.items():
            if name in places:
                other[place] = track[place]
        track = other
    pairs = [[one for one in deck.cards if face(one, what) == face(card, what)] for card in track]
    return [random.choice(cards).id for cards in pairs]


def test_the_third_hint_quotes_the_rule_as_it_will_be_revealed():
    text = "if the last card is yellow, a different number; otherwise 1 higher"
    secret = read_rule(SHAPES, text)
    quoted = ENGLISH.sentence(hint_text(SHAPES, hints(secret)[2])).partition("“")[2].rstrip("”.")
    assert quoted == "a different number from the last card"
    assert quoted in secret.text


def test_hints_go_from_vague_to_strong():
    assert [
        ENGLISH.sentence(hint_text(STANDARD_52, hint)) for hint in hints(rule("red after even, else a king"))
    ] == [
        "Besides the card that is played, the rule looks only at the last card.",
        "The rule is about rank and suit, and nothing else on the cards.",
        "The rule has 3 parts, and one of them is “a red card”.",
    ]
