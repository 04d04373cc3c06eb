"""Looks up a text's words among those of a language and a deck, and says what it costs to skip each."""

from collections.abc import Hashable, Iterator
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from tableside.core.deck import Deck
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature
from tableside.games.solver.referee.reader.chart import REMARK, Edge, Edges
from tableside.games.solver.referee.reader.constructions.context import Context, context_of
from tableside.games.solver.referee.reader.templates import Grammar, stemmed
from tableside.games.solver.referee.wording.names import Names, names_of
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
    skips: list[int]
    unknown: list[Token]


class Vocabulary:
    def __init__(self, deck: Deck, grammar: Grammar, language: Language) -> None:
        self._grammar = grammar
        self._entries: dict[str, list[Entry]] = {}  # By their first word.
        self._quoted: dict[str, list[Entry]] = {}
        meanings = list(_meanings(context_of(deck), names_of(deck)))
        own = {words_of(name) for name, _, _ in meanings}
        for name, symbol, meaning in meanings:
            for said in dict.fromkeys((name, language.sentence(deck.word(name)))):
                self._quoted.setdefault(said, []).append(Entry((), symbol, meaning))
                for words in self._inflected(words_of(said)) if name != "parity" else ():
                    self._add(Entry(words, symbol, meaning))
            for cost, text in grammar.deck_words.get(name, ()):
                if (words := stemmed(text)) and (words[0].rstrip("~"), *words[1:]) not in own:
                    self._add(Entry(words, symbol, meaning, cost))
        for feature in context_of(deck).features:
            if feature.kind != "attribute":
                said = language.sentence(names_of(deck).attribute(feature))
                self._add(Entry(words_of(said), "{attribute}", feature))
            for cost, text in grammar.deck_words.get("parity", ()) if feature.kind == "parity" else ():
                self._add(Entry(stemmed(text), "{attribute}", feature, cost))
        self._known = grammar.words | grammar.small | grammar.numbers.keys() | set(grammar.lists["negations"])
        self._known |= {word for entries in self._entries.values() for one in entries for word in one.words}

    def _add(self, entry: Entry) -> None:
        if entry.words:
            self._entries.setdefault(entry.words[0], []).append(entry)

    def _inflected(self, words: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        """A name, and the same with any ending, so that "hearts" covers "heart"."""
        yield words
        if words and words[-1].isalpha():
            yield from ((*words[:-1], stem) for stem in self._grammar.forms(words[-1])[1:] if len(stem) > 3)

    def tokens(self, text: str, offset: int = 0) -> Iterator[Token]:
        """Quotation marks count only around a name of the deck's."""
        for token in tokens_of(text, offset):
            if not token.quoted or token.word.strip() in self._quoted:
                yield token
            else:
                brackets = text[token.start - offset] == "["
                yield from [Token("(", token.start, token.start + 1)] * brackets
                yield from self.tokens(
                    text[token.start - offset + 1 : token.end - offset - 1], token.start + 1
                )
                yield from [Token(")", token.end - 1, token.end)] * brackets

    def knows(self, tokens: list[Token]) -> bool:
        return all(token.quoted or self._forms(token.word, mend=False) for token in tokens)

    def look_up(self, tokens: list[Token], mend: bool = False) -> Words:
        """With `mend`, an unknown word also stands for those that are spelled almost like it."""
        found = Words([], [], [], [])
        forms: list[dict[str, int]] = []
        for token in chain.from_iterable(map(self._initials, tokens)) if mend else tokens:
            its = {} if token.quoted else self._forms(token.word, mend)
            if its or token.quoted:
                found.tokens.append(token)
                forms.append(its)
            else:
                found.unknown.append(token)
        for at, token in enumerate(found.tokens):
            edges: Edges = {}
            for symbol, edge in self._edges(token, forms, at):
                edges.setdefault(symbol, []).append(edge)
            found.edges.append(edges)
            found.skips.append(self._skip(token.word, edges))
        for start, end, cost in _asides(found) if mend else ():
            found.edges[start].setdefault(REMARK, []).append(Edge(end, 2 * cost, None))
        return found

    def _initials(self, token: Token) -> list[Token]:
        """A pattern may be written as one word, such as RRBB."""
        colours = (
            any(one.symbol == "{adjective}" for one in self._entries.get(letter, ())) for letter in token.word
        )
        if token.quoted or len(token.word) < 3 or not all(colours):
            return [token]
        return [Token(letter, at, at + 1) for at, letter in enumerate(token.word, token.start)]

    def _forms(self, word: str, mend: bool) -> dict[str, int]:
        if word.isdecimal():
            return {word: 0} if len(word) <= _MOST_DIGITS else {}
        # A keyboard with no umlauts has these instead.
        for spelling in (word, word.replace("ae", "a").replace("oe", "o").replace("ue", "u")):
            if forms := {form: 0 for form in self._grammar.forms(spelling) if form in self._known}:
                return forms
        if not mend or not word.isalpha():
            return {}
        near = (known for key in _near_keys(word) for known in self._spellings.get(key, ()))
        return {form: _DOUBT for known in near for form in self._grammar.forms(known) if form in self._known}

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for known in sorted(self._known - self._grammar.small):
            for word in {known.rstrip("~")} | {
                known.replace("~", end) for end in self._grammar.lists["endings"][:2]
            }:
                for key in _near_keys(word):
                    found.setdefault(key, []).append(word)
        return found

    def _edges(self, token: Token, forms: list[dict[str, int]], at: int) -> Iterator[tuple[str, Edge]]:
        if token.quoted:
            for entry in self._quoted.get(token.word) or self._quoted[token.word.strip()]:
                yield entry.symbol, Edge(at + 1, 0, entry.meaning)
        # An "a" is an ace in "A-6", but hardly ever before a word.
        article = not self._grammar.small.isdisjoint(forms[at]) and any(
            form[0].isalnum() for its in forms[at + 1 : at + 2] for form in its
        )
        named = 0
        for form, cost in forms[at].items():
            yield form, Edge(at + 1, cost, None)
            for entry in self._entries.get(form, ()):
                following = forms[at : at + len(entry.words)]
                costs = [its[word] for word, its in zip(entry.words, following, strict=False) if word in its]
                if len(costs) == len(entry.words):
                    if entry.symbol == "{value}" and len(costs) == 1:
                        named = max(named, _DOUBT if entry.words == (token.word,) else 1)
                    doubt = (_SMALL + _DOUBT) * (
                        article and len(costs) == 1 and entry.symbol != "{attribute}"
                    )
                    yield entry.symbol, Edge(at + len(costs), entry.cost + sum(costs) + doubt, entry.meaning)
        for form, cost in forms[at].items():
            number = int(form) if form.isdecimal() else self._grammar.numbers.get(form)
            if number is not None:
                yield "{number}", Edge(at + 1, cost, number)
                # "The red one" names no number, and where a deck has a value "two", "a two" is that.
                # "Twos" may be either.
                doubt = _DOUBT if form in self._grammar.small else named
                yield from [("{numeral}", Edge(at + 1, cost + doubt, number))] * (not article)

    def _skip(self, word: str, edges: Edges) -> int:
        if word in self._grammar.lists["negations"]:
            return _WEIGHTY
        if word == "(":
            return _ATTRIBUTE
        if word in PAUSES or not self._grammar.small.isdisjoint(edges):
            return _SMALL
        if min((edge.cost for its in edges.values() for edge in its), default=0):
            return _SMALL + _DOUBT
        if "{attribute}" in edges:
            return _ATTRIBUTE
        return _WEIGHTY if edges.keys() & {"{value}", "{rank}", "{number}", "{adjective}"} else _ORDINARY


def _asides(words: Words) -> Iterator[tuple[int, int, int]]:
    """Brackets, a title and the clauses at either end are each cheaper to skip as a whole."""
    opened = []
    for at, token in enumerate(words.tokens):
        if token.word == "(":
            opened.append(at)
        elif token.word == ")" and opened:
            yield opened.pop(), at + 1, _SMALL + _DOUBT
        if token.word in (",", ";", ".", ":") and at:
            yield at, len(words.tokens), _ATTRIBUTE + sum(words.skips[at:]) // 2
            yield 0, at + 1, _ATTRIBUTE + sum(words.skips[:at]) // (3 if token.word == ":" else 2)


def _near_keys(word: str) -> list[str]:
    """Words that share a key are one slip of the thumb apart. A word of three letters can only swap two."""
    if not 3 <= len(word) <= 40:
        return []
    shorter = (word[:at] + word[at + 1 :] for at in range(1, len(word)) if len(word) > 4)
    return [word, word[0] + "".join(sorted(word[1:])) + "?", *shorter]


def _meanings(context: Context, names: Names) -> Iterator[tuple[str, str, Hashable]]:
    """Each of a deck's words, with the type that it has in templates and its meaning."""
    for feature in context.features:
        if feature.kind != "parity":
            yield feature.name, "{attribute}", feature
        if feature.kind == "attribute":
            yield from _values(feature, context)


def _values(feature: Feature, context: Context) -> Iterator[tuple[str, str, Hashable]]:
    """A colour is an adjective: "red and even" asks for both, while "hearts and even" may be a list."""
    prop = f.Prop(feature)
    colours = {
        name for one in context.features if one.name in ("colour", "color") for name in one.labels.values()
    }
    named = [*feature.named.items(), *((label, frozenset({code})) for code, label in feature.labels.items())]
    for name, codes in dict.fromkeys(named):
        test = f.Among(prop, f.spans_of(codes))
        if feature.ordered and name not in feature.groups and name.lstrip("-").isdigit():
            continue
        yield name, "{adjective}" if name in colours else "{value}", test
        if feature.ordered and name not in feature.groups and min(codes) in feature.placed:
            yield name, "{rank}", test
        if name.lower() == "yes" and len(feature.labels) == 2:
            yield feature.name, "{value}", test


@lru_cache(maxsize=32)
def vocabulary_of(deck: Deck, grammar: Grammar, language: Language) -> Vocabulary:
    return Vocabulary(deck, grammar, language)
