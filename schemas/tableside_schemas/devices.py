"""Joining, seats, devices and hosting."""

from tableside_schemas.fields import Body, Lenient, flag, given_id, many, nested, string, strings
from tableside_schemas.lists import Page
from tableside_schemas.sessions import Session


class Joined(Lenient):
    session = nested(Session)
    token = string("This device's bearer token. Keep it: it cannot be read again.")
    device = string("This device's id.")


class Hosted(Joined):
    join_code = string("For `joinSession`. Empty in a repeat, if the hosting has moved on since.")
    watch_key = string("Reads the Session and its stream, and nothing secret. Empty when `join_code` is.")


class Invitation(Lenient):
    join_code = string()
    watch_key = string()
    join_url = string()
    watch_url = string()
    reachable = flag("False if the server knows no address that phones can reach.")
    qr = strings("`join_url` as a QR code: rows of 0 and 1, with no quiet zone.")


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


class DeviceChoice(Body):
    device = given_id("By default, the caller.", required=False)


class SeatChange(DeviceChoice):
    keep = flag(
        "On the first device: this seat is not waiting for anyone, so no joiner may claim it.", required=False
    )


class Renewal(Body):
    watch_key = flag("Also renew the watch key, which ends the watchers' streams.", required=False)
