"""The routes that list, add and remove a group's sessions, and that read its standings."""

from datetime import date, timedelta, timezone, tzinfo
from typing import Any

from flask import Response

from tableside.core import hosting
from tableside.core.errors import Conflict, Forbidden, Unauthenticated, Unavailable, bad_field
from tableside.core.gathering import GroupJoined
from tableside.core.messages import say
from tableside.core.snapshot import Snapshot
from tableside.core.table import Actor, Decision, Json
from tableside.groups.routes.groups import GROUP, PARAMETERS
from tableside.groups.services import standings
from tableside.sessions.exports.score_sheet import write_rows
from tableside.sessions.routes.lists import ETAG, session_list
from tableside.sessions.routes.records import AS_CSV_FILE, as_download
from tableside.sessions.services.access import Access, Caller
from tableside.sessions.services.summaries import summary
from tableside.sessions.services.writes import Write
from tableside.web.call import Call
from tableside.web.paging import page
from tableside.web.routing import Blueprint, Lane, access, lane, reads_headers, refusals
from tableside_schemas import groups as schemas
from tableside_schemas.sessions import SessionList, SessionSummary

blueprint = Blueprint("seasons", "A group's games and its standings.", path_parameters=PARAMETERS)
_SESSIONS_IN_A_RECORD = 50
_COLUMNS = ("member", "name", "played", "won", "points")


@blueprint.get(f"{GROUP}/sessions", endpoint="listGroupSessions")
@access(Access.GROUP)
@lane(Lane.SLOW)
@reads_headers("IfNoneMatch")
@blueprint.arguments(schemas.GroupSessionQuery, location="query")
@blueprint.response(200, SessionList, headers=ETAG)
@blueprint.alt_response(304, description="Unchanged.", headers=ETAG)
def list_group_sessions(call: Call, group_id: str, **query: Any) -> Response:
    """List a group's sessions

    Newest first, and at most 50 a page. For a live board, ask again with the ETag.
    """
    return session_list(call, group_id, **query)


@blueprint.put(f"{GROUP}/sessions/<session>", endpoint="addGroupSession")
@access(Access.GROUP)
@refusals("limit_reached")
@blueprint.arguments(schemas.EarlierSession)
@blueprint.response(200, SessionSummary)
def add_group_session(
    call: Call, group_id: str, session: str, token: str, members: dict[str, str | None] | None = None
) -> Json:
    """Add an earlier session to a group, or say again who is who

    It also needs the token of that session's host, and one that took over cannot add it. A session belongs
    to one group at a time. Once it does, this needs the device that brought it there, or its organiser.
    """
    groups, gate = call.services.groups, call.services.gate
    try:
        host = gate.identify(session, token, None)
    except Unauthenticated:  # A 401 would say that the group's key is wrong.
        raise Forbidden("host_only", say("Only that game's host can add it to a group.")) from None
    host.require(Access.HOST, host.live.latest.now)
    if not (gate.is_owner(call.bearer) or groups.organises(call.bearer, session)):
        groups.require_keeper(session, host.device or "")

    def join(now: Snapshot, _: Actor) -> Decision:
        inside = groups.of_session(session) == group_id
        matched = groups.members_by_name(
            group_id, now, members or {}, now.gathering.members if inside else {}
        )
        if inside:
            return Decision("members_seated", facts=tuple(groups.seated(group_id, matched)))
        if not gate.is_owner(call.bearer):
            hosting.must_be_able_to_give_away(now)
        return Decision("group_joined", facts=tuple(groups.joining(group_id, matched)), announced=True)

    def take_in(now: Snapshot) -> None:
        if groups.of_session(session) != group_id:
            groups.take_in(session, now)

    return summary(call.services.writes.commit(Write(host, Access.HOST, together=take_in), join).revision)


@blueprint.delete(f"{GROUP}/sessions/<session>", endpoint="removeGroupSession")
@access(Access.ORGANISER)
@blueprint.response(204)
def remove_group_session(call: Call, group_id: str, session: str) -> Response:
    """Take a session out of a group

    It leaves the standings, and stays on the phones that played it.
    """
    services = call.services

    def leave(*_: object) -> Decision:
        inside = services.groups.of_session(session) == group_id
        return Decision("group_left", facts=(GroupJoined(None),) if inside else ())

    def remove(*_: object) -> None:
        services.groups.store.remove_session(group_id, session)

    if services.groups.of_session(session) == group_id:
        try:
            services.writes.commit(
                Write(Caller(services.sessions.get(session)), Access.VIEWER, together=remove), leave
            )
        except (Conflict, Unavailable):  # A log that is full or damaged must not keep the game in.
            remove()
    return Response(status=204)


@blueprint.get(f"{GROUP}/standings", endpoint="getStandings")
@access(Access.GROUP)
@lane(Lane.SLOW)
@blueprint.arguments(schemas.StandingsQuery, location="query")
@blueprint.response(200, schemas.GroupStandings)
@blueprint.doc(responses={200: AS_CSV_FILE})
def get_standings(call: Call, group_id: str, format: str = "json", **span: Any) -> Response:
    """Read a group's standings

    They count finished chapters and rounds, by the day on which each began. A game that was imported
    twice counts once, as its copy that was changed last has it. Guests are left out.
    """
    played = _played(call, group_id, **span)
    items = standings.standings(played)
    if format == "json":
        return call.json(call.language.json({**page(items), "days": standings.by_day(played)}))
    return as_download(write_rows(_COLUMNS, items), "text/csv", "tableside-standings.csv")


@blueprint.get(f"{GROUP}/members/<member_id>/record", endpoint="getMemberRecord")
@access(Access.GROUP)
@lane(Lane.SLOW)
@blueprint.arguments(schemas.SpanQuery, location="query")
@blueprint.response(200, schemas.MemberRecord)
def get_member_record(call: Call, group_id: str, member_id: str, **span: Any) -> Json:
    """Read one member's totals, and their latest 50 sessions"""
    member = call.services.groups.member(group_id, member_id)
    return standings.record(_played(call, group_id, **span), member, _SESSIONS_IN_A_RECORD)


def _played(
    call: Call,
    group: str,
    game: str | None = None,
    first: date = date.min,
    last: date = date.max,
    time_zone: str | None = None,
    utc_offset: int = 0,
) -> list[standings.Played]:
    if first > last:
        raise bad_field("to", say("The last day comes before the first."))
    span = standings.Span(game, first, last, _zone(time_zone, utc_offset))
    return standings.season(call.services.groups, call.services.sessions, call.services.games, group, span)


def _zone(name: str | None, utc_offset: int) -> tzinfo:
    from zoneinfo import ZoneInfo  # Loaded when first needed, to save memory.

    try:
        return timezone(timedelta(minutes=utc_offset)) if name is None else ZoneInfo(name)
    except (LookupError, ValueError, OSError, ImportError, TypeError):
        raise bad_field("time_zone", say("There is no time zone of that name.")) from None
