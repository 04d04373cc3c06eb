"""A page of session summaries, which is cheap to ask for again and again."""

from datetime import UTC, datetime

from flask import Response, request

from tableside import limits
from tableside.groups.services import standings
from tableside.sessions.services import keys
from tableside.sessions.services.summaries import rows_to_read, summaries
from tableside.web.call import Call
from tableside.web.paging import page

ETAG = {"ETag": {"description": "Changes with what is listed.", "schema": {"type": "string"}}}
_MOST_SESSIONS = 50
_LATEST = datetime(9999, 1, 1, tzinfo=UTC)
"""A later time with an offset may have no date in UTC."""


def session_list(
    call: Call,
    group: str | None,
    limit: int,
    cursor: str | None = None,
    q: str = "",
    active_since: datetime | None = None,
    game: str | None = None,
    finished: bool | None = None,
) -> Response:
    """The ETag comes from the stored revisions, so a list that has not changed replays no log."""
    services, limit = call.services, min(limit, _MOST_SESSIONS)
    if active_since:
        services.last_seen.share()
    seen_since = int(min(active_since, _LATEST).timestamp()) if active_since else 0
    before, most = None if cursor is None else int(cursor), rows_to_read(limit, q)
    if group and (game, finished) != (None, None):
        wanted = standings.sessions_that_are(services.groups, services.sessions, group, game, finished)
        every = services.store.sessions(before, limits.SESSIONS_A_GROUP, group, seen_since)
        rows = [row for row in every if row[1] in wanted][:most]
    else:
        rows = services.store.sessions(before, most, group, seen_since)
    etag = keys.digest(f"{rows} {request.query_string!r} {call.language.code}")
    if request.if_none_match.contains_weak(etag):
        response = Response(status=304)
    else:
        since = (
            datetime.fromtimestamp(max(seen_since, 0), UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
            if active_since
            else ""
        )
        response = call.json(call.language.json(page(*summaries(services.sessions, rows, limit, q, since))))
    response.set_etag(etag)
    return response
