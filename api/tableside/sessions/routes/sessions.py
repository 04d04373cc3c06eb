"""The routes for sessions, players, the log, undo, the stream and a rematch."""

from dataclasses import replace
from typing import Any

from flask import Response, request

from tableside.core import hosting, players, undo
from tableside.core.deck_choice import change_deck
from tableside.core.snapshot import Snapshot
from tableside.core.table import Actor, Decision, Json
from tableside.groups.rematch import follow_rematch, start_rematch
from tableside.sessions.routes.lists import ETAG, session_list
from tableside.sessions.services.access import Access
from tableside.sessions.services.log_pages import log_page
from tableside.sessions.services.writes import Written
from tableside.web.call import Call
from tableside.web.feed import Feed
from tableside.web.paging import page
from tableside.web.routing import SESSION, Blueprint, Lane, access, lane, move, reads_headers, refusals
from tableside_schemas import sessions as schemas
from tableside_schemas.devices import Hosted
from tableside_schemas.log import Log, LogQuery, StreamQuery

blueprint = Blueprint(
    "sessions",
    "A session is one group playing one game, over any number of evenings.",
    path_parameters={"player_id": {"description": "An `id` from the Session's `players`."}},
)
KEEP_STREAMING = "tableside.keep_streaming"
"""A server that can hold streams open puts a callback under this key of the WSGI environ."""

_ETAG = {"ETag": {"description": "Changes with the revision.", "schema": {"type": "string"}}}
_STREAM = {
    "description": "Server-sent events. The introduction gives the contract.",
    "headers": {
        "Stream-Mode": {
            "description": "`snapshot`: one event and no more, so poll `getSession`.",
            "schema": {"type": "string", "enum": ["live", "snapshot"]},
        }
    },
    # OpenAPI 3.1 has no word for events. Some tools check the whole text, and some each event.
    "content": {"text/event-stream": {"schema": {"anyOf": [{"type": "string"}, "SessionEvent", "LogEvent"]}}},
}


@blueprint.post("/sessions", endpoint="createSession")
@access(Access.STARTER)
@refusals(
    "deck_not_found",
    "group_not_found",
    "member_not_found",
    "limit_reached",
    "name_taken",
    "too_few_players",
    "too_many_players",
    "wrong_team",
)
@reads_headers("RandomIdempotencyKey")
@blueprint.arguments(schemas.NewSession)
@blueprint.response(201, Hosted)
def create_session(call: Call, **wish: Any) -> Response:
    """Create a session

    The calling device becomes its host, and starts with every seat. A `group` needs that group's key.
    """
    if "group" in wish:
        call.services.gate.require_group(wish["group"], call.bearer)
    elif call.services.settings.private:
        call.services.gate.require_owner(call.bearer)
    return call.admitted(call.services.admissions.create(wish, call.open_repeatable()), hosting=True)


@blueprint.get("/sessions", endpoint="listSessions")
@access(Access.OWNER)
@lane(Lane.SLOW)
@reads_headers("IfNoneMatch")
@blueprint.arguments(schemas.SessionQuery, location="query")
@blueprint.response(200, schemas.SessionList, headers=ETAG)
@blueprint.alt_response(304, description="Unchanged.", headers=ETAG)
def list_sessions(call: Call, **query: Any) -> Response:
    """List this server's sessions

    Newest first, and at most 50 a page.
    """
    return session_list(call, None, **query)


@blueprint.get(SESSION, endpoint="getSession")
@access(Access.VIEWER)
@reads_headers("IfNoneMatch")
@blueprint.response(200, schemas.Session, headers=_ETAG)
@blueprint.alt_response(304, description="Unchanged.", headers=_ETAG)
def get_session(call: Call) -> Response:
    """Read a session

    It is the same for every viewer, and holds no secret.
    """
    etag = call.revision.etag(call.language)
    unchanged = request.if_none_match.contains_weak(etag)
    response = Response(status=304) if unchanged else call.session(call.revision)
    response.set_etag(etag)
    return response


@blueprint.patch(SESSION, endpoint="updateSession")
@access(Access.TABLE)
@move
@refusals("deck_not_found", "wrong_phase", "wrong_game", "limit_reached")
@blueprint.arguments(schemas.SessionChange)
@blueprint.response(200, schemas.Session)
def update_session(call: Call, **changes: str | None) -> Written:
    """Change the title, or the deck

    Changing the deck is a move, made between rounds, and earlier rounds keep theirs. Undo leaves the title.
    """
    id = changes.get("deck")
    deck = None if id is None else call.services.decks.for_game(id, call.now.setup.game)
    if "deck" not in changes:
        call.not_a_move()

    def decide(now: Snapshot, _: Actor) -> Decision:
        titled = hosting.retitle(now, changes.get("title", now.setup.title))
        moved = change_deck(now, deck) if "deck" in changes else titled
        return replace(moved, facts=titled.facts) if moved.events else titled

    return call.write(decide)


