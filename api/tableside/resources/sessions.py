"""Sessions, players, the log, undo and the stream."""

from typing import Any

from flask import Response, request

from tableside.core import players, undo
from tableside.core.table import Json
from tableside.resources.call import Call
from tableside.resources.operation import SESSION, Resource
from tableside.resources.paging import page
from tableside.services.access import Access
from tableside.services.records import log_page, sessions_page
from tableside.services.writes import Written
from tableside_schemas import sessions as schemas
from tableside_schemas.devices import Hosted
from tableside_schemas.lists import PageQuery

resource = Resource("sessions", "A session is one group playing one game, over any number of evenings.")
KEEP_STREAMING = "tableside.keep_streaming"
"""A server that can hold streams open puts a callback under this key of the WSGI environ."""
_MOST_SESSIONS = 50

_ETAG = {"ETag": {"description": "Changes with the revision.", "schema": {"type": "string"}}}
_STREAM = {
    "description": "Server-sent events. The introduction gives the contract.",
    "headers": {
        "Stream-Mode": {
            "description": "`snapshot`: one event and no more, so poll `getSession`.",
            "schema": {"type": "string", "enum": ["live", "snapshot"]},
        }
    },
    "content": {"text/event-stream": {"schema": {"type": "string"}}},
}


@resource.operation(
    "POST /sessions",
    "createSession",
    Access.CREATOR,
    body=schemas.NewSession,
    reply=Hosted,
    status=201,
    refusals="deck_not_found name_taken too_few_players too_many_players wrong_team empty_team",
)
def create_session(call: Call, **wish: Any) -> Response:
    """Create a session

    The calling device becomes its host, and starts with every seat.
    """
    return call.admitted(call.services.admissions.create(wish, call.open_repeatable()), hosting=True)


@resource.operation("GET /sessions", "listSessions", Access.OWNER, query=PageQuery, reply=schemas.SessionList)
def list_sessions(call: Call, limit: int, cursor: str | None = None) -> Json:
    """List this server's sessions

    Newest first, and at most 50 a page.
    """
    before = None if cursor is None else int(cursor)
    return page(
        *sessions_page(call.services.store, call.services.sessions, before, min(limit, _MOST_SESSIONS))
    )


@resource.operation(
    f"GET {SESSION}",
    "getSession",
    Access.VIEWER,
    doc={
        "x-headers": ["IfNoneMatch"],
        "responses": {200: {"headers": _ETAG}, 304: {"description": "Unchanged.", "headers": _ETAG}},
    },
)
def get_session(call: Call) -> Response:
    """Read a session

    It is the same for every viewer, and holds no secret.
    """
    unchanged = request.if_none_match.contains_weak(call.revision.etag)
    response = Response(status=304) if unchanged else call.json(call.revision.json)
    response.set_etag(call.revision.etag)
    return response


@resource.operation(
    f"DELETE {SESSION}", "deleteSession", Access.KEEPER, reply=None, status=204, admits_itself=True
)
def delete_session(call: Call, session_id: str) -> Response:
    """Delete a session for good"""
    services = call.services
    repeatable = call.repeatable(call.bearer or "")
    if repeatable and (first := services.store.receipt(repeatable.key)):
        repeatable.must_match(first[0])
        return Response(status=204)
    # The owner can also delete a session that is too damaged to be read.
    if not (services.gate.is_owner(call.bearer) and services.store.head(session_id)):
        call.admit(session_id, None)
    services.delete_session(session_id, repeatable)
    return Response(status=204)


@resource.operation(
    f"GET {SESSION}/stream",
    "streamSession",
    Access.VIEWER,
    reply=None,
    doc={"responses": {200: _STREAM}},
    refusals="too_many_streams",
)
def stream_session(call: Call) -> Response:
    """Follow a session as it changes

    Sends the Session at once, and again on each change.
    """
    keep_streaming = request.environ.get(KEEP_STREAMING)
    if keep_streaming:
        keep_streaming(call.caller, call.revision)
    # Under a plain WSGI server an open stream would hold a thread, so it ends and the client comes back.
    headers = {"Stream-Mode": "live" if keep_streaming else "snapshot", "X-Accel-Buffering": "no"}
    return Response(b"retry: 1000\n" + call.revision.event, headers=headers, mimetype="text/event-stream")


@resource.operation(f"GET {SESSION}/log", "getLog", Access.VIEWER, query=schemas.LogQuery, reply=schemas.Log)
def get_log(call: Call, limit: int, since: int = 0, cursor: str = "0") -> Json:
    """Read what has happened

    Oldest first. Writes of notes and unlocked answers raise the revision, but are not listed.
    """
    return page(*log_page(call.now, max(since, int(cursor)), limit))


@resource.operation(f"POST {SESSION}/undo", "undo", Access.TABLE, move=True, refusals="nothing_to_undo")
def undo_move(call: Call) -> Written:
    """Take back the last move

    It needs the right that the move needed.
    """
    return call.write(lambda now, actor: undo.undo(now, actor, call.device == now.seating.host))


@resource.operation(f"POST {SESSION}/redo", "redo", Access.TABLE, move=True, refusals="nothing_to_redo")
def redo_move(call: Call) -> Written:
    """Bring back the last undone move

    It needs the right that the move needed.
    """
    return call.write(lambda now, actor: undo.redo(now, actor, call.device == now.seating.host))


@resource.operation(
    f"POST {SESSION}/players",
    "addPlayer",
    Access.HOST,
    body=schemas.NewPlayer,
    status=201,
    move=True,
    refusals="name_taken too_many_players wrong_team match_over",
)
def add_player(call: Call, **player: Any) -> Written:
    """Add a player

    They take the last seat, which waits on the host's device.
    """
    return call.write(lambda now, actor: players.add_player(now, actor, **player))


@resource.operation(
    f"PATCH {SESSION}/players/<player_id>",
    "updatePlayer",
    Access.HOST,
    body=schemas.PlayerChange,
    move=True,
    refusals="name_taken too_many_players wrong_team empty_team match_over",
)
def update_player(call: Call, player_id: str, **changes: Any) -> Written:
    """Rename a player, change their team, or let them leave or come back"""
    return call.write(lambda now, actor: players.change_player(now, actor, player_id, **changes))
