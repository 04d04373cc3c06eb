"""Log entries as JSON, for the database and for exports."""

from functools import cache
from typing import Any

import msgspec

from tableside.core.game import Game
from tableside.core.log import (
    GATHERING_FACTS,
    PUBLIC_FACTS,
    ROSTER_EVENTS,
    SEATING_FACTS,
    SECRET_FACTS,
    Entry,
    Receipt,
)
from tableside.core.table import ANYONE, Json, Right

_EVERY_GAME = (*ROSTER_EVENTS, *PUBLIC_FACTS, *SECRET_FACTS, *SEATING_FACTS, *GATHERING_FACTS)


class _Stored(msgspec.Struct, omit_defaults=True):
    """Each event and fact is a pair: its class's name, and its fields."""

    revision: int
    at: str
    type: str
    events: list[tuple[str, Any]] = []
    facts: list[tuple[str, Any]] = []
    right: Right | None = None
    announced: bool = False
    ends_redo: bool = False
    receipt: Receipt | None = None
    data: Any = None


_DECODER = msgspec.json.Decoder(_Stored)


def entry_text(entry: Entry) -> str:
    return msgspec.json.encode(_stored(entry)).decode()


def entry_json(entry: Entry) -> Json:
    written: Json = msgspec.json.decode(entry_text(entry))
    return written


def read_entry(source: str | Json, game: Game[Any] | None = None) -> Entry:
    """Raises ValueError, with the cause, for anything but a well-typed entry."""
    stored = _DECODER.decode(source) if isinstance(source, str) else msgspec.convert(source, _Stored)
    kinds = _kinds(game.events if game else ())
    data_kind = game and game.log_data(stored.type)

    def typed(pairs: list[tuple[str, Any]]) -> tuple[object, ...]:
        for name, _ in pairs:
            if name not in kinds:
                raise ValueError(f"“{name}” is not something that happens in this game")
        return tuple(msgspec.convert(fields, kinds[name]) for name, fields in pairs)

    return Entry(
        stored.revision,
        stored.at,
        stored.type,
        typed(stored.events),
        typed(stored.facts),
        stored.right or ANYONE,
        stored.announced,
        stored.ends_redo,
        stored.receipt,
        msgspec.convert(stored.data, data_kind) if data_kind and stored.data is not None else None,
    )


@cache
def _kinds(game_events: tuple[type, ...]) -> dict[str, type]:
    return {kind.__name__: kind for kind in (*_EVERY_GAME, *game_events)}


def _stored(entry: Entry) -> _Stored:
    return _Stored(
        entry.revision,
        entry.at,
        entry.type,
        [(type(event).__name__, event) for event in entry.events],
        [(type(fact).__name__, fact) for fact in entry.facts],
        None if entry.right == ANYONE else entry.right,
        entry.announced,
        entry.ends_redo,
        entry.receipt,
        entry.data,
    )
