"""What a rule sees (the table and who acts) and what it answers (a decision)."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeVar

from tableside.core.deck import Deck
from tableside.core.errors import Forbidden
from tableside.core.immutable import immutable
from tableside.core.messages import Text
from tableside.core.roster import Roster
from tableside.core.vault import Vault

Play = TypeVar("Play")
Json = dict[str, Any]
SettingValue = bool | int | str
Wording = Callable[[Deck, Mapping[str, Any]], Text]
"""Puts into words what a referee gave as data, such as a hint."""


@immutable
class Setup:
    """Fixed when a session is created. Every setting is spelled out, so a new default changes no game.

    `deck` is only the first one.
    """

    game: str
    mode: str
    title: str | None
    deck: str | None
    house_rules: Mapping[str, SettingValue]


@immutable
class DeckChanged:
    """A move, in the games that list it among their events."""

    deck: str | None


@immutable
class Table(Generic[Play]):
    """`deck` is the one for the next round, and `decks` has every one that the session has used."""

    setup: Setup
    deck: Deck | None
    roster: Roster
    play: Play
    vault: Vault
    decks: Mapping[str, Deck]
    wording: Wording


@immutable
class Actor:
    """The device that asks. Ids come from here because rules have no randomness of their own."""

    seats: frozenset[str]
    new_id: Callable[[], str]

    def holds(self, seats: Iterable[str]) -> bool:
        return not self.seats.isdisjoint(seats)

    def must_hold(self, seats: Iterable[str], detail: Text, rule: str | None = None) -> None:
        if not self.holds(seats):
            raise Forbidden("not_your_seat", detail, rule)


@immutable
class Right:
    """What it took to make a move, beyond a place at the table, and so what it takes to undo it."""

    host: bool = False
    seats: tuple[str, ...] | None = None


ANYONE = Right()


@immutable
class Decision:
    """One write. It is a move if it has `events`, which undo takes back; `facts` stay for good.

    The log lists it if the game has log data for its `type`.
    `reply` answers the caller in place of the Session.
    """

    type: str
    events: tuple[object, ...] = ()
    facts: tuple[object, ...] = ()
    right: Right = ANYONE
    announced: bool = False
    ends_redo: bool = False
    reply: Json | None = None
