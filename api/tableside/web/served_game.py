"""Everything that a game brings to the server."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tableside.core.deck import Deck
from tableside.core.game import Game
from tableside.web.routing import Blueprint
from tableside_schemas.contract import GameContract


@dataclass(frozen=True)
class ServedGame:
    rules: Game[Any]
    contract: GameContract
    blueprints: Sequence[Blueprint]
    decks: Sequence[Deck] = ()
