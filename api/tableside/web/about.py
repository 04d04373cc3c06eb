"""The routes about the server itself: its health and its OpenAPI document."""

from importlib.metadata import version

from flask import Response, current_app

from tableside.core.table import Json
from tableside.sessions.services.access import Access
from tableside.web.call import Call
from tableside.web.headers import IN_ENGLISH
from tableside.web.routing import Blueprint, Lane, access, lane
from tableside_schemas.service import Health

blueprint = Blueprint("service", "The server itself.")
VERSION = version("tableside")
_AN_OBJECT = {200: {"content": {"application/json": {"schema": {"type": "object"}}}}}


@blueprint.get("/health", endpoint="getHealth")
@access(Access.OPEN, rate_limited=False)
@blueprint.response(200, Health)
def get_health(call: Call) -> Json:
    """Check that the server is up"""
    return {"status": "ok", "version": VERSION, "private": call.services.settings.private}


@blueprint.get("/openapi.json", endpoint="getOpenApi")
@access(Access.OPEN)
@lane(Lane.SLOW)
@blueprint.response(200)
@blueprint.doc(responses=_AN_OBJECT)
def get_openapi(call: Call) -> Response:
    """Read this document"""
    response = call.json(current_app.extensions["tableside.api"].document_json)
    response.headers.update(IN_ENGLISH)
    return response
