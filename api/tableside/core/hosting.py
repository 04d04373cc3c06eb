"""Who may join, drop a device or host. None of this is a move, and the table is told of all of it."""

from tableside.core.errors import Conflict, Forbidden, NotFound
from tableside.core.log import Retitled
from tableside.core.messages import say
from tableside.core.seating import DeviceDropped, DeviceJoined, HostChanged, InvitationIssued
from tableside.core.snapshot import Snapshot
from tableside.core.table import Decision


def join(now: Snapshot, device: str, most_devices: int, *, as_host: bool, by_group: bool = False) -> Decision:
    # The owner gets in even at the limit, since only a host can make room.
    if len(now.seating.devices) >= most_devices and not as_host:
        raise Conflict(
            "limit_reached",
            say("A game takes at most {most} devices. The host can drop one.", most=most_devices),
        )
    joined = DeviceJoined(device)
    if as_host:
        type = "hosted_by_group" if by_group else "host_changed"
        return Decision(type, facts=(joined, HostChanged(device)), announced=True)
    return Decision("joined_by_group" if by_group else "device_joined", facts=(joined,), announced=by_group)


def drop_device(now: Snapshot, device: str) -> Decision:
    """Its seats fall vacant rather than to the host, since hosting alone opens no secret."""
    must_exist(now, device)
    if device == now.seating.host:
        raise Conflict("host_cannot_leave", say("Hand over the hosting before dropping this device."))
    return Decision("device_dropped", facts=(DeviceDropped(device),), announced=True)


def change_host(now: Snapshot, caller: str, host_away: bool, device: str | None = None) -> Decision:
    device = caller if device is None else device
    if caller != now.seating.host:
        if device != caller:
            raise Forbidden("host_only", say("Only the host can hand the hosting to another device."))
        if not host_away:
            raise Forbidden(
                "host_present", say("You can take over once the host has been away for two minutes.")
            )
    must_exist(now, device)
    if device == now.seating.host:
        return Decision("host_kept")
    return Decision("host_changed", facts=(HostChanged(device),), announced=True)


def renew_invitation(invitation: InvitationIssued) -> Decision:
    return Decision("invitation_renewed", facts=(invitation,))


def must_exist(now: Snapshot, device: str) -> None:
    if device not in now.seating.devices:
        raise NotFound("device_not_found", say("No such device is at this table."))


def retitle(now: Snapshot, title: str | None) -> Decision:
    title = (title or "").strip() or None
    return (
        Decision("title_kept") if title == now.setup.title else Decision("retitled", facts=(Retitled(title),))
    )
