"""The things about a card that a rule can mention, as one whole number for each card."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from tableside.core.deck import Attribute, Deck, Value

Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Feature:
    """An attribute, a family of its groups such as colour, or its parity."""

    name: str
    kind: Literal["attribute", "family", "parity"]
    source: str
    ordered: bool = field(compare=False)
    labels: Mapping[int, str] = field(compare=False, repr=False)
    of_card: Numbers = field(compare=False, repr=False)
    groups: Mapping[str, frozenset[int]] = field(compare=False, repr=False, default_factory=dict)
    names: Mapping[int, str] = field(compare=False, repr=False, default_factory=dict)  # If not ordered.
    parent: "Feature | None" = field(compare=False, repr=False, default=None)

    @property
    def lap(self) -> int:
        """The steps it takes to wrap around to the same value."""
        return max(self.labels) - min(self.labels) + 1


@lru_cache(maxsize=16)
def features_of(deck: Deck) -> tuple[Feature, ...]:
    return tuple(feature for attribute in deck.attributes for feature in _features(deck, attribute))


def attributes_of(deck: Deck) -> list[Feature]:
    return [feature for feature in features_of(deck) if feature.kind == "attribute"]


def _features(deck: Deck, attribute: Attribute) -> list[Feature]:
    name = attribute.name
    code: dict[Value | None, int] = {
        value: int(value) if attribute.ordered else index for index, value in enumerate(attribute.values)
    }
    labels = dict(zip(code.values(), attribute.labels, strict=True))
    absent = min(labels, default=0) - 1
    of_card = np.array([code.get(card.values[name], absent) for card in deck.cards], dtype=np.int64)
    groups = {group.name: frozenset(code[value] for value in group.values) for group in attribute.groups}
    names = {} if attribute.ordered else dict(enumerate(map(str, attribute.values)))
    found = [Feature(name, "attribute", name, attribute.ordered, labels, of_card, groups, names)]
    for family in dict.fromkeys(group.family for group in attribute.groups if group.family):
        members = [group.name for group in attribute.groups if group.family == family]
        member_of = np.full(len(of_card), -1, dtype=np.int64)
        for index, member in enumerate(members):
            member_of[np.isin(of_card, list(groups[member]))] = index
        found.append(
            Feature(family, "family", name, False, dict(enumerate(members)), member_of, parent=found[0])
        )
    if attribute.ordered:
        found.append(
            Feature("parity", "parity", name, False, {0: "even", 1: "odd"}, of_card % 2, parent=found[0])
        )
    return found
