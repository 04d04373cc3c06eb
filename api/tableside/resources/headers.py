"""The headers of every response."""

from flask import Response, request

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
    ("Access-Control-Allow-Origin", "*"),
    ("Access-Control-Expose-Headers", "ETag, Retry-After, Stream-Mode, Content-Disposition"),
)
_PREFLIGHT = (
    ("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE"),
    (
        "Access-Control-Allow-Headers",
        "Authorization, Content-Type, Idempotency-Key, Based-On-Revision, If-None-Match, Last-Event-ID",
    ),
    ("Access-Control-Max-Age", "7200"),
)


def add_headers(response: Response) -> Response:
    environ = request.environ
    response.headers.extend(API_HEADERS if environ["PATH_INFO"].startswith("/api/") else _EVERYWHERE)
    if environ["REQUEST_METHOD"] == "OPTIONS":
        response.headers.extend(_PREFLIGHT)
    return response
