"""The headers of every response."""

from flask import Response, request

from tableside.web.replies import language_of

_EVERYWHERE = (
    (
        "Content-Security-Policy",
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'self'",
    ),
    ("Referrer-Policy", "no-referrer"),
    ("X-Content-Type-Options", "nosniff"),
)
# Any origin is safe to allow: the API takes bearer tokens and never cookies.
API_HEADERS = (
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


def add_headers(response: Response) -> Response:
    environ, headers = request.environ, response.headers
    of_the_api = environ["PATH_INFO"].startswith("/api/")
    if of_the_api and not headers.getlist("Content-Language"):
        headers.add("Content-Language", language_of(environ).code)
    for name, value in API_HEADERS if of_the_api else _EVERYWHERE:
        headers.add(name, value)
    if environ["REQUEST_METHOD"] == "OPTIONS":
        response.headers.extend(_PREFLIGHT)
    return response
