"""Scores, exports and imports."""

import msgspec
from flask import Response

from tableside.core.standings import player_totals
from tableside.core.table import Json
from tableside.exchange import bgstats
from tableside.exchange.score_sheet import write_score_sheet
from tableside.exchange.session_file import write_session_file
from tableside.games.unsolved.scoring import score_sheets
from tableside.resources.bodies import json_body
from tableside.resources.call import Call
from tableside.resources.operation import SESSION, Resource
from tableside.resources.paging import page
from tableside.services.access import Access
from tableside_schemas import records as schemas
from tableside_schemas.devices import Hosted
from tableside_schemas.scores import Scores, ScoreSheets, SessionScores

resource = Resource("records", "Scores, and files to keep.")
_AS_FILE = {
    "headers": {"Content-Disposition": {"description": "A name for the file.", "schema": {"type": "string"}}},
    "content": {"text/csv": {"schema": {"type": "string"}}},
}
_FROM_FILE = {
    "requestBody": {"required": True, "content": {"application/json": {"schema": schemas.SessionExport}}}
}


@resource.operation(f"GET {SESSION}/scores", "getScores", Access.VIEWER, reply=SessionScores)
def get_scores(call: Call) -> Json:
    """Read the totals, and each chapter's or round's scores"""
    game, table = call.now.game, call.table
    scores = game.scores(table)
    return {
        **scores,
        "players": player_totals(game.results(table), scores["unit"]),
        "breakdown": game.breakdown(table),
    }


@resource.operation("POST /scores", "scoreSheets", Access.OPEN, body=ScoreSheets, reply=Scores)
def just_score(call: Call, sheets: list[Json]) -> Json:
    """Score a chapter of Unsolved that was played without the app

    Nothing is stored.
    """
    return score_sheets(sheets)


@resource.operation(
    f"GET {SESSION}/export",
    "exportSession",
    Access.SEAT,
    query=schemas.ExportQuery,
    reply=schemas.SessionExport,
    doc={"responses": {200: _AS_FILE}},
    refusals="secrets_in_play",
)
def export_session(call: Call, format: str = "json") -> Response:
    """Export the whole session, or its scores

    JSON is refused while the session has a secret that the caller may not read. CSV has no spoilers.
    """
    now = call.now
    if format == "csv":
        response = Response(write_score_sheet(now), mimetype="text/csv")
    else:
        log = call.services.sessions.entries(call.revision)
        response = call.json(msgspec.json.encode(write_session_file(now, log, now.seats_of(call.device))))
    name = f"tableside-{now.setup.game}-{now.created_at[:10]}.{format}"
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


@resource.operation(
    "POST /imports",
    "importSession",
    Access.CREATOR,
    reply=Hosted,
    status=201,
    doc=_FROM_FILE,
    refusals="invalid_export newer_format",
)
def import_session(call: Call) -> Response:
    """Import an exported session

    It becomes a new session with the same player and guess ids, or nothing changes.
    """
    admitted = call.services.admissions.import_session(json_body(), call.open_repeatable())
    return call.admitted(admitted, hosting=True)


@resource.operation(f"GET {SESSION}/bgstats", "listPlayLinks", Access.SEAT, reply=schemas.PlayLinkList)
def list_play_links(call: Call) -> Json:
    """List links that hand a play to the BG Stats app

    One for each scored chapter, or one for a SOLVER session. They have not been tried in that app.
    """
    return page(bgstats.plays(call.now))
