"""The page's files and the API's documentation, all from this server."""

import gzip
import mimetypes
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from flask import Blueprint, Response, abort, request
from werkzeug.routing import PathConverter
from werkzeug.security import safe_join

from tableside.web.edition import Editions

blueprint = Blueprint("pages", __name__)

_PACKAGE = Path(__file__).parent.parent
# In a wheel, or else in a checkout.
_SPA = _PACKAGE / "spa" if (_PACKAGE / "spa").is_dir() else _PACKAGE.parent.parent / "spa"
_EDITIONS = Editions(_SPA)
_DOCS = Path(__file__).parent / "docs"
# Windows takes these from its registry, where they can be wrong.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".map": "application/json",
    ".mjs": "text/javascript",
    ".mp4": "video/mp4",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_FOR_GOOD = "public, max-age=31536000, immutable"
# The first release's page asks for its modules one by one, and would run today's among its own.
_RELOAD_AN_OLD_PAGE = b"""
if (!document.querySelector("meta[name=version]")) {
  location.reload();
  throw new Error("Tableside was upgraded.");
}
"""
_GONE_SINCE_THAT_RELEASE = {"lib/tap-guard.js", "lib/player-totals.js"}


class PageFile(PathConverter):
    """Any path outside the API, whose own unknown routes and methods get their own errors."""

    regex = r"(?!api/)[^/].*?"
    part_isolating = False


blueprint.record_once(lambda state: state.app.url_map.converters.update(page_file=PageFile))


@blueprint.get("/")
@blueprint.get("/<any('index.html', 'sw.js'):name>")
def start(name: str = "index.html") -> Response:
    """The two files that name the version. A browser asks each time whether they have changed."""
    return _reply(name, _EDITIONS.latest().packed(name) or abort(404))


@blueprint.get("/v/<version>/<path:name>")
def versioned(version: str, name: str) -> Response:
    edition = _EDITIONS.of_version(version) or abort(404)
    return _reply(name, edition.packed(name) or abort(404), _FOR_GOOD)


@blueprint.get("/<page_file:name>")
def source(name: str) -> Response:
    """A file by itself, as it is now."""
    if name in _GONE_SINCE_THAT_RELEASE:
        return _reply(name, gzip.compress(_RELOAD_AN_OLD_PAGE))
    return _send(_SPA, name, _RELOAD_AN_OLD_PAGE if name.endswith(".js") else b"")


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


def _send(folder: Path, name: str, ending: bytes = b"") -> Response:
    try:
        file = Path(safe_join(str(folder), name) or abort(404))
        return _reply(name, _packed(file, file.stat().st_mtime_ns, ending))
    except (OSError, ValueError):
        abort(404)


def _reply(name: str, packed: bytes, caching: str = "no-cache") -> Response:
    mimetype = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0] or "text/plain"
    etag = packed[-8:].hex()  # gzip ends with the checksum and the length of its content.
    headers = {"Cache-Control": caching, "Vary": "Accept-Encoding", "ETag": f'W/"{etag}"'}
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
def _packed(file: Path, changed: int, ending: bytes) -> bytes:
    """`changed` is part of the cache's key, so that an edited file is read again."""
    return gzip.compress(file.read_bytes() + ending, mtime=0)
