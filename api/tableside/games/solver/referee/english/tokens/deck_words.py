"""The words that a deck brings: its attributes, values and groups, with their plurals and synonyms."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from tableside.core.deck import Deck
from tableside.games.solver.referee.english.tokens.lexicon import LEXICON
from tableside.games.solver.referee.english.tokens.pieces import folded, words_of
from tableside.games.solver.referee.logic.features import Feature, attributes_of, features_of

# The read-back is made of these, so a deck's name that uses nothing else must be written in quotes.
_RESERVED = frozenset(
    words_of(
        "this last first second third card cards is not no non and or if then otherwise from to at least "
        "most than same as different higher lower away within of a an any even odd prime multiple plus "
        "minus times mod difference greatest common divisor highest lowest between position main track on"
        " total so far cycle repeat changes "
        "alternate every start starting anywhere may allowed wrapping around parity only some ( ) , . : ; -"
    )
)
# A read-back uses these too, but they may still be a deck's names.
_ALSO_SAID = frozenset(
    words_of("after with two back before come in pairs threes but play must be it that through yet")
)
# Common names that share a phrase with those words, though never side by side in a read-back.
_SHARED = frozenset({"number", "count", "small", "large", "big", "high", "low"})
_NUMBER_WORDS: tuple[str, ...] = ("number", "rank", "value", "face value", "denomination", "numeral")
_NUMBER_WORDS += tuple(f"{kind} {noun}" for kind in ("numeric", "numerical") for noun in ("value", "rank"))
_NUMBER_WORDS += (
    "rank value",
    "rank number",
    "number value",
    "point value",
    "number of pips",
    "pip count",
    "#",
    "#s",
)
_COURT_NAMES = {"a": "ace", "j": "jack", "q": "queen", "k": "king"}
_SYNONYMS = {
    "colour": ("color", "suit colour", "suit color"),
    "color": ("colour",),
    "grey": ("gray",),
    "gray": ("grey",),
    "face": ("picture", "court", "royal", "royalty", "figure"),
    "spades": ("♠", "♤", "s"),
    "hearts": ("♥", "♡", "❤", "h"),
    "diamonds": ("♦", "♢", "d"),
    "clubs": ("♣", "♧", "c"),
}


@dataclass(frozen=True)
class Named:
    """Some values of one attribute, under a name."""

    feature: Feature
    values: frozenset[int]
    group: bool = False


@dataclass(frozen=True)
class DeckWord:
    """One kind of token, with everything in the deck that the words could mean."""

    kind: str
    options: tuple[Feature | Named, ...]
    marks: frozenset[str]
    exact: bool


class DeckWords:
    def __init__(self, deck: Deck) -> None:
        self.cards = len(deck.cards)
        self.features = features_of(deck)
        self.attributes = attributes_of(deck)
        self.ordered = tuple(feature for feature in self.attributes if feature.ordered)
        self.entries: dict[tuple[str, ...], DeckWord] = {}
        self.quoted: dict[str, list[Feature | Named]] = {}
        names = list(self._names())
        for name, meaning in names:
            self.quoted.setdefault(('"' if isinstance(meaning, Named) else "[") + folded(name), []).append(
                meaning
            )
            self._add(name, meaning, exact=True)
        names += list(self._synonyms(names))
        self._written = {name for name, _ in names}
        for name, meaning in names:
            self._add(name, meaning, exact=False)
            for form in _other_forms(name):
                self._add(form, meaning, exact=False)
        self.longest = max(map(len, self.entries), default=0)
        self.has_aces = ("ace",) in self.entries
        self._risky = self._risky_words()

    def _risky_words(self) -> frozenset[str]:
        """Words that a read-back could put beside others to form a longer phrase, such as "up or down"."""
        said = _RESERVED.union(_ALSO_SAID, *self.entries)
        phrases = [phrase for phrase in LEXICON if len(phrase) > 1 and said.issuperset(phrase)]
        phrases += [words for words in self.entries if not _RESERVED.isdisjoint(words)]
        return _RESERVED.union(_ALSO_SAID, *phrases) - _SHARED

    def _names(self) -> Iterator[tuple[str, Feature | Named]]:
        for feature in self.features:
            yield feature.name, feature
        for feature in self.attributes:
            for value, name in feature.names.items():
                yield name, Named(feature, frozenset({value}))
            for value, label in feature.labels.items():
                if feature.ordered and not label.lstrip("-").isdigit():
                    yield folded(label), Named(feature, frozenset({value}))
            for name, values in feature.groups.items():
                yield name, Named(feature, values, group=True)

    def _synonyms(self, names: list[tuple[str, Feature | Named]]) -> Iterator[tuple[str, Feature | Named]]:
        for name, meaning in names:
            yield from ((synonym, meaning) for synonym in _SYNONYMS.get(name, ()))
            if isinstance(meaning, Named) and _has_courts(meaning.feature) and name in _COURT_NAMES:
                yield _COURT_NAMES[name], meaning
        for feature in self.attributes:
            for value in feature.names:
                yield folded(feature.labels[value]), Named(feature, frozenset({value}))
        for feature in self.ordered:
            yield from ((word, feature) for word in _NUMBER_WORDS)

    def _add(self, name: str, meaning: Feature | Named, exact: bool) -> None:
        words = words_of(name)
        plain = [word for word in words if word not in _RESERVED and not word.isdigit()]
        if not plain and words not in (("a",), ("parity",)):
            return
        kind = "ATTR" if isinstance(meaning, Feature) else "VALUE"
        plural = name.endswith("s") and name != "s" and not name.endswith("ss")
        marks = frozenset({"plural"} if plural else ())
        if name.removesuffix("s") in ("number", "value"):
            marks |= {"generic"}
        entry = self.entries.setdefault(words, DeckWord(kind, (), marks, exact))
        if (entry.kind, entry.exact) == (kind, exact) and meaning not in entry.options:
            self.entries[words] = DeckWord(kind, (*entry.options, meaning), entry.marks, exact)

    def plainly(self, name: str) -> tuple[Feature | Named, ...]:
        words = words_of(name)
        risky = any(word in self._risky or word[0].isdigit() for word in words)
        return (
            self.entries[words].options
            if words in self.entries and not risky and " ".join(words) == name
            else ()
        )

    def close_to(self, word: str) -> list[str]:
        """Known words that a misspelt one is a slip or two away from, in one form each."""
        known = self._written | {phrase[0] for phrase in LEXICON if len(phrase) == 1}
        near = sorted(one for one in known if abs(len(one) - len(word)) <= 1 + (len(word) > 7))
        close = [one for one in near if one[0] == word[0] and sorted(one) == sorted(word)]
        close += get_close_matches(word, near, n=5, cutoff=0.75)
        stems = [one.removesuffix("s") for one in close]
        return [one for place, one in enumerate(close) if stems[place] not in stems[:place]][:3]


def _has_courts(feature: Feature) -> bool:
    return {"j", "q", "k"} <= {folded(label) for label in feature.labels.values()}


def _other_forms(name: str) -> Iterator[str]:
    if len(name) > 1 and name.endswith(("s", "x", "z", "ch", "sh", "o")):
        yield name + "es"
    if name.endswith("y"):
        yield name[:-1] + "ies"
    if not name.endswith("s"):
        yield from [name + "s"] * (name[-1:].isalpha() and name not in ("a", "c", "d", "h"))
    elif len(name) > 3:
        yield name[:-1]


@lru_cache(maxsize=16)
def deck_words(deck: Deck) -> DeckWords:
    return DeckWords(deck)


def plain_meanings(deck: Deck, name: str) -> tuple[tuple[Feature, frozenset[int] | None], ...]:
    """What a name without quotes is taken for: attributes, or values. Nothing if it may join other words."""
    options = deck_words(deck).plainly(name)
    return tuple((one.feature, one.values) if isinstance(one, Named) else (one, None) for one in options)
