"""The log, and the `data` of the items that any session can have."""

from marshmallow import Schema, fields

from tableside_schemas.fields import (
    Lenient,
    flag,
    integer,
    many,
    query_flag,
    query_integer,
    string,
    strings,
    timestamp,
)
from tableside_schemas.lists import Page, PageQuery


class TypedData(fields.Raw):
    """Has the schema that the item's `type` picks: from LOG_DATA, or from its game's contract."""


class LogItem(Lenient):
    revision = integer()
    at = timestamp("In UTC.")
    type = string("Such as `card_played`, `seat_moved` or `undo`. More types will come.")
    text = string()
    data = TypedData(required=True)
    undone = flag("A move that has been taken back.")


class Log(Page):
    items = many(LogItem)


class LogQuery(PageQuery):
    since = query_integer("Only what came after this revision.", (0, 2**31 - 1))


class StreamQuery(Lenient):
    log = query_flag("Also send each new log item, as `event: log`.")
    since = query_integer(
        "With `log`: start after this revision, unless `Last-Event-ID` is sent.", (0, 2**31 - 1)
    )


class EmptyData(Lenient):
    """The type says it all."""


class PhoneData(Lenient):
    phone = integer("The number in the device's name. Null if a seat fell vacant.", null=True)


class SeatedPhoneData(PhoneData):
    seats = strings("The players whose seats it held until then.")


class HostChangedData(SeatedPhoneData):
    by_key = flag("A key made it the host, and not the host before it.")


class OpenedSecret(Lenient):
    number = integer("Of its round or chapter.")
    team = string(null=True)


class SeatMovedData(SeatedPhoneData):
    players = strings("The players whose seats moved.")
    opened = many(OpenedSecret, "What that device could not read until then.")


class PlayerJoinedData(Lenient):
    player = string()
    name = string()
    team = string(null=True)
    active = flag()
    effect = fields.Dict(
        required=True,
        allow_none=True,
        metadata={
            "title": "Effect",
            "description": "What the change did to the play in hand: the `round` that it ended and its "
            "`outcome`, or the `chapter` with its new `lead`, or a `chapter` alone that keeps its teams.",
        },
    )


class PlayerChangedData(PlayerJoinedData):
    old_name = string()
    old_team = string(null=True)
    was_active = flag()
    opened = many(OpenedSecret, "What the player's device could not read until then.")


class SeatsReorderedData(Lenient):
    players = strings("Clockwise.")


class RetitledData(Lenient):
    title = string("Null if it was removed.", null=True)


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
    "seats_reordered": SeatsReorderedData,
    "retitled": RetitledData,
    "group_joined": EmptyData,
    "joined_by_group": PhoneData,
    "hosted_by_group": PhoneData,
    "rematched": EmptyData,
    "undo": StepData,
    "redo": StepData,
}
