"""The routes for joining, seats, devices and hosting."""

from collections.abc import Sequence
from typing import Any

from flask import Response

from tableside.core import claims, hosting
from tableside.core.snapshot import Snapshot
from tableside.core.table import Actor, Decision, Json
from tableside.sessions.services import keys
from tableside.sessions.services.access import Access
from tableside.sessions.services.writes import Written
from tableside.web.call import Call
from tableside.web.links import for_phones
from tableside.web.paging import page
from tableside.web.routing import SESSION, Blueprint, access, reads_headers, refusals
from tableside_schemas import devices as schemas
from tableside_schemas.sessions import Session

blueprint = Blueprint(
    "devices",
    "Each phone is a device with its own token. A seat is a player's place.",
    path_parameters={
        "player_id": {"description": "An `id` from the Session's `players`."},
        "device_id": {"description": "An `id` from `listDevices`."},
    },
)


@blueprint.post("/joins", endpoint="joinSession")
@access(Access.OPEN)
@refusals("unknown_code", "not_allowed", "limit_reached")
@reads_headers("RandomIdempotencyKey")
@blueprint.arguments(schemas.Join)
@blueprint.response(201, schemas.Joined)
def join_session(call: Call, code: str, tokens: Sequence[str] = ()) -> Response:
    """Join a session by its code

    The new device has no seat until it claims one. After a rematch, the code leads to the new session.
    Wrong codes are rate-limited.
    """
    with call.services.wrong_codes.counting_misses(call.address):
        admitted = call.services.admissions.join(code, tokens, call.open_repeatable())
    return call.admitted(admitted, hosting=False)


@blueprint.post("/watches", endpoint="watchSession")
@access(Access.OPEN)
@refusals("unknown_code")
@blueprint.arguments(schemas.Watch)
@blueprint.response(200, schemas.Watching)
def watch_session(call: Call, code: str) -> Json:
    """Get a session's watch key by its TV code

    No device joins. Wrong codes count toward the same limit as wrong join codes.
    """
    with call.services.wrong_codes.counting_misses(call.address):
        id, watch_key = call.services.watch_codes.open(code)
    return {"session": id, "watch_key": watch_key}


@blueprint.put(f"{SESSION}/players/<player_id>/device", endpoint="moveSeat")
@access(Access.DEVICE)
@refusals("opens_a_secret")
@blueprint.arguments(schemas.SeatChange)
@blueprint.response(200, Session)
def move_seat(call: Call, player_id: str, **seat: Any) -> Written:
    """Claim a seat, or move one

    Any device may claim a seat that is `claimable`. One of a request's `approvers` may give the seat to the
    device that asked. Every other transfer is the host's. If a secret opens, the table is told which.
    """
    return call.write(lambda now, _: claims.move_seat(now, call.device, player_id, **seat))


@blueprint.delete(f"{SESSION}/players/<player_id>/device", endpoint="giveSeatBack")
@access(Access.DEVICE)
@blueprint.response(200, Session)
def give_seat_back(call: Call, player_id: str) -> Written:
    """Give back a seat that this device holds

    A side that is left with no claim goes back to the first device. If that would open a secret, its seats
    fall vacant.
    """
    return call.write(lambda now, _: claims.give_seat_back(now, call.device, player_id))


@blueprint.post(f"{SESSION}/seat-requests", endpoint="askForSeat")
@access(Access.DEVICE)
@blueprint.arguments(schemas.NewSeatRequest)
@blueprint.response(200, Session)
def ask_for_seat(call: Call, player: str) -> Written:
    """Ask for a seat that cannot be claimed

    One of the request's `approvers` agrees with `moveSeat`.
    """
    return call.write(lambda now, _: claims.ask_for_seat(now, call.device, player))


@blueprint.delete(f"{SESSION}/seat-requests/<device_id>", endpoint="endSeatRequest")
@access(Access.DEVICE)
@blueprint.response(200, Session)
def end_seat_request(call: Call, device_id: str) -> Written:
    """Take back a request for a seat, or decline it"""
    return call.write(lambda now, _: claims.end_request(now, call.device, device_id))


