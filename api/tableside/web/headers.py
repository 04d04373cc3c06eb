"""The headers of every response."""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from tableside.web.replies import language_of

_POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"
PAGE_POLICY = f"{_POLICY}; script-src 'self' 'sha256-tsbZE2LmHpSHfsEAFQOJ8hk4n2OQ9reI8Ea4K89SQus='"
"""The hash allows the few lines of script in index.html, and no others."""
_EVERYWHERE = (("Referrer-Policy", "no-referrer"), ("X-Content-Type-Options", "nosniff"))
_PAGE_HEADERS = (("Content-Security-Policy", f"{PAGE_POLICY}; frame-ancestors 'self'"), *_EVERYWHERE)
# Any origin is safe to allow: the API takes bearer tokens and never cookies.
API_HEADERS = (
    ("Content-Security-Policy", f"{_POLICY}; frame-ancestors 'self'"),
    *_EVERYWHERE,
    ("Cache-Control", "no-store"),
    ("Vary", "Accept-Language"),
    ("Access-Control-Allow-Origin", "*"),
    ("Access-Control-Expose-Headers", "ETag, Retry-After, Stream-Mode, Content-Disposition"),
)
IN_ENGLISH = {"Content-Language": "en"}
"""For a reply that is never translated."""
_PREFLIGHT = (
    ("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE"),
    (
        "Access-Control-Allow-Headers",
        "Authorization, Content-Type, Idempotency-Key, Based-On-Revision, If-None-Match, Last-Event-ID",
    ),
    ("Access-Control-Max-Age", "7200"),
)


def with_headers(app: WSGIApplication) -> WSGIApplication:
    """Outside Flask, which would check and copy each of these constants again for every move."""

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: Any, *error: Any) -> Any:
            if environ["PATH_INFO"].startswith("/api/"):
                if "Content-Language" not in dict(headers):
                    headers.append(("Content-Language", language_of(environ).code))
                headers += API_HEADERS
            else:
                headers += _PAGE_HEADERS
            if environ["REQUEST_METHOD"] == "OPTIONS":
                headers += _PREFLIGHT
            return start_response(status, headers, *error)

        return app(environ, start)

    return answer
