"""A deck's own words, as a read-back says them."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from tableside.core.deck import BuiltInDeck, Deck
from tableside.core.messages import Text, say, say_in
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature, features_of
from tableside.games.solver.referee.wording.tokens import words_of

COURTS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_NOUN_ATTRIBUTES = ("shape", "symbol", "suit", "animal", "fruit")
_PLURAL = re.compile(r".{2,}[^aeious]s|.+[^ichosxz]es")
_VOWEL_SOUND = re.compile(r"(?i)[aeio]|u(?!ni)|8|1[18]\b")
# A name with one of these words could be taken for part of the sentence around it.
_RESERVED = re.compile(
    r"an?|and|or|not|if|is|the|cards?|even|odd|prime|parity|position|higher|lower|\d.*|\W.*"
)


@dataclass(frozen=True)
class Name:
    """`bare` is translated, and `typed` is English. Both are in quotes if they could be misread."""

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
        self._built_in = isinstance(deck, BuiltInDeck)
        self.features = features_of(deck)
        numbers = [feature for feature in self.features if feature.ordered]
        self.only_number = numbers[0] if len(numbers) == 1 else None
        self._parities = sum(feature.kind == "parity" for feature in self.features)
        self._name = cache(self._new_name)
        self._uses = Counter(
            words_of(name)
            for one in self.features
            if one.kind != "parity"
            for name in (one.name, *(() if one.parent else {*one.labels.values(), *one.named}))
        )

    def attribute(self, feature: Feature) -> Text:
        if feature.parent and feature.kind == "parity":
            if self._parities > 1:
                return say("parity of {attribute}", attribute=self.attribute(feature.parent))
            # Translators: Whether a number is even or odd. It stands where {attribute} does.
            return say("parity")
        if self._built_in and feature.kind == "family":
            # Translators: Red or black, in a read-back. If "colour" can also mean a suit, rule that out.
            return say_in("not the suit", "colour")
        return feature.title if self._plain(feature.name) else _quoted(feature.name)

    def label(self, feature: Feature) -> Text:
        """The attribute on a button, where it needs no quotes."""
        if feature.kind != "parity":
            return feature.title
        if self._parities > 1:
            return say("parity of {attribute}", attribute=feature.word(feature.source))
        return say("parity")

    def values(self, feature: Feature, spans: f.Spans) -> list[Name]:
        """Empty for numbers that no group names."""
        if group := feature.group_of(spans):
            return [replace(self._name(feature, group, group), group=group)]
        found = (value for value in feature.names if f.within(value, spans))
        return [self._name(feature, feature.names[value], feature.labels[value]) for value in found]

    def attribute_for(self, feature: Feature, value: Name) -> Text:
        """What the value is a value of: red is a colour, and not a suit."""
        families = (one for one in self.features if one.kind == "family" and one.parent == feature)
        owner = next((one for one in families if value.group in one.labels.values()), feature)
        return owner.title if self._built_in else self.attribute(owner)

    def number(self, feature: Feature | None, value: int) -> Name:
        label = feature.labels.get(value, "") if feature else ""
        if not feature or not label or label.lstrip("-").isdigit():
            return Name(str(value), str(value), True, str(value))
        if (court := COURTS.get(label)) and not self._uses[court,]:
            return Name(feature.label(value), court, self._uses[words_of(label)] == 1, court)
        return self._name(feature, label, label)

    def _plain(self, name: str) -> bool:
        words = words_of(name)
        return bool(words) and not any(map(_RESERVED.fullmatch, words)) and not re.search(r"[^\w\s-]", name)

    def _new_name(self, feature: Feature, name: str, label: str) -> Name:
        twins = [
            one for one in (*feature.labels.values(), *feature.groups) if words_of(one) == words_of(label)
        ]
        if not self._plain(name) or not self._plain(label) or len(twins) > 1:
            return Name(_quoted(name), _quoted(name))
        noun = ""
        if _PLURAL.fullmatch(name) and not self._uses[words_of(name[:-1])]:
            noun = name[:-1]
        elif name in feature.groups:
            noun = f"{name} card" if feature.ordered else ""
        elif feature.name in _NOUN_ATTRIBUTES and not name.endswith("s") and len(name) > 2:
            noun = name
        return Name(feature.word(label), name, self._uses[words_of(name)] == 1, noun)


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


@lru_cache(maxsize=16)
def names_of(deck: Deck) -> Names:
    return Names(deck)
