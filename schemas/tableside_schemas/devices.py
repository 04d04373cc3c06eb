"""Joining, seats, devices and hosting."""

from tableside_schemas.fields import Body, Lenient, flag, given_id, many, nested, string, strings
from tableside_schemas.lists import Page
from tableside_schemas.sessions import OPEN_SECRETS, Session


class Joined(Lenient):
    session = nested(Session)
    token = string("This device's bearer token. Keep it: it cannot be read again.")
    device = string("This device's id.")
    device_name = string("What the table calls this device.")


class Hosted(Joined):
    join_code = string("For `joinSession`. Empty in a repeat, if the hosting has moved on since.")
    watch_key = string("Reads the Session and its stream, and nothing secret. Empty when `join_code` is.")


class Invitation(Lenient):
    join_code = string()
    watch_key = string()
    join_url = string()
    watch_url = string()
    tv_code = string(
        "For `watchSession`. It is renewed with the watch key. Null if it cannot be stored.", null=True
    )
    tv_url = string("Where the TV code is typed.")
    reachable = flag("False if the server knows no address that phones can reach.")
    addresses = strings("Where phones may reach this server, the likeliest first.")
    qr = strings("`join_url` as a QR code: rows of 0 and 1, with no quiet zone.")


class InvitationQuery(Lenient):
    address = given_id("One of `addresses`, for the links and the QR code.", required=False)


class Device(Lenient):
    id = string()
    name = string()
    host = flag()
    players = strings("The seats that it holds.")
    away = flag("The host has been unseen for two minutes. Always false for other devices.")


class DeviceList(Page):
    items = many(Device)


class Join(Body):
    code = given_id("Case, spaces and dashes do not matter.")
    tokens = many(
        given_id(),
        "Tokens that the caller already has. If one is of this session, the reply is that same device.",
        most=50,
        required=False,
    )


class Watch(Body):
    code = given_id("The invitation's `tv_code`. Case, spaces and dashes do not matter.")


class Watching(Lenient):
    session = string("Its id.")
    watch_key = string()


class DeviceChoice(Body):
    device = given_id("By default, the caller.", required=False)


class SeatChange(DeviceChoice):
    keep = flag(
        "By default true. False, for the first device, is no claim: the seat waits there for its player.",
        required=False,
    )
    open_secrets = flag(OPEN_SECRETS, required=False)


class NewSeatRequest(Body):
    player = given_id()


class Renewal(Body):
    watch_key = flag("Also renew the watch key, which ends the watchers' streams.", required=False)
