"""Looks up a text's words among those of a language and a deck, and says what it costs to skip each."""

from collections.abc import Hashable, Iterator
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from tableside.core.deck import Deck
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.reader.chart import Edge, Edges, Skips
from tableside.games.solver.referee.reader.constructions.context import Context, context_of
from tableside.games.solver.referee.reader.templates import Grammar
from tableside.games.solver.referee.wording.names import names_of
from tableside.games.solver.referee.wording.tokens import PAUSES, Token, tokens_of, words_of
from tableside.translation import Language

_SMALL, _ATTRIBUTE, _ORDINARY, _WEIGHTY = 1, 4, 6, 11  # What it costs to skip a word.
_DOUBT = 2
_MOST_DIGITS = 10


class Entry(NamedTuple):
    words: tuple[str, ...]
    symbol: str
    meaning: Hashable
    cost: int = 0


class Words(NamedTuple):
    """A text's known words, with what each can begin and what it costs to skip. The others are `unknown`."""

    tokens: list[Token]
    edges: list[Edges]
    skips: Skips
    unknown: list[Token]


class Vocabulary:
    def __init__(self, deck: Deck, grammar: Grammar, language: Language) -> None:
        self._grammar, self._small = grammar, grammar.lists["small words"]
        self._entries: dict[str, list[Entry]] = {}  # By their first word.
        self._quoted: dict[str, list[Entry]] = {}
        meanings = list(_meanings(context_of(deck)))
        own = {words_of(name) for name, _, _ in meanings}
        for name, symbol, meaning in meanings:
            for said in dict.fromkeys((name, language.sentence(deck.word(name)))):
                self._quoted.setdefault(said, []).append(Entry((), symbol, meaning))
                for words in self._inflected(words_of(said)) if name != "parity" else ():
                    self._add(Entry(words, symbol, meaning))
            for cost, words in grammar.deck_words.get(name, ()):
                if words and (words[0].rstrip("~"), *words[1:]) not in own:
                    self._add(Entry(words, symbol, meaning, cost))
        for feature in (one for one in context_of(deck).features if one.parent):
            said = language.sentence(names_of(deck).attribute(feature))
            for cost, words in ((0, words_of(said)), *grammar.deck_words.get(feature.kind, ())):
                self._add(Entry(words, "{attribute}", feature, cost))
        self._known = grammar.words | self._small | grammar.numbers.keys() | grammar.lists["negations"]
        self._known |= {word for entries in self._entries.values() for one in entries for word in one.words}

    def _add(self, entry: Entry) -> None:
        if entry.words:
            self._entries.setdefault(entry.words[0], []).append(entry)

    def _inflected(self, words: tuple[str, ...]) -> list[tuple[str, ...]]:
        """A name, and the same with any ending, so that "hearts" covers "heart"."""
        stems = self._grammar.forms(words[-1])[1:] if words and words[-1].isalpha() else ()
        return [words, *((*words[:-1], stem) for stem in stems if len(stem) > 3)]

    def tokens(self, text: str, offset: int = 0) -> Iterator[Token]:
        """Quotation marks count only around a name of the deck's."""
        for token in tokens_of(text, offset):
            if not token.quoted or token.word.strip() in self._quoted:
                yield token
            else:
                typed = text[token.start - offset : token.end - offset]
                yield from [Token("(", token.start, token.start + 1)] * (typed[0] == "[")
                yield from self.tokens(typed[1:-1], token.start + 1)
                yield from [Token(")", token.end - 1, token.end)] * (typed[0] == "[")

    def knows(self, token: Token) -> bool:
        return token.quoted or bool(self._forms(token.word))

    def look_up(self, typed: list[Token]) -> Words:
        """An unknown word stands for any that are spelled almost like it."""
        tokens, forms, unknown = [], [], []
        for token in chain.from_iterable(map(self._initials, typed)):
            its = {} if token.quoted else self._forms(token.word) or self._near_forms(token.word)
            if its or token.quoted:
                tokens.append(token)
                forms.append(its)
            else:
                unknown.append(token)
        edges: list[Edges] = [{} for _ in tokens]
        for at, token in enumerate(tokens):
            for symbol, edge in self._edges(token, forms, at):
                edges[at].setdefault(symbol, []).append(edge)
        return Words(tokens, edges, _skips(tokens, list(map(self._skip, tokens, edges))), unknown)

    def _initials(self, token: Token) -> list[Token]:
        """A pattern may be written as one word, such as RRBB."""
        initials = len(token.word) > len(set(token.word)) == 2 and set(token.word) <= self._entries.keys()
        if not initials or self.knows(token):
            return [token]
        return [Token(letter, at, at + 1) for at, letter in enumerate(token.word, token.start)]

    def _forms(self, word: str) -> dict[str, int]:
        if word.isdecimal():
            return {word: 0} if len(word) <= _MOST_DIGITS else {}
        # A keyboard with no umlauts has these instead.
        for spelling in (word, word.replace("ae", "a").replace("oe", "o").replace("ue", "u")):
            if forms := {form: 0 for form in self._grammar.forms(spelling) if form in self._known}:
                return forms
        return {}

    def _near_forms(self, word: str) -> dict[str, int]:
        near = (known for key in _near_keys(word) for known in self._spellings.get(key, ()))
        return {form: _DOUBT for known in near for form in self._forms(known)}

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for known in sorted(self._known - self._small):
            for word in sorted({known.replace("~", end) for end in ("", *self._grammar.lists["endings"])}):
                for key in _near_keys(word):
                    found.setdefault(key, []).append(word)
        return found

    def _edges(self, token: Token, forms: list[dict[str, int]], at: int) -> Iterator[tuple[str, Edge]]:
        if token.quoted:
            for entry in self._quoted.get(token.word) or self._quoted[token.word.strip()]:
                yield entry.symbol, Edge(0, at + 1, entry.meaning)
        # An "a" is an ace in "A-6", but hardly ever before a word.
        before_a_word = any(form[0].isalnum() for its in forms[at + 1 : at + 2] for form in its)
        article = before_a_word and not self._small.isdisjoint(forms[at])
        named = 0
        for form, cost in forms[at].items():
            yield form, Edge(cost, at + 1)
            for words, symbol, meaning, doubt in self._entries.get(form, ()):
                costs = [its[word] for word, its in zip(words, forms[at:], strict=False) if word in its]
                if len(words) == 1 and symbol != "{attribute}":
                    doubt += (_SMALL + _DOUBT) * article
                    named = max(named, (symbol == "{value}") * (_DOUBT if form == token.word else 1))
                if len(costs) == len(words):
                    yield symbol, Edge(doubt + sum(costs), at + len(costs), meaning)
        for form, cost in forms[at].items():
            number = int(form) if form.isdecimal() else self._grammar.numbers.get(form)
            if number is not None:
                yield "{number}", Edge(cost, at + 1, number)
                # "The red one" names no number, and where a deck has a value "two", "a two" is that.
                # "Twos" may be either.
                doubt = _DOUBT if form in self._small else named
                yield from [("{numeral}", Edge(cost + doubt, at + 1, number))] * (not article)

    def _skip(self, token: Token, edges: Edges) -> int:
        if token.word in self._grammar.lists["negations"]:
            return _WEIGHTY
        if token.word == "(":
            return _ATTRIBUTE
        if token.word in PAUSES or not self._small.isdisjoint(edges):
            return _SMALL
        if min((edge.cost for its in edges.values() for edge in its), default=0):
            return _SMALL + _DOUBT
        if "{attribute}" in edges:
            return _ATTRIBUTE
        return _WEIGHTY if edges.keys() & {"{value}", "{rank}", "{number}", "{adjective}"} else _ORDINARY


