"""A deck's own words: as the deck has them, and as English needs them to be read back."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache

from tableside.core.deck import Deck
from tableside.core.messages import Text, say
from tableside.games.solver.referee.english import plain_meanings
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature, features_of

_COURTS = {"a": "ace", "j": "jack", "q": "queen", "k": "king"}
_NOUN_ATTRIBUTES = ("shape", "symbol", "suit", "animal", "fruit")
_PLURAL = re.compile(r".*[^aeious]s|.*[^ichosxz]es")
_VOWEL_SOUND = re.compile(r"[aeio]|u(?!ni)|8|1[18]\b")


@dataclass(frozen=True)
class Name:
    """`typed` is English, in quotes if the word could be taken for something else. `bare` is translated."""

    bare: Text
    typed: str
    clear: bool = False  # Whether it needs no attribute beside it.
    noun: str = ""  # The singular, if one card is called that: "spade", but not "red".
    group: str = ""

    @property
    def as_card(self) -> str:
        return with_article(self.noun or f"{self.typed} card")

    @property
    def as_quality(self) -> str:
        return self.as_card if self.noun else self.typed


def with_article(words: str) -> str:
    return f"an {words}" if _VOWEL_SOUND.match(words) else f"a {words}"


class Names:
    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self.features = features_of(deck)
        numbers = [feature for feature in self.features if feature.ordered]
        self.only_number = numbers[0] if len(numbers) == 1 else None
        self._uses = Counter(feature.name.lower() for feature in self.features)
        self._label_uses = Counter(
            word.lower()
            for one in self.features
            if not one.parent
            for word in (*one.labels.values(), *one.groups)
        )

    def attribute(self, feature: Feature) -> Text:
        if feature.kind == "parity":
            if feature.parent and self._uses["parity"] > 1:
                return say("parity of {attribute}", attribute=self.attribute(feature.parent))
            # Translators: Whether a number is even or odd. It stands where {attribute} does.
            return say("parity")
        plain = plain_meanings(self._deck, feature.name) == ((feature, None),)
        typed = feature.name if plain else "[" + feature.name.replace("]", "]]") + "]"
        # Translators: Write just {attribute}. It is a deck's own word, of unknown gender.
        return say("{english_attribute}", english_attribute=typed, attribute=feature.title)

    def label(self, feature: Feature) -> Text:
        """The attribute on a button, where it needs no brackets."""
        if feature.kind != "parity":
            return feature.title
        twins = self._uses["parity"] > 1
        return (
            say("parity of {attribute}", attribute=feature.word(feature.source)) if twins else say("parity")
        )

    def values(self, feature: Feature, spans: f.Spans) -> list[Name]:
        """Empty for numbers that no group names."""
        if group := feature.group_of(spans):
            return [replace(self._name(feature, group, group), group=group)]
        return [
            self._name(feature, name, feature.labels[value])
            for value, name in feature.names.items()
            if f.within(value, spans)
        ]

    def attribute_for(self, feature: Feature, value: Name) -> Text:
        """What the value is a value of: red is a colour, and not a suit."""
        families = (one for one in self.features if one.kind == "family" and one.parent == feature)
        return next((one for one in families if value.group in one.labels.values()), feature).title

    def number(self, feature: Feature | None, value: int) -> Name:
        label = feature.labels.get(value, "").lower() if feature else ""
        typed = str(value)
        if feature and label and not label.lstrip("-").isdigit():
            meaning = ((feature, frozenset({value})),)
            word = _COURTS.get(label, label)
            if plain_meanings(self._deck, word) == meaning:
                typed = word
            elif self._label_uses[label] == 1:
                typed = _quoted(label)
        noun = typed if typed == str(value) or typed in _COURTS.values() else ""
        return Name(feature.label(value) if feature else typed, typed, True, noun)

    def _name(self, feature: Feature, name: str, label: str) -> Name:
        meaning = feature, feature.named[name]
        meanings = plain_meanings(self._deck, name)
        rivals = [one for one in meanings if one != meaning]
        if meaning not in meanings or any(other == feature or not values for other, values in rivals):
            return Name(feature.word(label), _quoted(name))
        noun = ""
        if _PLURAL.fullmatch(name) and plain_meanings(self._deck, name[:-1]) == (meaning,):
            noun = name[:-1]
        elif name in feature.groups:
            noun = f"{name} card" if feature.ordered else ""
        elif feature.name in _NOUN_ATTRIBUTES and not name.endswith("s"):
            noun = name
        return Name(feature.word(label), name, not rivals, noun)


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


@lru_cache(maxsize=16)
def names_of(deck: Deck) -> Names:
    return Names(deck)
