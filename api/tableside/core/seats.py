"""Claiming, asking for, moving and giving back a seat. None of this is a move."""

from tableside.core.errors import Forbidden
from tableside.core.hosting import must_exist
from tableside.core.messages import say
from tableside.core.seating import NOWHERE, SeatGiven, SeatRequested
from tableside.core.sides import Phones
from tableside.core.snapshot import Snapshot
from tableside.core.table import Decision


def move_seat(
    now: Snapshot,
    caller: str,
    player_id: str,
    device: str | None = None,
    keep: bool = False,
    with_team: bool = False,
) -> Decision:
    player, seating, phones = now.position.roster.get(player_id), now.seating, now.phones()
    device = caller if device is None else device
    if not _may_move(now, phones, caller, player_id, device):
        raise Forbidden("host_only", say("Only the host can move {name}'s seat now.", name=player.name))
    must_exist(now, device)
    # A seat that goes back to the first device waits there for its player, as it did at the start.
    given = SeatGiven(player_id, device, waiting=device == seating.first and not keep)
    mates = _stray_team_mates(now, phones, player_id, device) if with_team else []
    moving = [seat for seat in (player_id, *mates) if seating.holder(seat) != device]
    facts = [given] if keep or player_id in moving else []
    facts += [SeatGiven(mate, device, waiting=True) for mate in mates]
    return _moved(moving, facts)


def give_seat_back(now: Snapshot, caller: str, player_id: str, with_team: bool = False) -> Decision:
    """It goes to a team-mate, or else to the first device, or falls vacant if it opens a secret."""
    player, seating, phones = now.position.roster.get(player_id), now.seating, now.phones()
    if seating.holder(player_id) != caller:
        raise Forbidden("not_your_seat", say("{name}'s seat is not on this phone.", name=player.name))
    seats = [
        player_id,
        *(p for p in phones.team_mates(player_id) if with_team and seating.holder(p) == caller),
    ]
    homes = [device for device in phones.of_side(phones.side_of.get(player_id)) if device != caller]
    secret = any(player_id in guarded.seats for guarded in now.guarded())
    first = seating.first if seating.first == caller or not secret else NOWHERE
    device = homes[0] if homes else first if first in seating.devices else NOWHERE
    facts = [SeatGiven(seat, device, waiting=True) for seat in seats]
    return _moved([] if device == caller else seats, facts)


def ask_for_seat(now: Snapshot, caller: str, player_id: str) -> Decision:
    """A phone has one request at a time, so a new one replaces the last."""
    now.position.roster.get(player_id)
    wanted = None if now.seating.holder(player_id) == caller else player_id
    return Decision("seat_requested", facts=(SeatRequested(caller, wanted),))


def end_request(now: Snapshot, caller: str, device: str) -> Decision:
    must_exist(now, device)
    wanted = now.seating.requests.get(device)
    if caller not in (device, now.seating.host, wanted and now.seating.holder(wanted)):
        raise Forbidden("host_only", say("Only the host, or the phone that has the seat, can decline that."))
    return Decision("seat_requested", facts=(SeatRequested(device, None),) if wanted else ())


def _may_move(now: Snapshot, phones: Phones, caller: str, player: str, device: str) -> bool:
    holder = now.seating.holder(player)
    home = device in phones.of_side(phones.side_of.get(player))
    if caller == now.seating.host:
        return True
    if caller == holder:
        return device == caller or home or now.seating.requests.get(device) == player
    return caller == device and (player in now.claimable() or (home and phones.holds_rivals(holder)))


def _stray_team_mates(now: Snapshot, phones: Phones, player: str, device: str) -> list[str]:
    """Those whose seat is vacant or lies among rivals. One that its player chose to keep there stays."""
    seating = now.seating
    curing = device in phones.of_side(phones.side_of.get(player))
    return [
        mate
        for mate in phones.team_mates(player)
        if (holder := seating.holder(mate)) is None
        or (holder != device and phones.holds_rivals(holder) and (curing or seating.unclaimed(mate)))
    ]


def _moved(seats: list[str], facts: list[SeatGiven]) -> Decision:
    if not seats:
        return Decision("seat_kept", facts=tuple(facts))
    return Decision("seat_moved", facts=tuple(facts), announced=True)
