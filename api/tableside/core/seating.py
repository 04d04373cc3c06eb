"""Which device hosts, and which holds each player's seat. Undo does not reach this."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from tableside.core.messages import Message, say

NOWHERE = ""
"""In place of a device: the seat is vacant."""


@dataclass(frozen=True, slots=True)
class DeviceJoined:
    device: str


@dataclass(frozen=True, slots=True)
class DeviceDropped:
    device: str


@dataclass(frozen=True, slots=True)
class HostChanged:
    device: str


@dataclass(frozen=True, slots=True)
class SeatGiven:
    """`waiting`: the device only minds the seat until its player joins."""

    player: str
    device: str
    waiting: bool = False


@dataclass(frozen=True, slots=True)
class SeatRequested:
    """None takes the device's request back."""

    device: str
    player: str | None


@dataclass(frozen=True, slots=True)
class InvitationIssued:
    join_code: str
    watch_key: str


SeatingFact = DeviceJoined | DeviceDropped | HostChanged | SeatGiven | SeatRequested | InvitationIssued


@dataclass(frozen=True, slots=True)
class Seating:
    """A seat that was never given is on the first device."""

    first: str = ""
    host: str = ""
    devices: Mapping[str, int] = field(default_factory=dict)
    joined: int = 0
    seats: Mapping[str, SeatGiven] = field(default_factory=dict)
    requests: Mapping[str, str] = field(default_factory=dict)
    """The seat that each device has asked for."""
    invitation: InvitationIssued = field(default_factory=lambda: InvitationIssued("", ""))

    def holder(self, player: str) -> str | None:
        device = self.seats[player].device if player in self.seats else self.first
        return device if device in self.devices else None

    def unclaimed(self, player: str) -> bool:
        waiting = player not in self.seats or self.seats[player].waiting
        return waiting and self.holder(player) is not None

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
            case HostChanged(device):
                return replace(self, host=device)
            case SeatGiven():
                requests = {d: p for d, p in self.requests.items() if (d, p) != (fact.device, fact.player)}
                return replace(self, seats={**self.seats, fact.player: fact}, requests=requests)
            case SeatRequested(device, player):
                others = {d: p for d, p in self.requests.items() if d != device}
                return replace(self, requests=others | ({device: player} if player else {}))
            case InvitationIssued():
                return replace(self, invitation=fact)


@lru_cache(256)
def phone_name(number: int | None) -> Message:
    return say("Phone {number}", number=number) if number else say("A phone")
