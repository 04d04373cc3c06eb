"""Sessions, their players and their log."""

from typing import Any

from marshmallow import fields

from tableside_schemas.contract import CURRENT_CONTRACT
from tableside_schemas.fields import (
    GAMES,
    LONGEST_NAME,
    MODES,
    TEAMS,
    Body,
    Extensible,
    Lenient,
    flag,
    given_id,
    integer,
    many,
    nested,
    of_each_game,
    one_of,
    string,
    strings,
    timestamp,
    words,
)
from tableside_schemas.lists import Page, PageQuery
from tableside_schemas.scores import Scores

PROMPTS = of_each_game(lambda game: game.prompts)
ACTION_KINDS = of_each_game(lambda game: game.action_kinds)
OPEN_SECRETS = (
    "By default true. With false, a change that would let a device read a secret is refused as "
    "`opens_a_secret`, whose `detail` names the secret. Ask that, and send it again with true."
)


class HouseRules(Extensible):
    """The settings that `getGame` lists."""


class NewHouseRules(Body):
    """Takes the fields that the games add to HouseRules."""

    def load(self, data: Any, **options: Any) -> Any:
        added = CURRENT_CONTRACT.get().members(HouseRules)
        settings = {name: field for schema in added for name, field in schema.declared_fields.items()}
        return Body.from_dict(dict(settings))().load(data, **options)


class Player(Lenient):
    id = string()
    name = string()
    team = one_of(
        TEAMS, "Null in a game without teams. A change shows here at once, and may apply later.", null=True
    )
    member = string("In the session's group. Null for a guest.", null=True)
    active = flag("False after leaving.")
    device = string(
        "The device that has claimed the seat, or the first device if the player's side has no claim.",
        null=True,
    )
    claimed = flag("Someone on `device` said that this seat is theirs. A claim never moves by itself.")
    claimable = flag("A device with no seat may take it without asking.")
    device_name = string("What the table calls that device.", null=True)
    leaving_confirm = string("Ask this before the player leaves: it would end play for everyone.", null=True)


class Side(Lenient):
    id = string()
    name = string()
    players = strings()


class DeclinedRequest(Lenient):
    player = string()
    device = string("The device that asked.")


class SeatRequest(DeclinedRequest):
    device_name = string()
    text = string("The question to put to the `approvers`. It says who asks, and which secret would open.")
    opens_a_secret = flag()
    approvers = strings("The devices that can agree or decline: the host, and those of the seat's side.")


class Prompt(Lenient):
    code = one_of(PROMPTS)
    text = string("What happens next, in one line.")


class Action(Lenient):
    kind = one_of(ACTION_KINDS, "For laying the actions out.")
    operation = string("An operationId.")
    method = one_of(("POST", "PUT", "PATCH", "DELETE"))
    path = string("From the server's root.")
    body = fields.Dict(
        required=True,
        allow_none=True,
        metadata={"title": "Body", "description": "Send it as it is, or add to it."},
    )
    label = string()
    enabled = flag()
    reason = string("Why it is disabled. `rule` says which rule that is.", null=True)
    rule = string("The rule that disables it, such as `U6`.", null=True)
    confirm = string("Ask this first: the move may show a secret, or ends play for everyone.", null=True)
    confirm_label = string("For the button that answers `confirm`.", null=True)
    confirm_seats = strings("Only a device with one of these seats needs to be asked. Null: any.", null=True)
    seats = strings("The caller needs one of these seats. Null: any.", null=True)
    inputs = strings("Fields of `body` that hold a stand-in, for the player to replace.")


class Right(Lenient):
    host = flag("Only the host may.")
    seats = strings("The caller needs one of these seats. Null: any.", null=True)


class Announcement(Lenient):
    revision = integer()
    type = string("That of its item in the log.")
    text = string()


