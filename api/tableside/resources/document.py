"""The OpenAPI document. `python -m tableside.resources.document` prints openapi.yaml."""

import json
import sys
from functools import cached_property
from http import HTTPStatus
from pathlib import Path

import flask_smorest
import yaml
from flask import Flask
from werkzeug.exceptions import HTTPException

from tableside.core.errors import Refusal
from tableside.core.table import Json
from tableside.resources import decks, devices, problems, records, rules, service, sessions, solver, unsolved
from tableside.resources.call import SHORTEST_OPEN_KEY
from tableside_schemas.fields import GAMES, LONGEST_NAME, TEAMS
from tableside_schemas.problems import CODES, Problem

_HERE = Path(__file__).parent
_RESOURCES = (sessions, devices, unsolved, solver, records, decks, rules, service)

_SECURITY = {
    "deviceToken": "One device's token in one session, as from `createSession` or `joinSession`.",
    "watchKey": "A session's read-only key.",
    "ownerKey": "Printed when the server starts. It opens no secret.",
}
_HEADERS: dict[str, Json] = {
    "IdempotencyKey": {
        "name": "Idempotency-Key",
        "description": "A repeat with the same key changes nothing and succeeds again, with the current "
        "Session, also after a restart. Keys are scoped to the device, method and path. Where no token is "
        f"sent, use at least {SHORTEST_OPEN_KEY} random characters: a repeat gets the same device with a "
        "fresh token.",
        "schema": {"type": "string", "maxLength": LONGEST_NAME},
    },
    "BasedOnRevision": {
        "name": "Based-On-Revision",
        "description": "The revision that the player saw. If a move has landed since, this one gets 409.",
        "schema": {"type": "integer", "minimum": 0},
    },
    "IfNoneMatch": {"name": "If-None-Match", "description": "An earlier ETag.", "schema": {"type": "string"}},
}
_PATH_PARAMETERS: dict[str, Json] = {
    "number": {
        "description": "The chapter in Unsolved, or the round in SOLVER.",
        "schema": {"type": "integer", "minimum": 1},
    },
    "round_number": {
        "description": "The round within the chapter.",
        "schema": {"type": "integer", "minimum": 1},
    },
    "position": {"description": "From 1, across both tracks.", "schema": {"type": "integer", "minimum": 1}},
    "team": {"schema": {"type": "string", "enum": list(TEAMS)}},
    "game": {"schema": {"type": "string", "enum": list(GAMES)}},
}


class Api(flask_smorest.Api):  # type: ignore[misc]
    def __init__(self, app: Flask) -> None:
        info = {"description": (_HERE / "introduction.md").read_text(encoding="utf-8")}
        about = {"title": "Tableside", "version": service.VERSION, "openapi_version": "3.1.0", "info": info}
        super().__init__(
            app, spec_kwargs={**about, "servers": [{"url": "/", "description": "Your own server."}]}
        )
        for name, description in _SECURITY.items():
            self.spec.components.security_scheme(
                name, {"type": "http", "scheme": "bearer", "description": description}
            )
        in_query = {
            "type": "apiKey",
            "in": "query",
            "name": "key",
            "description": "The watch key, for EventSource.",
        }
        self.spec.components.security_scheme("watchKeyInQuery", in_query)
        for name, header in _HEADERS.items():
            self.spec.components.parameter(name, "header", header)
        for module in _RESOURCES:
            self.register_blueprint(module.resource)

    def _register_error_handlers(self) -> None:
        self._app.register_error_handler(Refusal, problems.refused)
        self._app.register_error_handler(HTTPException, problems.http_error)
        self._app.register_error_handler(Exception, problems.crashed)

    def _register_responses(self) -> None:
        for status, codes in CODES.items():
            meanings = "".join(f"\n- `{code}`: {meaning}" for code, meaning in codes.items())
            response: Json = {
                "description": f"{HTTPStatus(status).phrase}.\n{meanings}",
                "content": {problems.MEDIA_TYPE: {"schema": Problem}},
            }
            if status in (429, 503):
                response["headers"] = {
                    "Retry-After": {"description": "Seconds.", "schema": {"type": "integer"}}
                }
            self.spec.components.response(f"Error{status}", response, lazy=True)

    def document(self) -> Json:
        document: Json = json.loads(json.dumps(self.spec.to_dict()))
        examples = json.loads((_HERE / "examples.json").read_text(encoding="utf-8"))
        for path in document["paths"].values():
            for parameter in path.get("parameters", ()):
                parameter.update(_PATH_PARAMETERS.get(parameter["name"], {}))
            for operation in (value for key, value in path.items() if key != "parameters"):
                _finish(operation, examples.get(operation["operationId"], {}))
        for name, response in document["components"]["responses"].items():
            if name in examples:
                response["content"][problems.MEDIA_TYPE]["example"] = examples[name]
        return {key: document[key] for key in ("openapi", "info", "servers", "tags", "paths", "components")}

    @cached_property
    def document_json(self) -> bytes:
        return json.dumps(self.document()).encode()


def _finish(operation: Json, examples: Json) -> None:
    headers = [{"$ref": f"#/components/parameters/{name}"} for name in operation.pop("x-headers")]
    if headers:
        operation["parameters"] = [*operation.get("parameters", ()), *headers]
    del operation["responses"]["default"]
    operation["responses"] = dict(sorted(operation["responses"].items()))
    success = next(iter(operation["responses"].values()))
    for part, holder in (("request", operation.get("requestBody", {})), ("response", success)):
        for media_type, example in examples.get(part, {}).items():
            holder["content"][media_type]["example"] = example


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, style="|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def openapi_yaml() -> str:
    document = Api(Flask(__name__)).document()
    text = yaml.dump(
        document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120, default_flow_style=None
    )
    return f"# Generated: python -m tableside.resources.document > openapi.yaml\n{text}"


if __name__ == "__main__":
    sys.stdout.buffer.write(openapi_yaml().encode())
