"""The page's files and the API's documentation, all from this server."""

import gzip
import mimetypes
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from flask import Blueprint, Response, abort, request
from werkzeug.routing import PathConverter
from werkzeug.security import safe_join

from tableside.web import edition
from tableside.web.replies import language_of

blueprint = Blueprint("pages", __name__)

_DOCS = Path(__file__).parent / "docs"
# Windows takes these from its registry, where they can be wrong.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mp4": "video/mp4",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_FOR_GOOD = "public, max-age=31536000, immutable"


class PageFile(PathConverter):
    """Any path outside the API, whose own unknown routes and methods get their own errors."""

    regex = r"(?!api/)[^/].*?"
    part_isolating = False


blueprint.record_once(lambda state: state.app.url_map.converters.update(page_file=PageFile))


@blueprint.get("/")
@blueprint.get("/<page_file:name>")
def latest(name: str = "index.html") -> Response:
    """With no version in the address, a browser asks each time whether the file has changed."""
    if name != "index.html":
        return _reply(name, _packed_from(edition.latest(), name))
    response = _reply(name, _packed_index(edition.latest(), language_of(request.environ).code))
    response.vary.add("Accept-Language")
    return response


@blueprint.get("/v/<version>/<path:name>")
def versioned(version: str, name: str) -> Response:
    """A page that was open during an upgrade gets its own files or none, and then reloads."""
    page = edition.latest()
    if version != page.version:
        abort(404)
    return _reply(name, _packed_from(page, name), _FOR_GOOD)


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
        return _reply(name, _packed(file))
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


@lru_cache(32)
def _packed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), mtime=0)


@lru_cache(32)
def _packed_index(page: edition.Edition, language: str) -> bytes:
    """It names the catalogue that the phone will probably want, which saves a round trip."""
    catalogue = f"locales/{language}.json"
    link = f'<link rel="preload" as="fetch" crossorigin href="v/{page.version}/{catalogue}" />'
    head_end = f"{link if catalogue in page.names else ''}</head>"
    return gzip.compress(page.content("index.html").replace(b"</head>", head_end.encode()), mtime=0)


@lru_cache(32)
def _packed_from(page: edition.Edition, name: str) -> bytes:
    return gzip.compress(page.content(name), mtime=0) if name in page.names else abort(404)
