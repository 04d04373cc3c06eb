"""The routes for scores, exports and imports."""

import msgspec
from flask import Response

from tableside.core.ranks import player_totals
from tableside.core.table import Json
from tableside.sessions.exports import bgstats
from tableside.sessions.exports.score_sheet import write_score_sheet
from tableside.sessions.exports.session_file import write_session_file
from tableside.sessions.services.access import Access
from tableside.web.bodies import json_body
from tableside.web.call import Call
from tableside.web.headers import IN_ENGLISH
from tableside.web.paging import page
from tableside.web.routing import SESSION, Blueprint, Lane, access, lane, reads_headers, refusals
from tableside_schemas import records as schemas
from tableside_schemas.devices import Hosted
from tableside_schemas.scores import SessionScores

blueprint = Blueprint("records", "Scores, and files to keep.")
AS_CSV_FILE = {
    "headers": {"Content-Disposition": {"description": "A name for the file.", "schema": {"type": "string"}}},
    "content": {"text/csv": {"schema": {"type": "string"}}},
}
_FROM_FILE = {"required": True, "content": {"application/json": {"schema": schemas.SessionExport}}}


def as_download(content: bytes, mimetype: str, name: str) -> Response:
    response = Response(content, mimetype=mimetype, headers=IN_ENGLISH)
    response.headers.set("Content-Disposition", "attachment", filename=name)
    return response


@blueprint.get(f"{SESSION}/scores", endpoint="getScores")
@access(Access.VIEWER)
@blueprint.response(200, SessionScores)
def get_scores(call: Call) -> Json:
    """Read the totals, and each chapter's or round's scores"""
    game, table = call.now.game, call.table
    scores = game.scores(table)
    return {
        **scores,
        "players": player_totals(game.results(table), scores["unit"]),
        "breakdown": game.breakdown(table),
    }


@blueprint.get(f"{SESSION}/export", endpoint="exportSession")
@access(Access.SEAT)
@lane(Lane.SLOW)
@refusals("secrets_in_play")
@blueprint.arguments(schemas.ExportQuery, location="query")
@blueprint.response(200, schemas.SessionExport)
@blueprint.doc(responses={200: AS_CSV_FILE})
def export_session(call: Call, format: str = "json") -> Response:
    """Export the whole session, or its scores

    JSON is refused while the session has a secret that the caller may not read. CSV has no spoilers.
    """
    now = call.now
    name = f"tableside-{now.setup.game}-{now.created_at[:10]}.{format}"
    if format == "csv":
        return as_download(write_score_sheet(now), "text/csv", name)
    whole = write_session_file(now, call.services.sessions.entries(call.revision), now.seats_of(call.device))
    return as_download(msgspec.json.encode(whole), "application/json", name)


@blueprint.post("/imports", endpoint="importSession")
@access(Access.CREATOR)
@lane(Lane.SLOW)
@refusals("invalid_export", "newer_format")
@reads_headers("RandomIdempotencyKey")
@blueprint.response(201, Hosted)
@blueprint.doc(requestBody=_FROM_FILE)
def import_session(call: Call) -> Response:
    """Import an exported session

    It becomes a new session with the same player and guess ids, or nothing changes.
    """
    admitted = call.services.admissions.import_session(json_body(), call.open_repeatable())
    return call.admitted(admitted, hosting=True)


@blueprint.get(f"{SESSION}/bgstats", endpoint="listPlayLinks")
@access(Access.SEAT)
@blueprint.response(200, schemas.PlayLinkList)
def list_play_links(call: Call) -> Json:
    """List links that hand a play to the BG Stats app

    One for each scored chapter, or one for a session of rounds. They have not been tried in that app.
    """
    gathering = call.now.gathering
    lasting = call.services.groups.lasting(gathering.group)
    members = {player: lasting[id].id if id in lasting else id for player, id in gathering.members.items()}
    return page(bgstats.plays(call.now, members))
