"""What each game adds to the schemas that all games share."""

from collections.abc import Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from marshmallow import Schema


@dataclass(frozen=True)
class GameContract:
    id: str
    modes: Sequence[str]
    prompts: Sequence[str]
    action_kinds: Sequence[str]
    log: Mapping[str, type[Schema]]
    """The `data` of each type of log item."""
    teams: Sequence[str] = ()
    members: Mapping[type[Schema], type[Schema]] = field(default_factory=dict)
    """The fields that it adds to a shared schema, such as Session or HouseRules."""
    codes: Mapping[int, Mapping[str, str]] = field(default_factory=dict)
    """Its own error codes with their meanings, by status."""
    refusals: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By operationId, the codes that its rules add to a shared route."""
    new_deck: type[Schema] | None = None
    """Its body for `createDeck`, which has a `game` field. None if it has only built-in decks."""
    components: Mapping[str, dict[str, Any]] = field(default_factory=dict)
    """Schemas that are written as JSON Schema, by name."""


class Contract:
    """The games of one server, taken together."""

    def __init__(self, games: Sequence[GameContract]) -> None:
        self.games = games
        self._members: dict[type[Schema], list[Schema]] = {}
        for game in games:
            for shared, added in game.members.items():
                self._members.setdefault(shared, []).append(added())

    def members(self, shared: type[Schema]) -> list[Schema]:
        return self._members.get(shared, [])

    def null_members(self, shared: type[Schema]) -> dict[str, None]:
        """A member that is always there is null in every other game."""
        added = (item for schema in self.members(shared) for item in schema.fields.items())
        return {name: None for name, member in added if member.required}


CURRENT_CONTRACT: ContextVar[Contract] = ContextVar("contract")
"""The contract of the server that is answering this request."""
