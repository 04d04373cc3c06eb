"""The page's files and the API's documentation, all from this server."""

import gzip
import html
import json
import mimetypes
import zlib
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from flask import Blueprint, Response, abort, request
from werkzeug.routing import PathConverter
from werkzeug.security import safe_join

from tableside import translation

blueprint = Blueprint("pages", __name__)

_PACKAGE = Path(__file__).parent.parent
# In a wheel, or else in a checkout.
_SPA = _PACKAGE / "spa" if (_PACKAGE / "spa").is_dir() else _PACKAGE.parent.parent / "spa"
_DOCS = Path(__file__).parent / "docs"
# Windows takes these from its registry, where they can be wrong.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".mp4": "video/mp4",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


class PageFile(PathConverter):
    """Any path outside the API, whose own unknown routes and methods get their own errors."""

    regex = r"(?!api/)[^/].*?"
    part_isolating = False


blueprint.record_once(lambda state: state.app.url_map.converters.update(page_file=PageFile))


@blueprint.get("/")
@blueprint.get("/<page_file:name>")
def page(name: str = "index.html") -> Response:
    return _send(_SPA, name)


@blueprint.get("/locales/<code>.json")
def catalogue(code: str) -> Response:
    if code not in translation.codes()[1:]:
        abort(404)
    return Response(translation.page_messages(code), mimetype="application/json")


@blueprint.get("/<any(tv, TV, Tv):_>", strict_slashes=False)
def television(_: str) -> Response:
    """An address that is short enough to type on a remote."""
    return Response(status=302, headers={"Location": "/#/tv"})


@blueprint.get("/docs", strict_slashes=False)
@blueprint.get("/docs/<name>")
def docs(name: str = "index.html") -> Response:
    swagger = find_spec("flask_swagger_ui")
    if name.startswith(("swagger-ui", "favicon")) and swagger and swagger.origin:
        return _send(Path(swagger.origin).parent / "dist", name)
    return _send(_DOCS, name)


def _send(folder: Path, name: str) -> Response:
    try:
        file = Path(safe_join(str(folder), name) or abort(404))
        packed, etag = _packed(file, file.stat().st_mtime_ns)
    except (OSError, ValueError):
        abort(404)
    mimetype = _TYPES.get(file.suffix) or mimetypes.guess_type(name)[0] or "text/plain"
    headers = {"Cache-Control": "no-cache", "Vary": "Accept-Encoding", "ETag": f'W/"{etag}"'}
    if request.if_none_match.contains_weak(etag):
        return Response(status=304, headers=headers)
    if mimetype.startswith("video/"):  # Safari plays one only from a server that sends parts of it.
        content = gzip.decompress(packed)
        whole = Response(content, headers=headers, mimetype=mimetype)
        whole.make_conditional(request, accept_ranges=True, complete_length=len(content))
        return whole
    if not request.accept_encodings.quality("gzip"):
        return Response(gzip.decompress(packed), headers=headers, mimetype=mimetype)
    return Response(packed, headers={**headers, "Content-Encoding": "gzip"}, mimetype=mimetype)


@lru_cache(256)
def _packed(file: Path, changed: int) -> tuple[bytes, str]:
    """`changed` is part of the cache's key, so that an edited file is read again."""
    content = file.read_bytes()
    if file == _SPA / "index.html":
        names = json.dumps({code: translation.own_name(code) for code in translation.codes()})
        content = content.replace(b"{{ languages }}", html.escape(names).encode())
    return gzip.compress(content, mtime=0), f"{zlib.crc32(content):x}-{len(content):x}"
