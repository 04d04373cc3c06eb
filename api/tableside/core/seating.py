"""The devices at a table: which one hosts, and which has claimed each seat. Undo changes none of it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field, replace
from functools import lru_cache

from tableside.core.immutable import immutable
from tableside.core.messages import Message, say
from tableside.core.vault import About

NOWHERE = ""
"""In place of a device: the seat is vacant."""


@immutable
class DeviceJoined:
    device: str


@immutable
class DeviceDropped:
    device: str


@immutable
class HostChanged:
    """`taken`: the device took over from a host that was away."""

    device: str
    taken: bool = False


@immutable
class SeatGiven:
    """The device claims the seat. With `waiting` nobody does, and it is vacant or on the first device."""

    player: str
    device: str
    waiting: bool = False


@immutable
class SeatRequested:
    """With no player, the device takes its request back."""

    device: str
    player: str | None
    declined: bool = False


@immutable
class SecretOpened:
    """Someone agreed that this device may read a secret that it could not read before."""

    device: str
    about: About


@immutable
class InvitationIssued:
    join_code: str
    watch_key: str


SeatingFact = (
    DeviceJoined | DeviceDropped | HostChanged | SeatGiven | SeatRequested | SecretOpened | InvitationIssued
)


@immutable
class Seating:
    first: str = ""
    host: str = ""
    hosting_taken: bool = False
    """The host took over, or got the hosting from one that did. Such a host cannot delete the game."""
    devices: Mapping[str, int] = field(default_factory=dict)
    """By device, the number in its name, as in "Phone 2"."""
    joined: int = 0
    claims: Mapping[str, str] = field(default_factory=dict)
    """By player. A claim outlasts a dropped device, so that its secrets do not fall to the first one."""
    requests: Mapping[str, SeatRequested] = field(default_factory=dict)
    """By device, its latest request for a seat."""
    invitation: InvitationIssued = field(default_factory=lambda: InvitationIssued("", ""))

    def claimant(self, player: str) -> str | None:
        device = self.claims.get(player)
        return device if device in self.devices else None

    def holders(self, players: Iterable[str], sides: Iterable[Sequence[str]]) -> dict[str, str]:
        """By player, the device that acts for them: the claimant, or the first if their side has no claim."""
        spoken_for = {one for side in sides if not self.claims.keys().isdisjoint(side) for one in side}
        held = {one: self.claims.get(one, NOWHERE if one in spoken_for else self.first) for one in players}
        return {player: device for player, device in held.items() if device in self.devices}

    def has_asked(self, device: str, player: str) -> bool:
        return self.requests.get(device) == SeatRequested(device, player)

    def device_name(self, device: str) -> Message:
        return phone_name(self.devices[device])

    def evolve(self, fact: SeatingFact) -> "Seating":
        match fact:
            case DeviceJoined(device):
                return replace(
                    self,
                    first=self.first or device,
                    host=self.host or device,
                    devices={**self.devices, device: self.joined + 1},
                    joined=self.joined + 1,
                )
            case DeviceDropped(device):
                devices = {d: n for d, n in self.devices.items() if d != device}
                return replace(self.evolve(SeatRequested(device, None)), devices=devices)
            case HostChanged(device, taken):
                return replace(self, host=device, hosting_taken=taken and device != self.first)
            case SeatGiven(player, device, waiting):
                claims = {**self.claims, player: NOWHERE if waiting else device}
                if waiting and device == self.first:
                    del claims[player]
                return replace(self if waiting else self.evolve(SeatRequested(device, None)), claims=claims)
            case SeatRequested(device, player):
                others = {d: request for d, request in self.requests.items() if d != device}
                return replace(self, requests=others | ({device: fact} if player else {}))
            case SecretOpened():
                return self
            case InvitationIssued():
                return replace(self, invitation=fact)


@lru_cache(256)
def phone_name(number: int) -> Message:
    return say("Phone {number}", number=number)
