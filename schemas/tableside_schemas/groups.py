"""Groups, their members and their standings."""

from datetime import UTC

from marshmallow import fields

from tableside_schemas.complaints import NOT_A_DATE, error_messages
from tableside_schemas.fields import (
    GAMES,
    Body,
    Lenient,
    flag,
    given_id,
    integer,
    many,
    mapping,
    nested,
    one_of,
    query_date,
    query_flag,
    query_integer,
    string,
    strings,
    words,
)
from tableside_schemas.lists import Page
from tableside_schemas.records import FILE_FORMATS
from tableside_schemas.sessions import SessionQuery


class Member(Lenient):
    id = string("It lasts, whatever the member is called.")
    name = string()


class MergedMember(Member):
    same_as = string("The member that this one turned out to be.")


class Group(Lenient):
    id = string()
    name = string()
    members = many(Member, "Without those that were merged into others.")
    merged = many(MergedMember, "Earlier sessions may still name these.")
    organiser = flag("Whether the caller's key may rename, merge, remove and renew.")


class GroupList(Page):
    items = many(Group)


class KeyedGroup(Lenient):
    group = nested(Group)
    key = string("The organiser's bearer token. Keep it: it cannot be read again.")
    member_key = string("The token to share. It reads, starts and joins games, and adds members and decks.")


class GroupInvitation(Lenient):
    url = string("It holds `member_key`.")
    reachable = flag("False if the server knows no address that phones can reach.")
    addresses = strings("Where phones may reach this server, the likeliest first.")
    qr = strings("`url` as a QR code: rows of 0 and 1, with no quiet zone.")


class Totals(Lenient):
    played = integer("Finished chapters or rounds.")
    won = integer("A team's win counts for its members. A team that plays alone wins nothing.")
    points = integer("Modes that count wins give none.")


class MemberStanding(Totals):
    member = string()
    name = string()


class DayStandings(Lenient):
    date = fields.Date(required=True)
    items = many(MemberStanding, "For that day alone.")


class GroupStandings(Page):
    items = many(MemberStanding, "Most wins first, and then most points.")
    days = many(DayStandings, "Oldest first, for a chart.")


class GameTotals(Totals):
    game = one_of(GAMES)
    best_score = integer("The most points possible, if that is known of every chapter or round.", null=True)


class SessionTotals(GameTotals):
    session = string()
    date = fields.Date(required=True)


class MemberRecord(Lenient):
    member = string()
    name = string()
    games = many(GameTotals)
    sessions = many(SessionTotals, "Latest first.")


class SpanQuery(Lenient):
    game = one_of(GAMES, "By default, all games together.", required=False)
    first = query_date("The first day that counts.", "from")
    last = query_date("The last day that counts.", "to")
    time_zone = given_id(
        "Where the days begin and end, such as `Europe/Berlin`. By default UTC.", required=False
    )
    utc_offset = query_integer("In place of `time_zone`: the minutes ahead of UTC, all year.", (-900, 900))


class StandingsQuery(SpanQuery):
    format = one_of(FILE_FORMATS, "By default `json`.", required=False)


class GroupSessionQuery(SessionQuery):
    active_since = fields.AwareDateTime(
        default_timezone=UTC,
        error_messages=error_messages(NOT_A_DATE),
        metadata={"description": "Only the sessions that have changed since then."},
    )
    game = one_of(GAMES, required=False)
    finished = query_flag("Only the sessions that are finished, or are not.")


class Name(Body):
    name = words()


class NewGroup(Name):
    members = many(Name, most=200, required=False)


class MemberChange(Body):
    exactly_one = (("name", "same_as"),)
    name = words(required=False)
    same_as = given_id("The member that this one turns out to be.", required=False)


class DeckChoice(Body):
    deck = given_id()


class EarlierSession(Body):
    token = given_id("The token of the session's host.")
    members = mapping(
        given_id(null=True),
        "By player: a member, or null for a guest. The others are matched by name.",
        required=False,
    )
