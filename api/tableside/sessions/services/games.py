"""Looks up the games that this server has, with their built-in decks and their routes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from tableside.core.deck import Deck
from tableside.core.errors import NotFound
from tableside.core.game import Game
from tableside.core.messages import listed, say


class Address(NamedTuple):
    method: str
    path: str
    """With a {name} for each parameter."""


@dataclass(frozen=True)
class Games:
    rules: Mapping[str, Game[Any]]
    decks: Mapping[str, Deck]
    """The built-in ones."""
    addresses: Mapping[str, Address]
    """By operationId, so that a game's offers can become requests."""
    null_members: Mapping[str, None]
    """Every Session has each game's members. Those of the other games are null."""

    def named(self, name: str) -> Game[Any]:
        if name not in self.rules:
            raise NotFound("game_not_found", say("The games are {games}.", games=listed(self.rules)))
        return self.rules[name]
