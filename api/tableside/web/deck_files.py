"""Routes that take a deck either as JSON or as a spreadsheet's file."""

from flask import request

from tableside.core.messages import say
from tableside.core.table import Json
from tableside.web.bodies import raw_body
from tableside.web.problems import with_status

_FILE_TYPES = (
    "application/octet-stream",
    "text/csv",
    "application/csv",
    "text/tab-separated-values",
    "application/vnd.ms-excel",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "application/vnd.oasis.opendocument.spreadsheet",
)


def json_or_file(schema: type | Json) -> Json:
    """Client generators know only one of the types of file, so the document names that one."""
    file = {"schema": {"type": "string", "format": "binary"}}
    return {"required": True, "content": {"application/json": {"schema": schema}, _FILE_TYPES[0]: file}}


def is_a_file() -> bool:
    if request.mimetype in _FILE_TYPES:
        return True
    if request.is_json or not raw_body():
        return False
    detail = say(
        "Send a deck's file as the whole body, with Content-Type: text/csv or application/octet-stream. "
        "Send JSON with application/json."
    )
    raise with_status(415, "unsupported_media_type", detail)
