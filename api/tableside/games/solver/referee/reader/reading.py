"""Decides what a text says: one certain rule, or readings to offer with the words that each leaves out."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from tableside.core.deck import Deck
from tableside.core.messages import say
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import Budget, Stop, TooComplex
from tableside.games.solver.referee.logic.features import Feature
from tableside.games.solver.referee.reader.chart import Builder, Chart, Edge, Skips
from tableside.games.solver.referee.reader.constructions.context import SWEEPING, Reading, context_of
from tableside.games.solver.referee.reader.constructions.numbers import in_order
from tableside.games.solver.referee.reader.read_backs import read_back_in
from tableside.games.solver.referee.reader.templates import grammar_of
from tableside.games.solver.referee.reader.vocabulary import Words, vocabulary_of
from tableside.games.solver.referee.wording.tokens import PAUSES, Token
from tableside.translation import ENGLISH, Language

MAX_LENGTH = 2000
MOST_WORDS = 60  # For a text that is not certain.
WORK = 120_000  # Steps of the parser: about a third of a second.
_RIVAL = 1  # A reading that costs no more than this keeps another from being certain.
_SEARCHES = (6, 12, 22, 40)  # The most that an offer may cost, in searches that each take longer.
_MARGIN = 9  # How much more than the best an offer may cost.


class TypedText:
    """A typed text, as a text in one language that has templates."""

    def __init__(self, deck: Deck, text: str, language: Language, builder: Builder) -> None:
        self._context, self._builder, self._grammar = context_of(deck), builder, grammar_of(language.code)
        self._vocabulary = vocabulary_of(deck, self._grammar, language)
        self._tokens = list(self._vocabulary.tokens(text))
        while self._tokens and self._tokens[-1].word in ".,;:-" and not self._tokens[-1].quoted:
            self._tokens.pop()
        self.strange_words = sum(not self._vocabulary.knows(token) for token in self._tokens)

    @cached_property
    def words(self) -> Words:
        return self._vocabulary.look_up(self._tokens)

    @cached_property
    def attributes(self) -> list[Feature]:
        """Those that the text names."""
        return [edge.meaning for word in self.words.edges for edge in word.get("{attribute}", ())]

    def _parses(self, chart: Chart, skips: Skips = ()) -> list[Edge]:
        """A {text} is a rule with a start clause."""
        parses = chart.parses(self.words.edges, ("{rule}", "{text}"), skips)
        return [one._replace(meaning=in_order(self._context, one.meaning, None)[:2]) for one in parses]

    def _stand_ins(self, reading: Reading) -> set[Feature]:
        return {one for test in reading if test for one in self._context.stand_ins(test)}

    def certain(self) -> Reading | bool:
        """The one meaning that plain templates give all the words, or else whether they give any."""
        chart = Chart(self._grammar.root, self._builder, _RIVAL, 12)
        parses = [] if self.strange_words else self._parses(chart)
        # A word that is also an attribute of the deck's settles which number is meant.
        named = [parse for parse in parses if not self._stand_ins(parse.meaning)]
        if chart.crowded or not named or named[0].cost:
            return bool(parses)
        best: Reading = named[0].meaning
        # A rule that accepts every card or none is a slip, unless brackets spell it out.
        slip = self._tokens[-1].word != ")" and best[0] != f.TRUE and self._context.is_idle(best[0])
        return slip or not all(self._context.same(best, rival.meaning) for rival in named[1:]) or best

    def offers(self) -> list[Edge]:
        """Best first. Their order comes from the text and the deck alone."""
        if len(self.words.tokens) > MOST_WORDS:
            raise TooComplex(say("A typed rule can have up to {limit} words.", limit=MOST_WORDS))
        parses: list[Edge] = []
        # Skipping most of a text would offer a rule for any text that has a word of the deck.
        limit = max(5, sum(skips[at + 1] for at, skips in enumerate(self.words.skips)) * 2 // 3)
        with suppress(TooComplex):
            for most in _SEARCHES:
                chart = Chart(self._grammar.root, self._builder, min(most, limit), 4)
                parses = self._parses(chart, self.words.skips)
                good = (one.meaning[0] for one in parses if one.cost <= most)
                if most >= limit or not all(map(self._context.is_idle, good)):
                    break
        budget = self._builder.budget
        Budget(budget.stop, excuse=budget.excuse).spend(0)  # Running out of time is a refusal.
        if self.strange_words == len(self._tokens):
            # Guessing the attribute as well as every spelling would make a rule of "pointy shapes".
            parses = [parse for parse in parses if not self._stand_ins(parse.meaning)]
        found = [offer for parse in parses if parse.cost <= limit for offer in self._filled(parse)]
        found.sort(key=lambda offer: offer.cost + _oddness(offer.meaning[0]))
        return [offer for offer in found if offer.cost <= found[0].cost + _MARGIN]

    def _filled(self, parse: Edge) -> Iterator[Edge]:
        """Where the text names no attribute, each that could be meant gets an offer."""
        if not (stand_ins := self._stand_ins(parse.meaning)):
            yield parse
            return
        features = self._context.ordered if self._context.any_number in stand_ins else self._context.features
        named = [one for one in features if one in self.attributes]
        for feature in sorted(named or features, key=lambda one: (one.kind == "parity", one.ordered)):
            reading = tuple(test and self._context.filled(test, feature) for test in parse.meaning)
            yield parse._replace(meaning=reading, cost=parse.cost + (1 if named else 5))

    def unread(self, offer: Edge) -> list[Token]:
        skipped = [token for at, token in enumerate(self.words.tokens) if offer.skipped >> at & 1]
        unread = (one for one in skipped + self.words.unknown if one.word not in PAUSES)
        return sorted(unread, key=lambda one: one.start)


def reading_of(deck: Deck, text: str, language: Language, stop: Stop) -> Reading | TypedText:
    """The rule, if the text is a read-back or is certain. Otherwise the text, to make offers from."""
    if len(text) > MAX_LENGTH:
        raise TooComplex(say("A rule can have up to {limit} characters.", limit=MAX_LENGTH))
    budget = Budget(stop, WORK, say("This text is too tangled for the referee. Try a simpler one."))
    builder, languages = Builder(context_of(deck), budget), dict.fromkeys((language, ENGLISH))
    for one in languages:
        if reading := read_back_in(deck, text, one, builder):
            return reading
    texts = []
    for one in languages:
        texts.append(typed := TypedText(deck, text, one, builder))
        if found := typed.certain():
            return typed if found is True else found
    return min(texts, key=lambda typed: typed.strange_words)


def _oddness(rule: f.Formula) -> float:
    """Of two readings, the smaller and the more usual in shape is the likelier."""
    odd = 0.0
    for part in f.nodes(rule):
        odd += 1 / 8
        if isinstance(part, f.If | f.And | f.Or | f.Not):
            inner = (part.condition, part.then) if isinstance(part, f.If) else f.children(part)
            cases = [isinstance(one, SWEEPING) for one in inner]
            odd += 4 * any(cases) if not isinstance(part, f.And) else 2 * (any(cases) and not all(cases))
    return odd
