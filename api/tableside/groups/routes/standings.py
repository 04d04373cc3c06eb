"""A group's sessions and its standings."""

from datetime import date
from typing import Any

from flask import Response

from tableside.core.errors import Forbidden, Unauthenticated, bad_field
from tableside.core.messages import say
from tableside.core.snapshot import Snapshot
from tableside.core.table import Actor, Decision, Json
from tableside.groups.routes.groups import GROUP, PARAMETERS
from tableside.groups.services import standings
from tableside.sessions.exports.score_sheet import write_standings
from tableside.sessions.routes.lists import ETAG, session_list
from tableside.sessions.routes.records import AS_CSV_FILE
from tableside.sessions.services.access import Access
from tableside.sessions.services.summaries import summary
from tableside.sessions.services.writes import Write
from tableside.web.call import Call
from tableside.web.headers import IN_ENGLISH
from tableside.web.paging import page
from tableside.web.routing import Blueprint, Lane, access, lane, reads_headers, refusals
from tableside_schemas import groups as schemas
from tableside_schemas.sessions import SessionList, SessionSummary

blueprint = Blueprint("seasons", "A group's games and its standings.", path_parameters=PARAMETERS)
_SESSIONS_IN_A_RECORD = 50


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

    It also needs the token of that session's host. A session belongs to one group at a time.
    """
    groups = call.services.groups

    def join(now: Snapshot, _: Actor) -> Decision:
        known = now.gathering.members if now.gathering.group == group_id else {}
        matched = groups.members_by_name(group_id, now, members or {}, known)
        if now.gathering.group == group_id:
            return Decision("members_seated", facts=tuple(groups.seated(group_id, matched)))
        return Decision(
            "group_joined", facts=tuple(groups.joining(group_id, matched, now.deck)), announced=True
        )

    try:
        host = call.services.gate.identify(session, token, None)
    except Unauthenticated:  # A 401 would say that the group's key is wrong.
        raise Forbidden("host_only", say("Only that game's host can add it to a group.")) from None
    return summary(call.services.writes.commit(Write(host, Access.HOST), join).revision)


@blueprint.get(f"{GROUP}/standings", endpoint="getStandings")
@access(Access.GROUP)
@lane(Lane.SLOW)
@blueprint.arguments(schemas.StandingsQuery, location="query")
@blueprint.response(200, schemas.GroupStandings)
@blueprint.doc(responses={200: AS_CSV_FILE})
def get_standings(call: Call, group_id: str, format: str = "json", **span: Any) -> Response:
    """Read a group's standings

    They count finished chapters and rounds, by the day on which each began. A game that was imported
    twice counts once. Guests are left out.
    """
    played = _played(call, group_id, **span)
    items = standings.standings(played)
    if format == "json":
        return call.json(call.language.json({**page(items), "days": standings.by_day(played)}))
    response = Response(write_standings(items), mimetype="text/csv", headers=IN_ENGLISH)
    response.headers.set("Content-Disposition", "attachment", filename="tableside-standings.csv")
    return response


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
    utc_offset: int = 0,
) -> list[standings.Played]:
    if first > last:
        raise bad_field("to", say("The last day comes before the first."))
    services = call.services
    return standings.season(
        services.groups, services.sessions, group, standings.Span(game, first, last, utc_offset)
    )