def _skips(tokens: list[Token], costs: list[int]) -> Skips:
    """Brackets, a title and the clauses at either end are each cheaper to skip as a whole."""
    skips, opened = [{at + 1: cost} for at, cost in enumerate(costs)], []
    for at, token in enumerate(tokens):
        if token.word == "(":
            opened.append(at)
        elif token.word == ")" and opened:
            skips[opened.pop()][at + 1] = _SMALL + _DOUBT
        elif token.word in (",", ";", ".", ":") and at:
            skips[at].setdefault(len(tokens), _ATTRIBUTE + sum(costs[at:]) // 2)
            skips[0][at + 1] = _ATTRIBUTE + sum(costs[:at]) // (3 if token.word == ":" else 2)
    return skips


def _near_keys(word: str) -> list[str]:
    """Words that share a key are one slip of the thumb apart, or sound alike, as "asul" and "azul" do."""
    if not 3 <= len(word) <= 40 or not word.isalpha():
        return []
    shorter = (word[:at] + word[at + 1 :] for at in range(1, len(word)) if len(word) > 4)
    sound = word.replace("ll", "y").replace("z", "s").replace("v", "b").removesuffix("e")
    return [word, word[0] + "".join(sorted(word[1:])) + "?", sound + "!", *shorter]


def _meanings(context: Context) -> Iterator[tuple[str, str, Hashable]]:
    """Each of a deck's words, with the type that it has in templates and its meaning."""
    # A colour is an adjective: "red and even" asks for both, while "hearts and even" may be a list.
    colours = [one.labels.values() for one in context.features if one.name in ("colour", "color")]
    yield from ((one.name, "{attribute}", one) for one in context.features if one.kind != "parity")
    for feature in (one for one in context.features if not one.parent):
        labels = ((label, frozenset({code})) for code, label in feature.labels.items())
        for name, codes in dict.fromkeys((*feature.named.items(), *labels)):
            test = f.Among(f.Prop(feature), f.spans_of(codes))
            ranked = feature.ordered and name not in feature.groups
            if ranked and name.lstrip("-").isdigit():
                continue
            yield name, "{adjective}" if name in chain(*colours) else "{value}", test
            if ranked and min(codes) in feature.placed:
                yield name, "{rank}", test
            if name.lower() == "yes" and len(feature.labels) == 2:
                yield feature.name, "{value}", test


vocabulary_of = lru_cache(maxsize=32)(Vocabulary)
