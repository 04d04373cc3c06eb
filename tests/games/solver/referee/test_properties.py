"""Seeded comparisons with a brute force on tiny decks."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise, product
from random import Random

import pytest

from tableside.core.errors import Malformed
from tableside.games.solver.referee import accepted, accepts, compare, read_rule, rule_from
from tableside.translation import ENGLISH
from tests.games.solver.referee.odd_decks import with_cards
from tests.games.solver.referee.random_formulas import Formulas
from tests.games.solver.referee.random_rules import (
    CARD_TESTS,
    TINY,
    Reference,
    mutated,
    random_tree,
    reworded,
    shortest_dispute,
    written,
)

each_deck = pytest.mark.parametrize("deck", TINY, ids=lambda deck: deck.id)


def pairs(deck, seed, count):
    """Secrets with near misses. Rules that say nothing of the card being played are refused, and left out."""
    random = Random(f"{deck.id} {seed}")
    while count:
        tree = random_tree(random)
        trees = tree, mutated(tree, random)
        starts = [random.choice([None, None, None, random.choice(CARD_TESTS)]) for _ in trees]
        references = [Reference(deck, written(one), start) for one, start in zip(trees, starts, strict=True)]
        try:
            rules = [read_rule(deck, reference.text) for reference in references]
        except Malformed as error:
            cause = ENGLISH.sentence(error.detail)
            assert "says nothing about the card" in cause or "parts" in cause, references
            continue
        if max(len(rule.parts) for rule in rules) > 8:
            continue
        count -= 1
        yield random, trees, references, rules


def same_given_all_cards(secret, guess):
    """Two wordings of one rule may differ while a card that they look back at is not there yet."""
    ids = [card.id for card in secret.deck.cards]
    tracks = [list(track) for track in product(ids, repeat=3)]
    return all(secret.accepts(track, card) == guess.accepts(track, card) for track in tracks for card in ids)


@each_deck
def test_equivalence_agrees_with_brute_force_and_counterexamples_replay(deck):
    lengths = Counter()
    for _, _, (secret, guess), rules in pairs(deck, "always", 55):
        expected = shortest_dispute(secret, guess)
        result = compare(*rules)
        if result.feedback == "solver" and expected in range(3) and same_given_all_cards(secret, guess):
            continue
        lengths[expected] += 1
        assert (result.feedback == "solver") == (expected is None), (secret.text, guess.text)
        if expected is not None:
            found = result.counterexample
            track = list(found.main_track)
            assert found.playable
            assert len(track) == expected, (secret.text, guess.text)
            assert len({*track, found.card}) == len(track) + 1
            assert all(secret.accepts(track[:place], card) for place, card in enumerate(track))
            assert secret.accepts(track, found.card) == found.rule_accepts != guess.accepts(track, found.card)
    assert lengths[None] >= 5
    assert len(lengths) >= 5


@each_deck
def test_from_here_agrees_with_brute_force(deck):
    won_only_from_here = 0
    for random, _, (secret, guess), rules in pairs(deck, "from here", 30):
        track, plays, fits = [], [], True
        for card in random.sample([card.id for card in deck.cards], 4):
            main = secret.accepts(track, card)
            only_start = not track and secret.accepts([], card, False) == guess.accepts([], card, False)
            fits &= guess.accepts(track, card) == main or only_start
            plays.append((card, "main" if main else "error"))
            track += [card] * main
        always = shortest_dispute(secret, guess) is None or compare(*rules).feedback == "solver"
        from_here = fits and shortest_dispute(secret, guess, track, [card for card, _ in plays]) is None
        won_only_from_here += from_here and not always
        assert (compare(*rules, plays).feedback == "solver") == (always or from_here), (
            secret.text,
            guess.text,
            plays,
        )
    assert won_only_from_here


@each_deck
def test_verdicts_and_read_backs_agree_with_the_meaning_after_any_track(deck):
    ids = [card.id for card in deck.cards]
    for random, _, (reference, _), (rule, _) in pairs(deck, "verdicts", 20):
        again = read_rule(deck, ENGLISH.sentence(rule.reading))
        for length in (0, 1, 1, 2, 2, 3, 4, 7, 40):
            track = random.choices(ids, k=length)
            expected = [card for card in ids if reference.accepts(track, card)]
            assert accepted(rule, track) == accepted(again, track) == expected, (reference.text, track)
            assert accepts(rule, track, ids[0]) == (ids[0] in expected)
        assert compare(rule, again).feedback == "solver"


@each_deck
def test_rewording_a_guess_keeps_its_feedback(deck):
    seen = set()
    for random, (_, tree), (_, guess), (secret, rule) in pairs(deck, "rewording", 24):
        text = guess._replace(body=written(reworded(tree, random))).text
        other = read_rule(deck, text)
        feedback = compare(secret, rule).feedback
        seen.add(feedback)
        assert compare(secret, other).feedback == feedback, (secret.reading, rule.reading, other.reading)
        assert len(other.parts) == len(rule.parts)
    assert len(seen) >= 3


@pytest.mark.parametrize("seed", range(2))
def test_equivalence_agrees_with_brute_force_where_cards_lack_values(seed):
    deck = with_cards(TINY[2], "lacking", {}, {"colour": "red"}, {"number": 2})
    deck = replace(deck, cards=deck.cards[::2] + deck.cards[-2:-1])
    random, lengths = Random(seed), Counter()
    found = list(Formulas(deck, random).rules(40))
    for (formula, secret), (other, _) in pairwise(found):
        near = {random.choice(["all", "any"]): [formula["rule"], other["rule"]]}
        try:
            guess = rule_from(deck, formula | {"rule": near})
            result = compare(secret, guess)
        except Malformed:
            continue
        expected = shortest_dispute(Judged(secret), Judged(guess))
        if (
            result.feedback == "solver"
            and expected in range(3)
            and same_given_all_cards(Judged(secret), Judged(guess))
        ):
            continue
        lengths[expected] += 1
        example = result.counterexample
        assert (example and len(example.main_track)) == expected, (formula, near)
    assert lengths[None] >= 3
    assert len(lengths) >= 3


class Judged:
    """A rule's own verdicts, which test_formulas checks, so that only the search is on trial."""

    def __init__(self, rule):
        self.deck = rule.deck
        self.accepted = cache(lambda track: set(accepted(rule, track)))
        self.free = {
            card.id for card, free in zip(self.deck.cards, rule.judge.free_opening, strict=True) if free
        }

    def accepts(self, track, card, with_start=True):
        return card in (self.accepted(tuple(track)) if with_start else self.free)
