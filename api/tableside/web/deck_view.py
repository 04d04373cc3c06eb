"""A deck in the reader's language. Ids, values and the names that formulas use never change."""

from dataclasses import asdict

from tableside.core.deck import Attribute, BuiltInDeck, Card, Deck, Group
from tableside.core.messages import Text
from tableside.core.table import Json
from tableside.translation import ENGLISH, Language


def deck_view(deck: Deck, language: Language) -> Json:
    """A label is given only where a translation differs from the English."""

    def label(words: Text, key: str = "label") -> Json:
        translated = language.sentence(words)
        return {} if translated == ENGLISH.sentence(words) else {key: translated}

    def group(one: Group) -> Json:
        return asdict(one) | label(deck.word(one.name)) | label(deck.word(one.family or ""), "family_label")

    def attribute(one: Attribute) -> Json:
        worded = {"labels": list(map(deck.word, one.labels)), "groups": list(map(group, one.groups))}
        return vars(one) | worded | label(deck.word(one.name))

    def card(one: Card) -> Json:
        return vars(one) | label(deck.card_name(one))

    return {
        "id": deck.id,
        "name": deck.title,
        "game": deck.game,
        "attributes": list(map(attribute, deck.attributes)),
        "cards": list(map(card, deck.cards)) if isinstance(deck, BuiltInDeck) else deck.cards,
    }
