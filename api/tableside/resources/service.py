"""The server itself."""

from importlib.metadata import version

from flask import Response, current_app

from tableside.core.table import Json
from tableside.resources.call import Call
from tableside.resources.operation import Resource
from tableside.services.access import Access
from tableside_schemas.service import Health

resource = Resource("service", "The server itself.")
VERSION = version("tableside")
_AN_OBJECT = {"responses": {200: {"content": {"application/json": {"schema": {"type": "object"}}}}}}


@resource.operation("GET /health", "getHealth", Access.OPEN, reply=Health, unlimited=True)
def get_health(call: Call) -> Json:
    """Check that the server is up"""
    return {"status": "ok", "version": VERSION, "private": call.services.settings.private}


@resource.operation("GET /openapi.json", "getOpenApi", Access.OPEN, reply=None, doc=_AN_OBJECT)
def get_openapi(call: Call) -> Response:
    """Read this document"""
    return call.json(current_app.extensions["tableside.api"].document_json)