@blueprint.delete(SESSION, endpoint="deleteSession")
@access(Access.KEEPER, checked_by_view=True)
@blueprint.response(204)
@blueprint.doc(security=[{"deviceToken": []}, {"ownerKey": []}, {"groupKey": []}])
def delete_session(call: Call, session_id: str) -> Response:
    """Delete a session for good

    A group's game can also be deleted with the organiser's key. Its host can delete it only from the device
    that brought it into the group.
    """
    services = call.services
    repeatable = call.repeatable(call.bearer or "")
    if repeatable and (first := services.store.receipt(repeatable.key)):
        repeatable.must_match(first[0])
        return Response(status=204)
    # The owner and the organiser can also delete a session that is too damaged to be read.
    owner = services.gate.is_owner(call.bearer) and services.store.head(session_id)
    if not (owner or services.groups.organises(call.bearer, session_id)):
        call.admit(session_id, None)
        services.groups.require_keeper(session_id, call.device)
        hosting.must_be_able_to_delete(call.now)
    services.delete_session(session_id, repeatable)
    return Response(status=204)


@blueprint.get(f"{SESSION}/stream", endpoint="streamSession")
@access(Access.VIEWER)
@lane(Lane.STREAM)
@refusals("too_many_streams")
@reads_headers("LastEventId")
@blueprint.arguments(StreamQuery, location="query")
@blueprint.response(200)
@blueprint.doc(responses={200: _STREAM})
def stream_session(call: Call, log: bool = False, since: int | None = None) -> Response:
    """Follow a session as it changes

    Sends the Session at once, and again on each change. With `log`, the new log items come before it.
    """
    starts = (call.revision_in("Last-Event-ID"), since, call.now.revision) if log else ()
    feed = Feed(call.language, log_after=next((start for start in starts if start is not None), None))
    first = feed.events(call.revision)
    keep_streaming = request.environ.get(KEEP_STREAMING)
    if keep_streaming:
        keep_streaming(call.caller, feed)
    # Under a plain WSGI server an open stream would hold a thread, so it ends and the client comes back.
    headers = {"Stream-Mode": "live" if keep_streaming else "snapshot", "X-Accel-Buffering": "no"}
    return Response(b"retry: 1000\n" + first, headers=headers, mimetype="text/event-stream")


@blueprint.get(f"{SESSION}/log", endpoint="getLog")
@access(Access.VIEWER)
@blueprint.arguments(LogQuery, location="query")
@blueprint.response(200, Log)
def get_log(call: Call, limit: int, since: int = 0, cursor: str = "0") -> Json:
    """Read what has happened

    Oldest first. Writes of notes and unlocked answers raise the revision, but are not listed.
    """
    return page(*log_page(call.now, max(since, int(cursor)), limit))


@blueprint.post(f"{SESSION}/undo", endpoint="undo")
@access(Access.TABLE)
@move
@refusals("nothing_to_undo", "opens_a_secret")
@blueprint.response(200, schemas.Session)
def undo_move(call: Call) -> Written:
    """Take back the last move

    It needs the right that the move needed.
    """
    return call.write(lambda now, actor: undo.undo(now, actor, call.device == now.seating.host))


@blueprint.post(f"{SESSION}/redo", endpoint="redo")
@access(Access.TABLE)
@move
@refusals("nothing_to_redo", "opens_a_secret")
@blueprint.response(200, schemas.Session)
def redo_move(call: Call) -> Written:
    """Bring back the last undone move

    It needs the right that the move needed.
    """
    return call.write(lambda now, actor: undo.redo(now, actor, call.device == now.seating.host))


@blueprint.post(f"{SESSION}/players", endpoint="addPlayer")
@access(Access.HOST)
@move
@refusals("name_taken", "too_many_players", "wrong_team")
@blueprint.arguments(schemas.NewPlayer)
@blueprint.response(201, schemas.Session)
def add_player(call: Call, member: str | None = None, **player: Any) -> Written:
    """Add a player

    They take the last seat, which no device has claimed yet.
    """

    def add(now: Snapshot, actor: Actor) -> Decision:
        decision = players.add_player(now, actor, **player)
        return call.services.groups.with_newcomer(now, decision, member) if member else decision

    return call.write(add)


@blueprint.patch(f"{SESSION}/players/<player_id>", endpoint="updatePlayer")
@access(Access.HOST)
@move
@refusals("name_taken", "too_many_players", "wrong_team", "opens_a_secret")
@blueprint.arguments(schemas.PlayerChange)
@blueprint.response(200, schemas.Session)
def update_player(call: Call, player_id: str, **changes: Any) -> Written:
    """Rename a player, change their team, or let them leave or come back"""
    return call.write(lambda now, actor: players.change_player(now, actor, player_id, **changes))


@blueprint.put(f"{SESSION}/seat-order", endpoint="reorderSeats")
@access(Access.HOST)
@move
@refusals("wrong_phase")
@blueprint.arguments(schemas.SeatOrder)
@blueprint.response(200, schemas.Session)
def reorder_seats(call: Call, **order: list[str]) -> Written:
    """Put the players in another order, between rounds or chapters"""
    return call.write(lambda now, _: players.reorder_seats(now, order["players"]))


@blueprint.post(f"{SESSION}/rematch", endpoint="rematch")
@access(Access.DEVICE)
@refusals("too_few_players")
@blueprint.arguments(schemas.Rematch)
@blueprint.response(201, Hosted)
def rematch(call: Call, follow: bool = False, group_key: str | None = None) -> Response:
    """Start the same table again, or follow it there

    The new session has the same settings, group, devices, seats, host and watch key. Starting it needs a
    seat or the host. Once the Session has `rematch`, each device gets its own token for that one.
    """
    if follow:
        return call.admitted(follow_rematch(call.services, call.caller, call.device), hosting=True)
    return call.admitted(start_rematch(call.services, call.caller, call.device, group_key), hosting=True)
