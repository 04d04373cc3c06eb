"""The built-in decks, and the ones that tables describe."""

from collections.abc import Mapping
from functools import lru_cache
from weakref import WeakKeyDictionary

import msgspec

from tableside import limits
from tableside.core.deck import Deck
from tableside.core.errors import NotFound, bad_field
from tableside.core.messages import say
from tableside.sessions.exports.session_file import describe_deck
from tableside.sessions.services.keys import Repeatable
from tableside.storage.connection import Taken
from tableside.storage.store import Store

_DECKS_KEPT = 32


class Decks:
    def __init__(self, store: Store, built_in: Mapping[str, Deck]) -> None:
        self._built_in = built_in
        self._store = store
        self._stored = lru_cache(_DECKS_KEPT)(self._load)
        self._sizes: WeakKeyDictionary[Deck, int] = WeakKeyDictionary()

    def get(self, id: str) -> Deck:
        return self._built_in.get(id) or self._stored(id)

    def size(self, deck: Deck) -> int:
        """As it is stored. A built-in deck is in memory anyway, and counts as nothing."""
        return self._sizes.get(deck, 0)

    def is_built_in(self, id: str) -> bool:
        return id in self._built_in

    def for_game(self, id: str, game: str) -> Deck:
        deck = self.get(id)
        if deck.game != game:
            raise bad_field("deck", say("The deck “{deck}” belongs to another game.", deck=deck.title))
        return deck

    def add(self, deck: Deck, repeatable: Repeatable | None) -> None:
        """A deck's id comes from its content, so adding one again changes nothing."""
        text = deck_text(deck)
        if len(text.encode()) > limits.DECK_BYTES:
            too_large = say(
                "A deck can take at most {most} kB. Shorten its names and values.",
                most=limits.DECK_BYTES // 1000,
            )
            raise bad_field("attributes", too_large)
        try:
            self._store.add_deck(deck.id, text, repeatable)
        except Taken:
            if repeatable and (first := self._store.receipt(repeatable.key)):
                repeatable.must_match(first[0])

    def stored(self, skip: int, limit: int) -> list[Deck]:
        return [self._load(id) for id in self._store.deck_ids(skip, limit)]

    def _load(self, id: str) -> Deck:
        body = self._store.deck(id)
        if body is None:
            raise NotFound("deck_not_found", say("There is no such deck on this server."))
        deck = msgspec.json.decode(body, type=Deck)
        self._sizes[deck] = len(body.encode())
        return deck


def deck_text(deck: Deck) -> str:
    return msgspec.json.encode(describe_deck(deck)).decode()
