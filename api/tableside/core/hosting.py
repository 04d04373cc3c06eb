"""Letting a device in, dropping one, and changing the host or the title. Undo takes none of this back."""

from tableside.core.errors import Conflict, Forbidden, NotFound, limit_reached
from tableside.core.history import items_after
from tableside.core.log import Retitled
from tableside.core.messages import say
from tableside.core.seating import DeviceDropped, DeviceJoined, HostChanged
from tableside.core.snapshot import Snapshot
from tableside.core.table import Decision


def join(
    now: Snapshot, device: str, most_devices: int, *, as_host: bool, by_group: bool, taken: bool
) -> Decision:
    # The owner gets in even at the limit, since only a host can make room.
    if len(now.seating.devices) >= most_devices and not as_host:
        raise limit_reached(
            say("A game takes at most {most} devices. The host can drop one.", most=most_devices)
        )
    joined = DeviceJoined(device)
    if as_host:
        type = "hosted_by_group" if by_group else "host_changed"
        return Decision(type, facts=(joined, HostChanged(device, taken)), announced=True)
    return Decision("joined_by_group" if by_group else "device_joined", facts=(joined,), announced=by_group)


def drop_device(now: Snapshot, device: str) -> Decision:
    """Its seats fall vacant rather than to the host, since hosting alone opens no secret."""
    must_exist(now, device)
    if device == now.seating.host:
        raise Conflict("host_cannot_leave", say("Hand over the hosting before dropping this device."))
    return Decision("device_dropped", facts=(DeviceDropped(device),), announced=True)


def change_host(
    now: Snapshot, caller: str, device: str | None = None, *, host_away: bool, players_away: bool
) -> Decision:
    """A phone with no seat may take over only when nobody is left who could give it one."""
    device, taken = caller if device is None else device, caller != now.seating.host
    if taken and device != caller:
        raise Forbidden("host_only", say("Only the host can hand the hosting to another device."))
    if taken and not host_away:
        raise Forbidden("host_present", say("You can take over once the host has been away for two minutes."))
    if taken and not (players_away or now.seats_of(caller)):
        raise Forbidden(
            "not_allowed",
            say("A phone with a seat is still here. It can take over as host, and give you a seat."),
        )
    must_exist(now, device)
    if device == now.seating.host:
        return Decision("host_kept")
    changed = HostChanged(device, taken or now.seating.hosting_taken)
    return Decision("host_changed", facts=(changed,), announced=True)


def must_be_able_to_delete(now: Snapshot) -> None:
    """Anyone with the join code can take over a game that is put away, and must not be able to delete it."""
    if now.seating.hosting_taken:
        raise Forbidden(
            "not_allowed",
            say("A host that took over cannot delete the game. The first phone or the server's owner can."),
        )


def must_be_able_to_give_away(now: Snapshot) -> None:
    """A group's organiser can delete its games, and anyone can make a group."""
    if now.seating.hosting_taken:
        raise Forbidden(
            "not_allowed",
            say(
                "A host that took over cannot add the game to a group. Export it, and add the imported copy."
            ),
        )


def moved_on_to(now: Snapshot) -> str | None:
    """The rematch that this game's code leads to. None if the table has come back to play on or to invite."""
    since = 0 if now.gathering.rematch and now.game.scores(now.table)["final"] else now.last_move
    types = (item.type for item in items_after(now.latest_item, since))
    latest = next((type for type in types if type in ("rematched", "invitation_renewed")), None)
    return now.gathering.rematch if latest == "rematched" else None


def must_exist(now: Snapshot, device: str) -> None:
    if device not in now.seating.devices:
        raise NotFound("device_not_found", say("No such device is at this table."))


def retitle(now: Snapshot, title: str | None) -> Decision:
    title = (title or "").strip() or None
    return (
        Decision("title_kept") if title == now.setup.title else Decision("retitled", facts=(Retitled(title),))
    )
