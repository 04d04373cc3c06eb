"""Reading a request's body and query string, and saying what is wrong with them."""

import json
from collections.abc import Iterator
from typing import Any, NoReturn

from flask import Request, request
from marshmallow import Schema, ValidationError
from webargs.flaskparser import FlaskParser
from werkzeug.exceptions import RequestEntityTooLarge

from tableside import limits
from tableside.core.errors import Malformed, bad_field
from tableside.resources.problems import too_large, with_status

_ERRORS_SHOWN = 20
_PARSED = "tableside.body"


def body_limit(path: str) -> int:
    return limits.IMPORT_BYTES if path.endswith("/imports") else limits.BODY_BYTES


def raw_body() -> bytes:
    limit = body_limit(request.path)
    request.max_content_length = limit + 1  # One more shows that a body of unknown length went over.
    try:
        data = request.get_data()
    except RequestEntityTooLarge:
        raise too_large(limit) from None
    if len(data) > limit:
        raise too_large(limit)
    return data


def json_body() -> Any:
    """No body at all counts as an empty object, since many moves have nothing to say."""
    if _PARSED not in request.environ:
        data = raw_body()
        if data and not request.is_json:
            raise with_status(
                415, "unsupported_media_type", "Send the body with Content-Type: application/json."
            )
        request.environ[_PARSED] = _parse(data) if data else {}
    return request.environ[_PARSED]


class Parser(FlaskParser):
    """webargs alone would take a body of the wrong type for an empty one."""

    def load_json(self, req: Request, schema: Schema) -> Any:
        body = json_body()
        if not isinstance(body, dict):
            raise bad_field("body", "The body has to be a JSON object.")
        return body

    def load_querystring(self, req: Request, schema: Schema) -> Any:
        """A form or an address template leaves an unused parameter empty."""
        return {name: value for name, value in req.args.items() if value}

    def handle_error(self, error: ValidationError, req: Request, schema: Schema, **_: object) -> NoReturn:
        errors: dict[str, list[str]] = {}
        for messages in error.messages_dict.values():
            for (field, message), _count in zip(_flat(messages, ""), range(_ERRORS_SHOWN), strict=False):
                errors.setdefault(field[:200] or "body", []).append(message)
        field, (message, *_rest) = next(iter(errors.items()))
        raise Malformed("invalid_request", f"“{field}” is not right. {message}", errors=errors)


def _flat(messages: object, field: str) -> Iterator[tuple[str, str]]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _flat(inner, field if key == "_schema" else f"{field}.{key}".lstrip("."))
    elif isinstance(messages, list):
        for inner in messages:
            yield from _flat(inner, field)
    else:
        yield field, str(messages)


def _parse(data: bytes) -> object:
    try:
        value = json.loads(data, parse_constant=_no_constant)
        _check(value, limits.NESTING)
    except UnicodeError:
        raise bad_field("body", "The body holds text that is not valid Unicode.") from None
    except RecursionError:
        raise bad_field("body", f"The body is nested more than {limits.NESTING} deep.") from None
    except ValueError as fault:
        where = (
            f" (line {fault.lineno}, column {fault.colno})" if isinstance(fault, json.JSONDecodeError) else ""
        )
        raise with_status(
            400, "invalid_json", f"That is not valid JSON, or it is cut short{where}."
        ) from None
    return value


def _check(value: object, depth_left: int) -> None:
    if isinstance(value, str):
        value.encode()  # JSON can spell half a surrogate pair.
    elif isinstance(value, dict | list):
        if not depth_left:
            raise RecursionError
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            _check(item, depth_left - 1)


def _no_constant(name: str) -> NoReturn:
    raise ValueError(name)
