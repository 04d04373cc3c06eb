"""The OpenAPI document. `python -m tableside.resources.document` prints openapi.yaml."""

import json
import sys
from copy import deepcopy
from functools import cached_property
from pathlib import Path
from typing import Any

import flask_smorest
import yaml
from flask import Flask
from werkzeug.exceptions import HTTPException

from tableside.core.errors import Refusal
from tableside.core.table import Json
from tableside.resources import decks, devices, problems, records, rules, service, sessions, solver, unsolved
from tableside.resources.call import SHORTEST_OPEN_KEY
from tableside_schemas import formulas
from tableside_schemas.enums import ENUMS
from tableside_schemas.fields import GAMES, LONGEST_NAME, TEAMS
from tableside_schemas.problems import CODES, TITLES, Problem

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
        "Session, also after a restart. Keys are scoped to the device, method and path. The same key with "
        "another body gets 422.",
        "schema": {"type": "string", "maxLength": LONGEST_NAME},
    },
    "RandomIdempotencyKey": {
        "name": "Idempotency-Key",
        "description": "A repeat with the same key gets the same session and device, with a fresh token. So "
        "the key has to be random, such as a UUID.",
        "schema": {"type": "string", "minLength": SHORTEST_OPEN_KEY, "maxLength": LONGEST_NAME},
    },
    "BasedOnRevision": {
        "name": "Based-On-Revision",
        "description": "The revision that the player saw. If a move has landed since, this one gets 409.",
        "schema": {"type": "integer", "minimum": 0},
    },
    "IfNoneMatch": {"name": "If-None-Match", "description": "An earlier ETag.", "schema": {"type": "string"}},
}
_PATH_PARAMETERS: dict[str, Json] = {
    "session_id": {"description": "The Session's `id`."},
    "player_id": {"description": "An `id` from the Session's `players`."},
    "device_id": {"description": "An `id` from `listDevices`."},
    "guess_id": {"description": "The `id` of an answer in Unsolved, or of a guess in SOLVER."},
    "draft_id": {"description": "Chosen by the client: 1 to 40 letters, digits or dashes."},
    "deck_id": {"description": "A built-in deck, or an `id` from `createDeck`."},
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
_RETRY_AFTER = {"Retry-After": {"description": "Seconds.", "schema": {"type": "integer"}}}
_SESSION_EVENT = {
    "type": "object",
    "description": "One event of the stream, as a parser of server-sent events hands it over.",
    "properties": {
        "event": {"type": "string", "const": "session"},
        "id": {"type": "string", "pattern": "^[0-9]+$", "description": "The revision."},
        "data": {
            "type": "string",
            "contentMediaType": "application/json",
            "contentSchema": {"$ref": "#/components/schemas/Session"},
        },
        "retry": {"type": "integer", "description": "Milliseconds to wait before reconnecting."},
    },
    "required": ["event", "id", "data"],
}
_READING_ORDER = ("operationId", "summary", "description", "tags", "security", "parameters", "requestBody")
_ENUM_NAMES = {values: name for name, (values, _) in ENUMS.items()}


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
        for name, schema in formulas.COMPONENTS.items():
            self.spec.components.schema(name, deepcopy(schema))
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
                "description": f"{TITLES[status]}.\n{meanings}",
                "content": {problems.MEDIA_TYPE: {"schema": Problem}},
            }
            if status in (429, 503):
                response["headers"] = _RETRY_AFTER
            self.spec.components.response(f"Error{status}", response)

    def document(self) -> Json:
        document: Json = json.loads(json.dumps(self.spec.to_dict()))
        for path in document["paths"].values():
            for parameter in path.get("parameters", ()):
                parameter.update(_PATH_PARAMETERS.get(parameter["name"], {}))
        document = _with_named_enums(document)
        _finish_schemas(document["components"]["schemas"])
        examples = json.loads((_HERE / "examples.json").read_text(encoding="utf-8"))
        for route, path in document["paths"].items():
            shared = {"parameters": path.pop("parameters")} if "parameters" in path else {}
            document["paths"][route] = shared | {
                method: _finished(operation, examples.get(operation["operationId"], {}))
                for method, operation in path.items()
            }
        for name, response in document["components"]["responses"].items():
            if name in examples:
                response["content"][problems.MEDIA_TYPE]["example"] = examples[name]
        return {key: document[key] for key in ("openapi", "info", "servers", "tags", "paths", "components")}

    @cached_property
    def document_json(self) -> bytes:
        return json.dumps(self.document()).encode()


def _with_named_enums(node: Any) -> Any:
    if isinstance(node, list):
        return [_with_named_enums(item) for item in node]
    if not isinstance(node, dict):
        return node
    name = _ENUM_NAMES.get(tuple(value for value in node.get("enum", ()) if value is not None))
    return _reference(name, node) if name else {key: _with_named_enums(value) for key, value in node.items()}


def _reference(name: str, field: Json) -> Json:
    """The field, with its type given by name."""
    named = {"$ref": f"#/components/schemas/{name}"}
    described = {"description": field["description"]} if "description" in field else {}
    return described | ({"anyOf": [named, {"type": "null"}]} if "null" in field["type"] else named)


def _finish_schemas(schemas: Json) -> None:
    del schemas["PaginationMetadata"]  # flask-smorest's own, which no route uses.
    schemas["SessionEvent"] = _SESSION_EVENT
    for name, (values, description) in ENUMS.items():
        schemas[name] = {"type": "string", "description": description, "enum": list(values)}


def _finished(operation: Json, examples: Json) -> Json:
    headers = [{"$ref": f"#/components/parameters/{name}"} for name in operation.pop("x-headers")]
    if headers:
        operation["parameters"] = [*operation.get("parameters", ()), *headers]
    responses = operation.pop("responses")
    responses = {status: responses[status] for status in sorted(responses) if status != "default"}
    success = next(iter(responses.values()))
    for part, holder in (("request", operation.get("requestBody", {})), ("response", success)):
        for media_type, content in holder.get("content", {}).items():
            if media_type == "text/event-stream":
                # OpenAPI 3.1 has no word for events. Some tools check the whole text, and some each event.
                content["schema"] = {
                    "anyOf": [content["schema"], {"$ref": "#/components/schemas/SessionEvent"}]
                }
            if media_type in examples.get(part, {}):
                content["example"] = examples[part][media_type]
    first = {key: operation[key] for key in _READING_ORDER if key in operation}
    return {**first, **operation, "responses": responses}


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, style="|" if "\n" in data else None)

    def represent_dict(self, data: Any) -> yaml.MappingNode:
        """Examples are run together, or they would be half of the file."""
        node = super().represent_dict(data)
        for key, value in node.value:
            if key.value == "example" and isinstance(value, yaml.MappingNode):
                value.flow_style = True
        return node


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(dict, _Dumper.represent_dict)


def openapi_yaml() -> str:
    document = Api(Flask(__name__)).document()
    text = yaml.dump(
        document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120, default_flow_style=None
    )
    return f"# Generated: python -m tableside.resources.document > openapi.yaml\n{text}"


if __name__ == "__main__":
    sys.stdout.buffer.write(openapi_yaml().encode())
