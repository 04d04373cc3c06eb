"""Every error as application/problem+json."""

import logging
import traceback

from flask import Response, request
from werkzeug.exceptions import HTTPException

from tableside.core.errors import Refusal
from tableside.core.messages import Text, say
from tableside.translation import Language
from tableside.web.replies import language_of
from tableside_schemas.problems import TITLES

log = logging.getLogger(__name__)
MEDIA_TYPE = "application/problem+json"

_HTTP_ERRORS = {
    404: ("not_found", say("There is nothing at this address.")),
    405: ("method_not_allowed", say("This address does not take that method.")),
}


def _body(refusal: Refusal, language: Language) -> bytes:
    title = TITLES[refusal.status]
    members = {"status": refusal.status, "title": title, "detail": refusal.detail, "code": refusal.code}
    ruling = {"rule": refusal.rule, "message": refusal.message} if refusal.rule else {}
    return language.json({**members, **ruling, **refusal.extra})


def refused(refusal: Refusal) -> Response:
    return problem(refusal, language_of(request.environ))


def problem(refusal: Refusal, language: Language) -> Response:
    response = Response(_body(refusal, language), refusal.status, content_type=MEDIA_TYPE)
    response.headers["Content-Language"] = language.code
    if refusal.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if refusal.status in (429, 503):
        response.headers["Retry-After"] = str(refusal.extra.get("retry_after", 1))
    return response


def http_error(error: HTTPException) -> Response:
    code, detail = _HTTP_ERRORS.get(error.code or 0, ("bad_request", say("The request cannot be read.")))
    response = refused(with_status(error.code if error.code in _HTTP_ERRORS else 400, code, detail))
    response.headers.extend((name, value) for name, value in error.get_headers() if name == "Allow")
    return response


def crashed(error: Exception) -> Response:
    # Where, but not the message or the address: either could hold a secret or a key.
    where = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s in %s\n%s", type(error).__name__, request.endpoint, where)
    return refused(with_status(500, "internal_error", say("Something went wrong in the server.")))


def with_status(status: int, code: str, detail: Text) -> Refusal:
    """For the refusals that only HTTP has."""
    refusal = Refusal(code, detail)
    refusal.status = status
    return refusal


def too_large(limit: int) -> Refusal:
    return with_status(
        413, "body_too_large", say("The request is larger than {megabytes} MB.", megabytes=limit // 10**6)
    )
