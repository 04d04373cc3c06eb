"""A deck as data: attributes, and one entry for each physical card."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

from tableside.core.errors import NotFound
from tableside.core.messages import Message, Said, Text, say

Value = str | int
DEFAULT_NAME = "Custom deck"


@dataclass(frozen=True)
class Group:
    """A name for some values, such as red. Groups of one `family`, such as colour, split the deck."""

    name: str
    values: tuple[Value, ...]
    family: str | None = None


@dataclass(frozen=True)
class Attribute:
    """One way in which cards differ. `labels` says how each value is printed.

    An `ordered` attribute holds whole numbers, ascending. With `words_only` they are just the places of words
    such as small, medium and large, which are higher or lower but never even, prime or summed. The `unplaced`
    values, such as a joker among the ranks, come last. A rule can name them, but they are outside the order.
    """

    name: str
    values: tuple[Value, ...]
    labels: tuple[str, ...]
    ordered: bool
    groups: tuple[Group, ...] = ()
    words_only: bool = False
    unplaced: tuple[Value, ...] = ()

    @property
    def numeric(self) -> bool:
        return self.ordered and not self.words_only

    @property
    def placed(self) -> tuple[Value, ...]:
        return self.values[: len(self.values) - len(self.unplaced)]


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

    @property
    def title(self) -> Text:
        return say("Custom deck") if self.name == DEFAULT_NAME else self.word(self.name)

    def word(self, word: str) -> Text:
        """A name or a label of this deck, for a player to read. A table's own words are not translated."""
        return word

    def card_name(self, card: Card) -> Text:
        return " ".join(self._labels(card).values()) or card.id

    def _labels(self, card: Card) -> dict[str, str]:
        values = ((one, card.values[one.name]) for one in self.attributes)
        return {one.name: one.labels[one.values.index(value)] for one, value in values if value is not None}

    def card(self, card_id: str) -> Card:
        if card_id not in self.by_id:
            raise NotFound(
                "card_not_found",
                say("The deck “{name}” has no card “{card_id}”.", name=self.title, card_id=card_id),
            )
        return self.by_id[card_id]


@dataclass(frozen=True, eq=False)
class BuiltInDeck(Deck):
    """Its `words` are translated. `naming` takes a card's labels, by attribute."""

    words: Mapping[str, Message]
    naming: Callable[..., Message] | None = None

    def word(self, word: str) -> Text:
        return self.words.get(word, word)

    def card_name(self, card: Card) -> Text:
        if self.naming is None:
            return super().card_name(card)
        return self.naming(**{name: self.word(label) for name, label in self._labels(card).items()})


def by_english(*words: Said) -> dict[str, Message]:
    return {word.text: word for word in words}
