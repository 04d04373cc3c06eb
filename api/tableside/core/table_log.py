"""The log's data and sentences for what happens in any game, such as joining or undo.

An export has no devices, so it stores this data for the entries that are about them.
"""

from typing import Any, Self

from tableside.core import log, roster, seating
from tableside.core.history import Change, Context, LogData, by_type
from tableside.core.immutable import immutable
from tableside.core.messages import Message, Text, listed, say, say_count, sentences
from tableside.core.seating import phone_name
from tableside.core.vault import About

_MOST_NAMES = 3


@immutable
class SessionCreated(LogData):
    def sentence(self, context: Context) -> Text:
        return say("The game was set up.")


@immutable
class InvitationRenewed(LogData):
    def sentence(self, context: Context) -> Text:
        return say("The join code was renewed.")


@immutable
class GroupJoined(LogData):
    def sentence(self, context: Context) -> Text:
        return say("The game was added to a group, whose link now opens it.")


@immutable
class Rematched(LogData):
    def sentence(self, context: Context) -> Text:
        return say("The table started a rematch.")


@immutable
class Retitled(LogData):
    copied_from = log.Retitled
    title: str | None

    def sentence(self, context: Context) -> Text:
        if self.title is None:
            return say("The game's title was removed.")
        return say("The game is now called “{title}”.", title=self.title)


@immutable
class SeatsReordered(LogData):
    players: tuple[str, ...]

    @classmethod
    def of(cls, change: Change[Any]) -> Self:
        return cls(tuple(player.id for player in change.after.roster.active))

    def sentence(self, context: Context) -> Text:
        return say("The players now sit in this order: {names}.", names=_names(context, self.players))


def phone_with_players(context: Context, number: int, players: tuple[str, ...]) -> Text:
    if not 0 < len(players) <= _MOST_NAMES:
        return phone_name(number)
    return say("{phone} (with {names})", phone=phone_name(number), names=_names(context, players))


@immutable
class _AboutAPhone(LogData):
    phone: int
    seats: tuple[str, ...]

    def described(self, context: Context) -> Text:
        return phone_with_players(context, self.phone, self.seats)


def _phone(change: Change[Any], device: str) -> tuple[int, tuple[str, ...]]:
    """The device's number, and the seats that it held before."""
    before = change.seating_before
    seats = tuple(seat for seat, holder in change.holders(change.before, before).items() if holder == device)
    return {**before.devices, **change.seating.devices}[device], seats


def _opened(change: Change[Any]) -> tuple[About, ...]:
    return tuple(fact.about for fact in change.all(seating.SecretOpened))


def _what_it_opened(context: Context, opened: tuple[About, ...]) -> Text | None:
    return say("This opened {secrets}.", secrets=listed(map(context.secret_name, opened))) if opened else None


def _names(context: Context, players: tuple[str, ...]) -> Message:
    return listed(context.names[player] for player in players)


@immutable
class DeviceJoined(LogData):
    phone: int

    @classmethod
    def of(cls, change: Change[Any]) -> Self:
        return cls(_phone(change, change.first(seating.DeviceJoined).device)[0])

    def sentence(self, context: Context) -> Text:
        return say("{phone} joined.", phone=phone_name(self.phone))


@immutable
class DeviceDropped(_AboutAPhone):
    @classmethod
    def of(cls, change: Change[Any]) -> Self:
        return cls(*_phone(change, change.first(seating.DeviceDropped).device))

    def sentence(self, context: Context) -> Text:
        return say("The host dropped {phone}.", phone=self.described(context))


@immutable
class HostChanged(_AboutAPhone):
    by_key: bool

    @classmethod
    def of(cls, change: Change[Any]) -> Self:
        return cls(
            *_phone(change, change.first(seating.HostChanged).device), bool(change.all(seating.DeviceJoined))
        )

    def sentence(self, context: Context) -> Text:
        if self.by_key:
            return say("The server's owner made {phone} the host.", phone=phone_name(self.phone))
        return say("The host is now {phone}.", phone=self.described(context))


@immutable
class HostedByGroup(DeviceJoined):
    def sentence(self, context: Context) -> Text:
        return say("{phone} came in by the group's link, and is now the host.", phone=phone_name(self.phone))


