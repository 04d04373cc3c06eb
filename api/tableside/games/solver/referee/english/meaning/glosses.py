"""Lists in brackets that say what a word means: "red (♥, ♦)", "low cards (A-6)"."""

import sys
from dataclasses import replace
from itertools import pairwise

import numpy as np

from tableside.core.messages import say
from tableside.games.solver.referee.english.meaning.single_words import word_test
from tableside.games.solver.referee.english.refusals import NotUnderstood, each_instead
from tableside.games.solver.referee.english.tokens.context import Context
from tableside.games.solver.referee.english.tokens.deck_words import Named
from tableside.games.solver.referee.english.tokens.rewriting import Rewrites
from tableside.games.solver.referee.english.tokens.token import Token, of_kind
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Flags
from tableside.games.solver.referee.logic.scene import picks

DEFINITIONS = Rewrites("definitions", sys.modules[__name__])
GLOSSES = Rewrites("glosses", sys.modules[__name__])


class _Definitions(Context):
    """The numbers that the text gives for each vague word."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.deck, context.budget)
        self.numbers: dict[str, Token] = {}


def without_glosses(tokens: list[Token], context: Context) -> list[Token]:
    definitions = _Definitions(context)
    tokens = DEFINITIONS.apply(tokens, definitions)
    tokens = [
        _defined(token, place, tokens, definitions) if token.kind == "VAGUE" else token
        for place, token in enumerate(tokens)
    ]
    return GLOSSES.apply(tokens, context)


def define(tokens: list[Token], definitions: _Definitions) -> list[Token]:
    definitions.numbers[tokens[0].value] = of_kind(tokens, "NUMS")[0]
    return tokens[:2] if tokens[1].kind in ("CARD", "ATTR") else tokens[:1]


def define_afterwards(tokens: list[Token], definitions: _Definitions) -> list[Token] | None:
    if any(verb.marks - {"past"} for verb in of_kind(tokens, "VERB")):
        return None
    words = (word.value for word in of_kind(tokens, "VAGUE"))
    definitions.numbers.update(zip(words, of_kind(tokens, "NUMS"), strict=True))
    return []


def kind_of_number(tokens: list[Token], context: Context) -> None:
    """ "Odd number cards" may leave out the ace and the face cards."""
    if "generic" in tokens[1].marks and context.deck.has_aces:
        raise NotUnderstood(say("Leave out this word, or list the values that you mean."), tokens[1].start)


def _defined(word: Token, place: int, tokens: list[Token], definitions: _Definitions) -> Token:
    numbers, other = definitions.numbers, {"low": "high", "high": "low"}.get(word.value, "")
    if numerals := numbers.get(word.value) or numbers.get(other):
        test = word_test(numerals, definitions.deck)
        if isinstance(test, f.Among) and isinstance(test.term, f.Prop):
            feature = test.term.feature
            values = frozenset(value for value in feature.labels if f.within(value, test.spans))
            if word.value not in numbers:
                # High is all that is not low, if low is about half.
                half = abs(2 * len(values) - len(feature.labels)) <= 1
                values = frozenset(feature.labels) - values if half else frozenset()
            if values:
                return replace(word, kind="VALUE", value=(Named(feature, values, group=True),))
    if word.value == "number":
        for named in (option for token in of_kind(tokens, "VALUE") for option in token.value):
            if named.values == named.feature.groups.get("face"):
                rest = Named(named.feature, frozenset(named.feature.labels) - named.values)
                return replace(word, kind="VALUE", value=(rest,))
    if word.value == "number" and definitions.deck.has_aces:
        end = (of_kind(tokens[place + 1 : place + 2], "CARD") or [word])[0].end
        offers = each_instead(word.start, end, ["number cards (A-10)", "number cards (2-10)"])
        raise NotUnderstood(say("Say whether the ace counts as a number card."), word.start, offers)
    detail = say("Say which cards count as {word} cards, as in “{word} cards (1-5)”.", word=word.value)
    raise NotUnderstood(detail, word.start)


def list_or_cycle(tokens: list[Token], _: Context) -> None:
    """ "Change suit (hearts, spades, clubs, diamonds)" may give their order."""
    change, name, opening, *_listed, closing = tokens
    cycle = [(change.start, opening.end, "cycle "), (closing.start, closing.end, "")]
    any_change = [(change.start, change.end, "change"), (name.end, closing.end, "")]
    raise NotUnderstood(say("Say whether this list gives their order."), opening.start, [cycle, any_change])


def gloss(tokens: list[Token], context: Context) -> list[Token] | None:
    """Drops a list in brackets that only spells out the word before it. Others are checked with the rule."""
    opening = [token.kind for token in tokens].index("OPEN")
    host, words = tokens[:opening], of_kind(tokens[opening:], "VALUE", "KIND", "NUMS")
    try:
        listed = np.any([_cards(word, context) for word in words], axis=0)
        if host[0].kind == "ATTR":
            # "Alternate colours (red, red, black, black)" says more than what the colours are.
            plain = all(one.kind == two.kind and one.value != two.value for one, two in pairwise(words))
            return host if listed.all() and plain else None
        meant = _cards(of_kind(host, "VALUE", "KIND", "NUMS")[0], context) ^ (host[0].kind == "NON")
    except NotUnderstood:
        return None
    return host if np.array_equal(listed, meant) else None


def _cards(word: Token, context: Context) -> Flags:
    return picks(word_test(word, context.deck), context.deck.cards)
