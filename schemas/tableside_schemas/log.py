"""The `data` of the log items that any session can have."""

from marshmallow import Schema, fields

from tableside_schemas.fields import Lenient, flag, integer, string, strings


class EmptyData(Lenient):
    """The type says it all."""


class PhoneData(Lenient):
    phone = integer("The number in the device's name. Null if it is vacant or unknown.", null=True)


class SeatedPhoneData(PhoneData):
    seats = strings("The players whose seats it held until then.")


class HostChangedData(SeatedPhoneData):
    by_key = flag("A key made it the host, and not the host before it.")


class SeatMovedData(SeatedPhoneData):
    players = strings("The players whose seats moved.")


class PlayerJoinedData(Lenient):
    player = string()
    name = string()
    team = string(null=True)
    active = flag()
    effect = fields.Dict(
        required=True,
        allow_none=True,
        metadata={
            "description": "What the change did to the play in hand: the `round` that it ended and its "
            "`outcome`, or the `chapter` with its new `lead`, or a `chapter` alone that keeps its teams."
        },
    )


class PlayerChangedData(PlayerJoinedData):
    old_name = string()
    old_team = string(null=True)
    was_active = flag()


class StepData(Lenient):
    move = integer("The revision of the move that was taken or brought back.")
    move_type = string()
    showed_a_secret = flag("That move opened a secret, which has been seen all the same.")


LOG_DATA: dict[str, type[Schema]] = {
    "session_created": EmptyData,
    "invitation_renewed": EmptyData,
    "device_joined": PhoneData,
    "device_dropped": SeatedPhoneData,
    "host_changed": HostChangedData,
    "seat_moved": SeatMovedData,
    "player_joined": PlayerJoinedData,
    "player_changed": PlayerChangedData,
    "undo": StepData,
    "redo": StepData,
}
