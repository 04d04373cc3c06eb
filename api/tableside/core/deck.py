"""A deck as data: attributes, and one entry for each physical card."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from tableside.core.errors import NotFound
from tableside.core.messages import say

Value = str | int


@dataclass(frozen=True)
class Group:
    """A name for some values, such as red. Groups of one `family`, such as colour, split the deck."""

    name: str
    values: tuple[Value, ...]
    family: str | None = None


@dataclass(frozen=True)
class Attribute:
    """`labels` says how each value is printed. An `ordered` attribute holds whole numbers, ascending."""

    name: str
    values: tuple[Value, ...]
    labels: tuple[str, ...]
    ordered: bool
    groups: tuple[Group, ...] = ()


@dataclass(frozen=True)
class Card:
    """Copies share their values and differ in id. A card that lacks a value, such as a joker, has None."""

    id: str
    values: Mapping[str, Value | None]


@dataclass(frozen=True, eq=False)
class Deck:
    """Decks never change, and hash by identity so that work on one can be cached."""

    id: str
    name: str
    game: str
    attributes: tuple[Attribute, ...]
    cards: tuple[Card, ...]

    @cached_property
    def by_id(self) -> Mapping[str, Card]:
        return {card.id: card for card in self.cards}

    def card(self, card_id: str) -> Card:
        if card_id not in self.by_id:
            raise NotFound(
                "card_not_found",
                say("The deck “{name}” has no card “{card_id}”.", name=self.name, card_id=card_id),
            )
        return self.by_id[card_id]