class Session(Extensible):
    id = string()
    game = one_of(GAMES)
    mode = one_of(MODES)
    title = string(null=True)
    deck = string(null=True)
    house_rules = nested(HouseRules)
    created_at = timestamp("In UTC.")
    origin = string("The same for a session and for each import of it.")
    group = string("The group that it was started in or added to.", null=True)
    rematch = string("The session that this table went on to. Call `rematch` to follow.", null=True)
    in_play = flag("A chapter or a round has begun and is not over.")
    revision = integer("Rises with every write, also an undo.")
    host = string("A device.")
    hosting_taken = flag(
        "The host took over from one that was away, and so cannot delete the session or add it to a group."
    )
    players = many(Player, "Clockwise.")
    sides = many(Side, "Who keeps secrets from whom. Empty unless teams play against each other.")
    seat_requests = many(SeatRequest)
    declined_requests = many(DeclinedRequest, "Each stays until its device ends it, or asks again.")
    prompt = nested(Prompt)
    actions = many(Action, "This phase's moves.")
    undo = string("A label for the move that `undo` would take back. Null if there is none.", null=True)
    redo = string("A label for the move that `redo` would bring back. Null if there is none.", null=True)
    undo_right = nested(Right, null=True)
    redo_right = nested(Right, null=True)
    announcements = many(Announcement, "The latest few things that the table should be told, oldest first.")
    withdrawn = many(integer(), "The revisions of announcements whose moves have been undone.")
    warnings = strings("What may get in the way of play, such as a deck that is too small to deal.")
    scores = nested(Scores, "The session's totals.")


class Seat(Lenient):
    player = string()
    name = string()
    member = string(null=True)
    team = one_of(TEAMS, null=True)


class SessionSummary(Lenient):
    id = string()
    game = one_of(GAMES, null=True)
    mode = one_of(MODES, null=True)
    title = string(null=True)
    players = strings("Names.")
    status = string("What happens next, or why the session cannot be read.")
    finished = flag("Nothing more can be scored.")
    winners = strings("Names of players or teams. Until `finished`, the current leaders.")
    created_at = timestamp("In UTC.", null=True)
    updated_at = timestamp("In UTC.", null=True)
    played_at = timestamp("Of the latest move, or else `created_at`. Joining is no move.", null=True)
    readable = flag("False if its record is damaged. It can still be deleted.")
    origin = string("As in the Session.", null=True)
    group = string(null=True)
    rematch = string(null=True)
    deck = string(null=True)
    house_rules = nested(HouseRules)
    seats = many(Seat, "The players who have not left, clockwise.")
    number = integer("The chapter or round in play, or else the next. Null if none follows.", null=True)
    in_play = flag()
    scores = nested(Scores, null=True)


class SessionQuery(PageQuery):
    q = string(
        "Words to find in the title or the players' names. A page may be empty and yet have a `next`.",
        most=LONGEST_NAME,
        required=False,
    )


class SessionList(Page):
    items = many(SessionSummary)


class NewPlayer(Body):
    name = words("No two players may have the same, whatever its case, spacing or Unicode form.")
    team = one_of(TEAMS, "In a game with teams. By default, the smaller team.", required=False)
    active = flag("By default true.", required=False)
    member = given_id("A member of the session's group. Without it, the player is a guest.", required=False)


class SeatOrder(Body):
    players = many(given_id(), "Clockwise: everyone who has not left.", most=64)


class Rematch(Body):
    follow = flag("Only follow to a rematch that another device has started.", required=False)
    group_key = given_id(
        "Either key of the session's group. After a renewal, a rematch without one leaves the group.",
        required=False,
    )


class PlayerChange(Body):
    name = words(required=False)
    team = one_of(TEAMS, required=False)
    active = flag("False to leave, true to come back.", required=False)
    open_secrets = flag(OPEN_SECRETS, required=False)


class SessionChange(Body):
    title = string("Null or empty removes it.", most=LONGEST_NAME, required=False, null=True)
    deck = given_id("For the rounds to come. Null puts the deck away.", required=False, null=True)


class NewSession(Body):
    game = one_of(GAMES)
    players = many(
        NewPlayer,
        "Clockwise. `getGame` says how many. Where a game allows none, it only keeps scores.",
        most=64,
        required=False,
    )
    mode = one_of(
        MODES,
        "One of those that `getGame` lists. By default, the first.",
        required=False,
    )
    title = string(most=LONGEST_NAME, required=False)
    deck = given_id("Needed only for naming cards and for an automatic referee.", required=False)
    group = given_id("It needs that group's key.", required=False)
    house_rules = nested(NewHouseRules, required=False)
