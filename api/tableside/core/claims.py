"""Claiming a seat, asking for one and giving one back. Nothing else moves a claim, not even undo."""

from tableside.core.consent import with_consent
from tableside.core.errors import Conflict, Forbidden
from tableside.core.hosting import must_exist
from tableside.core.messages import Message, say
from tableside.core.seating import SeatGiven, SeatRequested
from tableside.core.snapshot import Snapshot
from tableside.core.table import Decision


def move_seat(
    now: Snapshot,
    caller: str,
    player_id: str,
    device: str | None = None,
    keep: bool = True,
    open_secrets: bool = True,
) -> Decision:
    player, seating = now.position.roster.get(player_id), now.seating
    device = caller if device is None else device
    answers_a_request = seating.has_asked(device, player_id) and caller in approvers(now, player_id)
    takes_it = device == caller and _may_take(now, caller, player_id)
    if not (caller == seating.host or answers_a_request or takes_it):
        raise Forbidden("host_only", say("{name}'s seat has to be asked for now.", name=player.name))
    must_exist(now, device)
    given = SeatGiven(player_id, device, waiting=device == seating.first and not keep)
    moves = now.holders.get(player_id) != device
    decision = Decision("seat_moved" if moves else "seat_kept", facts=(given,), announced=moves)
    decision = with_consent(now, decision, device, open_secrets)
    if not open_secrets and (warning := rival_warning(now, device, player_id)):
        raise Conflict("opens_a_secret", warning)
    return decision


def give_seat_back(now: Snapshot, caller: str, player_id: str) -> Decision:
    player, first = now.position.roster.get(player_id), now.seating.first
    if now.holders.get(player_id) != caller:
        raise Forbidden("not_your_seat", say("{name}'s seat is not on this phone.", name=player.name))
    given = SeatGiven(player_id, first, waiting=True)
    moves = caller != first
    return Decision("seat_moved" if moves else "seat_kept", facts=(given,), announced=moves)


def ask_for_seat(now: Snapshot, caller: str, player_id: str) -> Decision:
    """A phone has one request at a time, so a new one replaces the last."""
    now.position.roster.get(player_id)
    wanted = None if now.holders.get(player_id) == caller else player_id
    return Decision("seat_requested", facts=(SeatRequested(caller, wanted),))


def end_request(now: Snapshot, caller: str, device: str) -> Decision:
    """The phone that asked takes its request back. Anyone else declines it, and that phone is shown so."""
    must_exist(now, device)
    request = now.seating.requests.get(device)
    player = request.player if request else None
    if caller not in (device, now.seating.host, *(approvers(now, player) if player else ())):
        raise Forbidden("host_only", say("Only the host, or a phone of that side, can decline that."))
    ended = SeatRequested(device, None) if caller == device else SeatRequested(device, player, declined=True)
    return Decision("seat_requested", facts=(ended,) if request else ())


def approvers(now: Snapshot, player: str) -> list[str]:
    """The devices that can agree to a request for this seat: the host, and those of the seat's side."""
    mates = frozenset(now.holders[mate] for mate in _side_of(now, player) if mate in now.holders)
    # If the seat opens secrets, only those who can already read them all have a say.
    secrets = [secret.readers for secret in now.secrets.values() if player in secret.seats]
    host, keepers = now.seating.host, secrets or [mates]
    return [
        device for device in now.seating.devices if device == host or all(device in one for one in keepers)
    ]


def claimable(now: Snapshot) -> set[str]:
    """The seats that a new phone may take without asking: they have no claimant, and open no secret."""
    free = {player.id for player in now.position.roster.active if not now.seating.claimant(player.id)}
    return free.difference(*(secret.seats for secret in now.secrets.values()))


def rival_warning(now: Snapshot, device: str, player: str) -> Message | None:
    """A rival's phone needs a yes even before the side has a secret, since it would read all that follow."""
    sides = now.game.sides(now.table)
    claimants = {side: {now.seating.claimant(one) for one in side.players} - {None} for side in sides}
    own = next((side for side in sides if player in side.players), None)
    if not (own and claimants[own]) or device in claimants[own]:
        return None
    if not any(device in devices for devices in claimants.values()):
        return None
    return say(
        "{phone} would have seats of both teams, and could read all that {team} writes.",
        phone=now.seating.device_name(device),
        team=own.name,
    )


def _may_take(now: Snapshot, device: str, player: str) -> bool:
    if claimant := now.seating.claimant(player):
        return claimant == device
    opens = any(player in secret.seats and device not in secret.readers for secret in now.secrets.values())
    return now.position.roster.get(player).active and not (opens or rival_warning(now, device, player))


def _side_of(now: Snapshot, player: str) -> tuple[str, ...]:
    return next((side.players for side in now.game.sides(now.table) if player in side.players), (player,))