@blueprint.get(f"{SESSION}/devices", endpoint="listDevices")
@access(Access.TABLE)
@blueprint.response(200, schemas.DeviceList)
def list_devices(call: Call) -> Json:
    """List the devices at the table"""
    seating, away = call.now.seating, call.services.last_seen.host_away(call.revision.id)
    return page(
        {
            "id": device,
            "name": seating.device_name(device),
            "host": device == seating.host,
            "players": [player.id for player in call.table.roster.among(call.now.seats_of(device))],
            "away": away and device == seating.host,
        }
        for device in seating.devices
    )


@blueprint.post(f"{SESSION}/devices", endpoint="hostAsOwner")
@access(Access.KEY)
@blueprint.response(201, schemas.Hosted)
def host_as_owner(call: Call) -> Response:
    """Get a device's token with the owner key or the group's key

    The new device has no seat, and the table is told. With the owner key it becomes the host. With the
    group's key it does so only if no device has had the session open for two minutes, and with the members'
    key that counts as taking over.
    """
    services, id, group = call.services, call.revision.id, call.caller.group
    as_host = not group or services.last_seen.deserted(id)
    by_member = bool(group) and not services.groups.organises(call.bearer, id)
    admitted = services.admissions.enter_by_key(
        id, call.repeatable(call.bearer or ""), as_host=as_host, by_group=bool(group), taken=by_member
    )
    if admitted.device == admitted.revision.now.seating.host:
        services.last_seen.host_seen(id)
        if not by_member:
            services.groups.store.set_keeper(id, admitted.device)
    return call.admitted(admitted, hosting=True)


@blueprint.delete(f"{SESSION}/devices/<device_id>", endpoint="dropDevice")
@access(Access.HOST)
@refusals("host_cannot_leave")
@blueprint.response(200, Session)
def drop_device(call: Call, device_id: str) -> Written:
    """Drop a device

    Its token stops working, its streams end, and its seats fall vacant.
    """
    return call.write(lambda now, _: hosting.drop_device(now, device_id))


@blueprint.put(f"{SESSION}/host", endpoint="changeHost")
@access(Access.DEVICE)
@refusals("host_present")
@blueprint.arguments(schemas.DeviceChoice)
@blueprint.response(200, Session)
def change_host(call: Call, device: str | None = None) -> Written:
    """Hand over the hosting, or take it over

    A seated device may take over once the host has made no request for two minutes. So may one with no
    seat, if no seated device has made one either. A host that took over cannot delete the session.
    """
    last_seen, id, host = call.services.last_seen, call.revision.id, call.now.seating.host
    away, alone = last_seen.host_away(id), last_seen.players_away(id)
    written = call.write(
        lambda now, _: hosting.change_host(
            now, call.device, device, host_away=away and now.seating.host == host, players_away=alone
        )
    )
    if written.revision.now.seating.host != host:
        call.services.last_seen.host_seen(call.revision.id)
    return written


@blueprint.get(f"{SESSION}/invitation", endpoint="getInvitation")
@access(Access.KEEPER)
@blueprint.arguments(schemas.InvitationQuery, location="query")
@blueprint.response(200, schemas.Invitation)
def get_invitation(call: Call, address: str | None = None) -> Json:
    """Read the join code, the watch key and their links"""
    return _invitation(call, address)


def _invitation(call: Call, address: str | None = None) -> Json:
    settings, invitation = call.services.settings, call.invitation(call.now, call.caller.device)
    route = f"/#/join/{invitation.join_code}"
    base, shown = for_phones(settings, address, route)
    return {
        "join_code": invitation.join_code,
        "watch_key": invitation.watch_key,
        "join_url": base + route,
        "watch_url": f"{base}/#/watch/{call.revision.id}/{invitation.watch_key}",
        "tv_code": call.services.watch_codes.code_for(call.revision.id, invitation.watch_key)
        if invitation.watch_key
        else None,
        "tv_url": f"{base}/tv",
        **shown,
    }


@blueprint.post(f"{SESSION}/invitation", endpoint="renewInvitation")
@access(Access.KEEPER)
@blueprint.arguments(schemas.Renewal)
@blueprint.response(200, schemas.Invitation)
def renew_invitation(call: Call, watch_key: bool = False) -> Json:
    """Renew the join code

    Devices that have joined stay.
    """

    def renew(now: Snapshot, _: Actor) -> Decision:
        invitation = keys.new_invitation(None if watch_key else now.seating.invitation.watch_key)
        return Decision("invitation_renewed", facts=(invitation,))

    call.write(renew)
    return _invitation(call)