@immutable
class JoinedByGroup(DeviceJoined):
    def sentence(self, context: Context) -> Text:
        return say("{phone} came in by the group's link.", phone=phone_name(self.phone))


@immutable
class SeatMoved(LogData):
    """`phone` is None if no phone holds the seats now."""

    phone: int | None
    seats: tuple[str, ...]
    players: tuple[str, ...]
    opened: tuple[About, ...] = ()

    @classmethod
    def of(cls, change: Change[Any]) -> Self:
        given, before = change.first(seating.SeatGiven), change.holders(change.before, change.seating_before)
        device = change.holders(change.after, change.seating).get(given.player)
        together = (one.player for one in change.all(seating.SeatGiven) if one.device == given.device)
        moved = tuple(player for player in dict.fromkeys(together) if before.get(player) != given.device)
        phone, seats = _phone(change, device) if device else (None, ())
        return cls(phone, seats, moved or (given.player,), _opened(change))

    def sentence(self, context: Context) -> Text:
        count, names = len(self.players), _names(context, self.players)
        if self.phone is None:
            return say_count(
                "{names}'s seat is vacant.", "The seats of {names} are vacant.", count, names=names
            )
        moved = say_count(
            "{names}'s seat moved to {phone}.",
            "The seats of {names} moved to {phone}.",
            count,
            names=names,
            phone=phone_with_players(context, self.phone, self.seats),
        )
        return sentences(moved, _what_it_opened(context, self.opened))


@immutable
class _RosterChange(LogData):
    """`effect` is what the change did to the play in hand, in the game's own data."""

    player: str
    name: str
    team: str | None
    active: bool
    effect: LogData | None

    def its_effect(self, context: Context) -> Text | None:
        return self.effect.sentence(context) if self.effect else None


@immutable
class PlayerJoined(_RosterChange):
    @classmethod
    def of(cls, change: Change[Any]) -> Self:
        new = change.first(roster.PlayerJoined).player
        return cls(new.id, new.name, new.team, new.active, None)

    def sentence(self, context: Context) -> Text:
        return sentences(say("{name} joined.", name=self.name), self.its_effect(context))


@immutable
class PlayerChanged(_RosterChange):
    old_name: str
    old_team: str | None
    was_active: bool
    opened: tuple[About, ...]

    @classmethod
    def of(cls, change: Change[Any]) -> Self:
        new = change.first(roster.PlayerChanged).player
        old = change.before.roster.get(new.id)
        return cls(
            new.id, new.name, new.team, new.active, None, old.name, old.team, old.active, _opened(change)
        )

    def sentence(self, context: Context) -> Text:
        name, said = self.name, []
        if name != self.old_name:
            said.append(say("{old_name} is now called {name}.", old_name=self.old_name, name=name))
        if self.active != self.was_active:
            said.append(
                say("{name} came back.", name=name) if self.active else say("{name} left.", name=name)
            )
        if self.team != self.old_team:
            said.append(say("{name} changed team.", name=name))
        said = said or [say("{name} stays as before.", name=name)]
        return sentences(*said, self.its_effect(context), _what_it_opened(context, self.opened))


@immutable
class _Step(LogData):
    move: int
    move_type: str
    showed_a_secret: bool

    @classmethod
    def of(cls, change: Change[Any]) -> Self:
        if change.move is None:
            raise ValueError("it names no move")
        return cls(change.move.revision, change.move.type, change.move.showed_a_secret)


@immutable
class Undo(_Step):
    def sentence(self, context: Context) -> Text:
        seen = say("What it showed has been seen.") if self.showed_a_secret else None
        return sentences(say("Took back: {move}", move=context.move), seen)


@immutable
class Redo(_Step):
    def sentence(self, context: Context) -> Text:
        return say("Brought back: {move}", move=context.move)


TABLE_LOG = by_type(
    *(SessionCreated, InvitationRenewed, DeviceJoined, DeviceDropped, HostChanged, SeatMoved),
    *(PlayerJoined, PlayerChanged, SeatsReordered, Retitled, Undo, Redo),
    *(GroupJoined, JoinedByGroup, HostedByGroup, Rematched),
)
