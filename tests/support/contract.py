"""openapi.yaml as a judge: every response that a test sees has to keep to it."""

import re
from functools import cache
from pathlib import Path

import jsonschema_rs
import yaml

from tableside.registry import GAMES
from tableside_schemas.contract import Contract
from tableside_schemas.problems import codes_of

ROOT = Path(__file__).parent.parent.parent
CODES = codes_of(Contract([game.contract for game in GAMES]))
_COMMON_CODES = ("invalid_request", "idempotency_key_reused")


@cache
def document():
    return yaml.load((ROOT / "openapi.yaml").read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def operations():
    """By operationId: (method, path template, operation)."""
    return {
        operation["operationId"]: (method.upper(), path, operation)
        for path, item in document()["paths"].items()
        for method, operation in item.items()
        if method != "parameters"
    }


def forget_document():
    """For a test that puts another server's document in the place of `document`."""
    for cached in (operations, _routes, _validator, _strict_components):
        cached.cache_clear()


def operation_at(method, path):
    return next(
        (name for name, (its, pattern) in _routes().items() if its == method and pattern.fullmatch(path)),
        None,
    )


def check_response(method, path, status, media_type, body):
    if status >= 400:
        assert body["status"] == status
        assert body["code"] in CODES[status], body
        assert body["code"] != "internal_error"
    name = operation_at(method, path)
    if name is None:
        return
    operation = operations()[name][2]
    assert str(status) in operation["responses"], f"{name} does not document {status}: {body}"
    if status in (409, 422) and body["code"] not in _COMMON_CODES:
        assert f"`{body['code']}`" in operation["description"], f"{name} does not list {body['code']}"
    if body is not None:
        _validator(name, str(status), media_type).validate(body)


def validator_for(schema):
    return jsonschema_rs.Draft202012Validator(
        {**schema, "components": _strict_components()}, validate_formats=True
    )


@cache
def _routes():
    return {
        name: (method, re.compile(re.sub(r"\{\w+\}", "[^/]+", path)))
        for name, (method, path, _) in operations().items()
    }


@cache
def _validator(name, status, media_type):
    response = operations()[name][2]["responses"][status]
    if "$ref" in response:
        response = document()["components"]["responses"][response["$ref"].rpartition("/")[2]]
    return validator_for(response["content"][media_type]["schema"])


@cache
def _strict_components():
    """Clients must tolerate a field that the document lacks. Our own tests must not."""
    schemas = document()["components"]["schemas"]
    unions = {
        name: schema for name, schema in schemas.items() if schema.keys() == {"anyOf"} or "oneOf" in schema
    }
    strict = {name: {**schema, "additionalProperties": False} for name, schema in schemas.items()}
    return {"schemas": strict | unions}
