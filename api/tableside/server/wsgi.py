"""Calling a WSGI app with a request that has already arrived whole.

A general adapter crosses between the loop and a thread for every read and write, and lets a stalled
upload hold a thread. With whole bodies, one crossing each way is enough.
"""

import io
import sys
from collections.abc import Callable, Mapping, MutableMapping
from typing import Any, NamedTuple
from wsgiref.types import WSGIApplication

from tableside.web.bodies import RAW_BODY

Scope = MutableMapping[str, Any]
_Headers = list[tuple[str, str]]
_Write = Callable[[bytes], None]


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes


def environ_for(scope: Scope, body: bytes) -> dict[str, Any]:
    host, port = scope.get("server") or ("localhost", 80)
    environ: dict[str, Any] = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": (scope.get("client") or ("",))[0],
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": io.BytesIO(body),
        RAW_BODY: body,
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": False,
        "wsgi.run_once": False,
    }
    for name, value in scope["headers"]:
        key = "HTTP_" + name.decode("latin-1").upper().replace("-", "_")
        text = value.decode("latin-1")
        environ[key] = f"{environ[key]},{text}" if key in environ else text
    environ.pop("HTTP_TRANSFER_ENCODING", None)
    environ.pop("HTTP_CONTENT_LENGTH", None)
    environ["CONTENT_LENGTH"] = str(len(body))
    environ["CONTENT_TYPE"] = environ.pop("HTTP_CONTENT_TYPE", "")
    return environ


def call(app: WSGIApplication, scope: Scope, body: bytes, more: Mapping[str, Any] = {}) -> Answer:
    """`more` is added to the environment."""
    started: list[Any] = []
    chunks: list[bytes] = []

    def start_response(status: str, headers: _Headers, exc_info: object = None) -> _Write:
        started[:] = int(status[:3]), encoded(headers)
        return chunks.append

    environ = environ_for(scope, body)
    environ.update(more)
    result = app(environ, start_response)
    try:
        chunks.extend(result)
    finally:
        if close := getattr(result, "close", None):
            close()
    return Answer(started[0], started[1], b"".join(chunks))


def encoded(headers: _Headers) -> list[tuple[bytes, bytes]]:
    return [(name.lower().encode("latin-1"), value.encode("latin-1")) for name, value in headers]
