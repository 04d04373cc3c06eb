"""Reading a request's body and query string."""

import json
import json.scanner
import math
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import accumulate, islice
from typing import Any, NoReturn

from flask import Request, request
from marshmallow import Schema, ValidationError
from webargs.flaskparser import FlaskParser
from werkzeug.exceptions import RequestEntityTooLarge

from tableside import limits
from tableside.core.errors import Malformed, bad_field
from tableside.core.messages import Message, Said, either, say
from tableside.web.problems import too_large, with_status
from tableside_schemas.complaints import Complaint
from tableside_schemas.contract import CURRENT_CONTRACT

_ALL_BUT_BRACKETS = re.compile(rb'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)
BYTES_A_VALUE = 10
"""A body may hold one value for so many bytes of its limit, since each takes time and memory to parse."""
_QUICK_TO_PARSE = 50_000  # Values.
RAW_BODY = "tableside.raw_body"
"""A server that has read the body, and checked its size, puts it here in the environment."""
_PARSED = "tableside.body"
_BUTTON_BYTES = 80  # With its Content-Type.
_SORTED = json.JSONEncoder(sort_keys=True)
_ERRORS_SHOWN = 20
_LONGEST_PATH = 200
# What the table calls the fields that people fill in. A slip in any other field is a program's.
_FILLED_IN = {
    "name": say("The name"),
    "title": say("The title"),
    "text": say("The text"),
    "rule": say("The rule"),
    "guess": say("The guess"),
    "label": say("The label"),
    "code": say("The code"),
    "game": say("The game"),
    "deck": say("The deck"),
    "points": say("A score"),
}


def body_limit(path: str) -> int:
    return limits.IMPORT_BYTES if path.endswith("/imports") else limits.BODY_BYTES


def raw_body() -> bytes:
    environ = request.environ
    if RAW_BODY not in environ:
        environ[RAW_BODY] = _read()
    data: bytes = environ[RAW_BODY]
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


def fingerprint() -> bytes:
    """The same JSON is the same request, however it is spaced or ordered, and no body is an empty one."""
    known = _known()
    if fingerprint not in known:
        data = raw_body()
        known[fingerprint] = _SORTED.encode(json_body()).encode() if request.is_json or not data else data
    found: bytes = known[fingerprint]
    return found


def fields_in(location: str, schema: Schema) -> Mapping[str, Any]:
    """The checked fields of the body or the query string, for a schema that lives as long as its route."""
    known, key = _known() if location == "json" else {}, (schema, CURRENT_CONTRACT.get())
    fields: Mapping[str, Any] | None = known.get(key)
    if fields is None:
        fields = Parser().parse(schema, location=location)
        if all(isinstance(value, str | int | None) for value in fields.values()):  # No view can change these.
            known[key] = fields
    return fields


def _known() -> dict[object, Any]:
    """What has been worked out from the body. Most moves send a button's, so equal short ones share it."""
    environ = request.environ
    data, content_type = raw_body(), environ.get("CONTENT_TYPE", "")
    return _known_of(content_type, data) if len(content_type) + len(data) <= _BUTTON_BYTES else {}


@lru_cache(256)
def _known_of(content_type: str, data: bytes) -> dict[object, Any]:
    return {}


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
        errors: dict[str, list[Message]] = {}
        for path, complaint in islice(_each(next(iter(error.messages_dict.values())), ()), _ERRORS_SHOWN):
            place = ".".join(map(str, path))[:_LONGEST_PATH] or "body"
            errors.setdefault(place, []).append(_sentence(path, complaint))
        raise Malformed("invalid_request", next(iter(errors.values()))[0], errors=errors)


def _each(faults: object, path: tuple[str | int, ...]) -> Iterator[tuple[tuple[str | int, ...], object]]:
    if isinstance(faults, dict):
        for key, inner in faults.items():
            yield from _each(inner, path if key == "_schema" else (*path, key))
    elif isinstance(faults, list):
        for inner in faults:
            yield from _each(inner, path)
    else:
        yield path, faults


def _sentence(path: tuple[str | int, ...], complaint: object) -> Message:
    """An item of a list or a mapping goes by the name of that."""
    steps = path[:-2] if len(path) > 2 and path[-1] in ("key", "value") else path
    field = next((step for step in reversed(steps) if isinstance(step, str)), "body")[:_LONGEST_PATH]
    whole = say("The field “{field}”", field=field)
    subject = _FILLED_IN.get(field) or (
        whole if path[-1:] == (field,) else say("An item of “{field}”", field=field)
    )
    if not isinstance(complaint, Complaint):
        return say("{subject} is not right.", subject=subject)
    choices = either(complaint.values.get("choices", ()))
    values = {name: value for name, value in complaint.values.items() if f"{{{name}}}" in complaint}
    return Said(str(complaint), None, {**values, "subject": subject, "field": field, "choices": choices})


class _SharingDecoder(json.JSONDecoder):
    """The standard library's parser in Python. The one in C would stop every table until it had finished."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.scan_once = json.scanner.py_make_scanner(self)  # type: ignore[attr-defined]


def _parse(data: bytes) -> object:
    most = body_limit(request.path) // BYTES_A_VALUE
    values = _values_at_most(data) if len(data) > _QUICK_TO_PARSE else 0
    if values > most:
        detail = say("The request holds more than {most} values.", most=most)
        raise with_status(413, "body_too_large", detail)
    try:
        value = json.loads(data, cls=_SharingDecoder if values > _QUICK_TO_PARSE else None)
        _check([value], limits.NESTING)
    except UnicodeError:
        raise bad_field("body", say("The body holds text that is not valid Unicode.")) from None
    except (RecursionError, ValueError) as fault:
        # How deep Python's parser goes before it gives up depends on the version, so we count too.
        if isinstance(fault, RecursionError) or _opens_too_deep(data):
            detail = say("The body is nested more than {most} deep.", most=limits.NESTING)
            raise bad_field("body", detail) from None
        raise with_status(400, "invalid_json", _not_json(fault)) from None
    return value


def _values_at_most(data: bytes) -> int:
    """Counted in pieces, so that other threads run in between."""
    step = limits.BODY_BYTES
    return sum(data.count(mark, at, at + step) for at in range(0, len(data), step) for mark in b",[{")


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


def _check(values: Iterable[Any], depth_left: int) -> None:
    for value in values:
        kind = type(value)
        if kind is str:
            value.encode()  # JSON can spell half a surrogate pair.
        elif kind is dict or kind is list:
            if not depth_left:
                raise RecursionError
            _check((*value, *value.values()) if kind is dict else value, depth_left - 1)
        elif kind is float and not math.isfinite(value):
            raise ValueError("Python reads NaN and Infinity, which JSON does not have.")
