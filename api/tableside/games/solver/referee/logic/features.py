"""The things about a card that a rule can mention, as one whole number for each card."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from tableside.core.deck import Attribute, Deck, Value
from tableside.core.messages import Text

Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]

MISSING = np.int64(-(2**62))
"""In place of a value that a card lacks. The type is named because numpy's default may have 32 bits."""
LOWEST = -(2**61)
"""No calculation comes near it. Below it lie MISSING and the codes of values with no place in an order."""


@dataclass(frozen=True)
class Feature:
    """An attribute, a family of its groups such as colour, or its parity. Each value has a code.

    The code of an ordered value is its number. One that is `unplaced`, such as a joker among the ranks, has
    a code below every range.
    """

    name: str
    kind: Literal["attribute", "family", "parity"]
    source: str
    ordered: bool = field(compare=False)
    labels: Mapping[int, str] = field(compare=False, repr=False)
    of_card: Numbers = field(compare=False, repr=False)
    groups: Mapping[str, frozenset[int]] = field(compare=False, repr=False, default_factory=dict)
    names: Mapping[int, str] = field(compare=False, repr=False, default_factory=dict)  # If not ordered.
    parent: "Feature | None" = field(compare=False, repr=False, default=None)
    word: Callable[[str], Text] = field(compare=False, repr=False, default=str)  # The deck's `word`.
    numeric: bool = field(compare=False, default=False)  # Small, medium and large are ordered, but not this.
    unplaced: Mapping[int, Value] = field(compare=False, repr=False, default_factory=dict)

    @property
    def title(self) -> Text:
        return self.word(self.name)

    def label(self, code: int) -> Text:
        return self.word(self.labels.get(code, str(code)))

    @cached_property
    def placed(self) -> list[int]:
        """The codes that have a place in the order, ascending."""
        return sorted(self.labels.keys() - self.unplaced.keys())

    @property
    def lap(self) -> int:
        """The steps it takes to wrap around to the same value."""
        return self.placed[-1] - self.placed[0] + 1

    @cached_property
    def number_of_card(self) -> Numbers:
        return np.where(self.of_card < LOWEST, MISSING, self.of_card)

    @cached_property
    def can_lack(self) -> bool:
        return bool((self.of_card < LOWEST).any())

    @cached_property
    def named(self) -> Mapping[str, frozenset[int]]:
        """What each value's or group's name stands for. A family's names stand for values of its parent."""
        if self.parent:
            return {name: self.parent.groups[name] for name in self.labels.values() if self.kind == "family"}
        return {**self.groups, **{name: frozenset({value}) for value, name in self.names.items()}}

    def group_of(self, spans: tuple[tuple[int, int], ...]) -> str | None:
        """The name of the group that has just these values."""
        size = sum(high - low + 1 for low, high in spans)
        for name, members in self.groups.items():
            if len(members) == size and all(members.issuperset(range(low, high + 1)) for low, high in spans):
                return name
        return None


@lru_cache(maxsize=16)
def features_of(deck: Deck) -> tuple[Feature, ...]:
    return tuple(feature for attribute in deck.attributes for feature in _features(deck, attribute))


def attributes_of(deck: Deck) -> list[Feature]:
    return [feature for feature in features_of(deck) if feature.kind == "attribute"]


def _features(deck: Deck, attribute: Attribute) -> list[Feature]:
    name, word = attribute.name, deck.word
    code: dict[Value | None, int] = {
        value: int(value) if attribute.ordered else index for index, value in enumerate(attribute.values)
    }
    # Two apart, so that they never merge into a range.
    unplaced = {int(MISSING) + 2 * place: value for place, value in enumerate(attribute.unplaced, start=1)}
    code |= {value: its for its, value in unplaced.items()}
    labels = dict(zip(code.values(), attribute.labels, strict=True))
    of_card = np.array([code.get(card.values[name], MISSING) for card in deck.cards], dtype=np.int64)
    groups = {group.name: frozenset(code[value] for value in group.values) for group in attribute.groups}
    names = {} if attribute.ordered else dict(enumerate(map(str, attribute.values)))
    plain = Feature(name, "attribute", name, attribute.ordered, labels, of_card, groups, names, word=word)
    found = [replace(plain, numeric=attribute.numeric, unplaced=unplaced)]
    for family in dict.fromkeys(group.family for group in attribute.groups if group.family):
        members = [group.name for group in attribute.groups if group.family == family]
        member_of = np.where(of_card == MISSING, MISSING, -1)
        for index, member in enumerate(members):
            member_of[np.isin(of_card, list(groups[member]))] = index
        found.append(
            Feature(
                family, "family", name, False, dict(enumerate(members)), member_of, parent=found[0], word=word
            )
        )
    if attribute.numeric:
        parity = np.where(of_card < LOWEST, MISSING, of_card % 2)
        found.append(
            Feature(
                "parity", "parity", name, False, {0: "even", 1: "odd"}, parity, parent=found[0], word=word
            )
        )
    return found
