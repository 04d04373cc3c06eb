"""Reading a request's body and query string."""

import json
import re
from itertools import accumulate
from typing import Any, NoReturn

from flask import Request, request
from marshmallow import Schema, ValidationError
from webargs.flaskparser import FlaskParser
from werkzeug.exceptions import RequestEntityTooLarge

from tableside import limits
from tableside.core.errors import bad_field
from tableside.core.messages import Message, say
from tableside.web.field_errors import refusal_for
from tableside.web.problems import too_large, with_status

_ALL_BUT_BRACKETS = re.compile(rb'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)
_RAW = "tableside.raw_body"
_PARSED = "tableside.body"


def body_limit(path: str) -> int:
    return limits.IMPORT_BYTES if path.endswith("/imports") else limits.BODY_BYTES


def raw_body() -> bytes:
    environ = request.environ
    if _RAW not in environ:
        environ[_RAW] = _read()
    data: bytes = environ[_RAW]
    return data


def _read() -> bytes:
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
    environ = request.environ
    if _PARSED not in environ:
        data = raw_body()
        if data and not request.is_json:
            raise with_status(
                415, "unsupported_media_type", say("Send the body with Content-Type: application/json.")
            )
        environ[_PARSED] = _parse(data) if data else {}
    return environ[_PARSED]


class Parser(FlaskParser):
    """webargs alone would take a body of the wrong type for an empty one."""

    def load_json(self, req: Request, schema: Schema) -> Any:
        body = json_body()
        if not isinstance(body, dict):
            raise bad_field("body", say("The body has to be a JSON object."))
        return body

    def load_querystring(self, req: Request, schema: Schema) -> Any:
        """A form or an address template leaves an unused parameter empty."""
        return {name: value for name, value in req.args.items() if value}

    def handle_error(self, error: ValidationError, req: Request, schema: Schema, **_: object) -> NoReturn:
        raise refusal_for(error)


def _parse(data: bytes) -> object:
    try:
        value = json.loads(data, parse_constant=_no_constant)
        _check(value, limits.NESTING)
    except UnicodeError:
        raise bad_field("body", say("The body holds text that is not valid Unicode.")) from None
    except (RecursionError, ValueError) as fault:
        # How deep Python's parser goes before it gives up depends on the version, so we count too.
        if isinstance(fault, RecursionError) or _opens_too_deep(data):
            detail = say("The body is nested more than {most} deep.", most=limits.NESTING)
            raise bad_field("body", detail) from None
        raise with_status(400, "invalid_json", _not_json(fault)) from None
    return value


def _opens_too_deep(data: bytes) -> bool:
    brackets = _ALL_BUT_BRACKETS.sub(b"", data)
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
    return any(depth > limits.NESTING for depth in depths)


def _not_json(fault: ValueError) -> Message:
    if not isinstance(fault, json.JSONDecodeError):
        return say("That is not valid JSON, or it is cut short.")
    return say(
        "That is not valid JSON, or it is cut short (line {line}, column {column}).",
        line=fault.lineno,
        column=fault.colno,
    )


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
