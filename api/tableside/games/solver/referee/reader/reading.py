"""Decides what a text says: one certain rule, or readings to offer with the words that each leaves out."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from tableside.core.deck import Deck
from tableside.core.messages import say
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import Budget, Stop, TooComplex
from tableside.games.solver.referee.logic.features import Feature
from tableside.games.solver.referee.reader.chart import Builder, Chart, Edge
from tableside.games.solver.referee.reader.constructions.cases import Reading
from tableside.games.solver.referee.reader.constructions.context import context_of
from tableside.games.solver.referee.reader.read_backs import read_back_in
from tableside.games.solver.referee.reader.templates import grammar_of
from tableside.games.solver.referee.reader.vocabulary import Words, vocabulary_of
from tableside.games.solver.referee.wording.tokens import PAUSES, Token
from tableside.translation import ENGLISH, Language

MAX_LENGTH = 2000
MOST_WORDS = 60  # For a text that is not certain.
WORK = 120_000  # Steps of the parser: about a third of a second.
_RIVAL = 1  # A reading that costs no more than this keeps another from being certain.
_SEARCHES = (5, 11, 20, 40)  # The most that an offer may cost, in searches that each take longer.
_MARGIN = 9  # How much more than the best an offer may cost.


class Offer(NamedTuple):
    reading: Reading
    cost: int
    unread: list[Token]


class TypedText:
    """One typed text, in the request's language or in English."""

    def __init__(self, deck: Deck, text: str, language: Language, stop: Stop) -> None:
        if len(text) > MAX_LENGTH:
            raise TooComplex(say("A rule can have up to {limit} characters.", limit=MAX_LENGTH))
        self._deck, self._text, self._context = deck, text, context_of(deck)
        self._languages = list(dict.fromkeys((language, ENGLISH)))
        self._grammars = {one: grammar for one in self._languages if (grammar := grammar_of(one.code))}
        self._build = Builder(self._context)
        self._looked_up: dict[tuple[Language, bool], Words] = {}
        self._budget = Budget(stop, WORK, say("This text is too tangled for the referee. Try a simpler one."))
        self._budget.spend(0)

    def certain(self) -> Reading | None:
        """A text is certain if it is a read-back, or if plain templates give all its words one meaning."""
        for language in self._languages:
            if found := read_back_in(self._deck, self._text, language, self._budget):
                return found
        for language, grammar in self._grammars.items():
            words = self._words(language, mend=False)
            if words.unknown or not words.tokens:
                continue
            chart = Chart(grammar.root, self._build, self._budget.spend, _RIVAL, 12)
            if parses := chart.parses(words.edges, "{text}"):
                # A word that is also an attribute of the deck's settles which number is meant.
                named = [parse for parse in parses if not self._stand_ins(parse.meaning)]
                parses = named if named and not named[0].cost else parses
                best, *rivals = (parse.meaning for parse in parses)
                plain = not parses[0].cost and not chart.crowded and not self._stand_ins(best)
                # A rule that accepts every card or none is a slip, unless brackets spell it out.
                plain = plain and (
                    words.tokens[-1].word == ")" or best[0] == f.TRUE or not self._context.is_idle(best[0])
                )
                return best if plain and all(self._same(best, rival) for rival in rivals) else None
        return None

    def _same(self, one: Any, other: Any) -> bool:
        return not self._stand_ins(other) and self._context.same(one, other)

    def _stand_ins(self, reading: Any) -> set[Feature]:
        return {one for test in reading if test for one in self._context.stand_ins(test)}

    def _words(self, language: Language, mend: bool) -> Words:
        if words := self._looked_up.get((language, mend)):
            return words
        vocabulary = vocabulary_of(self._deck, self._grammars[language], language)
        tokens = list(vocabulary.tokens(self._text))
        while tokens and tokens[-1].word in ".,;:-" and not tokens[-1].quoted:
            tokens.pop()
        return self._looked_up.setdefault((language, mend), vocabulary.look_up(tokens, mend))

    def _best_language(self) -> Language:
        """The one that knows more of the words."""
        return min(self._grammars, key=lambda one: len(self._words(one, mend=False).unknown))

    def unknown(self) -> list[Token]:
        return self._words(self._best_language(), mend=True).unknown

    def attributes(self) -> list[Feature]:
        """Those that the text names."""
        words = self._words(self._best_language(), mend=True)
        edges = (edge for word in words.edges for edge in word.get("{attribute}", ()))
        return [edge.meaning for edge in edges if isinstance(edge.meaning, Feature)]

    def offers(self) -> list[Offer]:
        """Best first. Their order comes from the text and the deck alone."""
        language = self._best_language()
        words = self._words(language, mend=True)
        if len(words.tokens) > MOST_WORDS:
            raise TooComplex(say("A typed rule can have up to {limit} words.", limit=MOST_WORDS))
        parses: list[Edge] = []
        # Skipping most of a text would offer a rule for any text that has a word of the deck.
        limit = max(_SEARCHES[0], sum(words.skips) * 2 // 3)
        with suppress(TooComplex):
            for most in _SEARCHES:
                chart = Chart(
                    self._grammars[language].root,
                    self._build,
                    self._budget.spend,
                    min(most, limit),
                    4,
                    words.skips,
                )
                parses = chart.parses(words.edges, "{text}") if words.tokens else []
                if most >= limit or (parses and parses[0].cost <= most - (2 if len(parses) > 2 else 4)):
                    break
        Budget(self._budget.stop, excuse=self._budget.excuse).spend(0)  # Running out of time is a refusal.
        if not self._words(language, mend=False).tokens:
            # Guessing the attribute as well as every spelling would make a rule of "pointy shapes".
            parses = [parse for parse in parses if not self._stand_ins(parse.meaning)]
        found = [offer for parse in parses if parse.cost <= limit for offer in self._filled(parse, words)]
        found.sort(key=lambda offer: offer.cost + _oddness(offer.reading[0]))
        return [offer for offer in found if offer.cost <= found[0].cost + _MARGIN]

    def _filled(self, parse: Edge, words: Words) -> Iterator[Offer]:
        """Where the text names no attribute, each that could be meant gets an offer."""
        skipped = [token for at, token in enumerate(words.tokens) if parse.skipped >> at & 1]
        unread = sorted(
            (one for one in skipped + words.unknown if one.word not in PAUSES), key=lambda one: one.start
        )
        reading: Any = parse.meaning
        if not (stand_ins := self._stand_ins(reading)):
            yield Offer(reading, parse.cost, unread)
            return
        context = self._context
        features = context.ordered if context.any_number in stand_ins else context.features
        named = {edge.meaning for word in words.edges for edge in word.get("{attribute}", ())}
        for feature in sorted(
            [one for one in features if one in named] or features,
            key=lambda one: (one.kind == "parity", one.ordered),
        ):
            body, start = (test and context.filled(test, feature) for test in reading)
            yield Offer((body, start), parse.cost + (1 if feature in named else 5), unread)


def _oddness(rule: f.Formula) -> float:
    """Of two readings, the smaller and the more usual in shape is the likelier."""
    parts = list(f.nodes(rule))
    odd = len(parts) / 8
    for part in parts:
        inner = [part.condition, part.then] if isinstance(part, f.If) else list(f.children(part))
        cases = [isinstance(one, f.If | f.Cycle | f.Pattern | f.Runs) for one in inner]
        odd += 4 * any(cases) if not isinstance(part, f.And) else 2 * (any(cases) and not all(cases))
    return odd
