"""The parts of the document that operations refer to by name."""

from copy import deepcopy

from apispec.core import Components

from tableside.core.table import Json
from tableside.web.call import SHORTEST_OPEN_KEY
from tableside.web.openapi.schemas import reference
from tableside.web.problems import MEDIA_TYPE
from tableside_schemas.contract import Contract
from tableside_schemas.fields import LONGEST_NAME
from tableside_schemas.problems import TITLES, Problem, codes_of

_SECURITY = {
    "deviceToken": "One device's token in one session, as from `createSession` or `joinSession`.",
    "watchKey": "A session's read-only key.",
    "groupKey": "A group's `key` or `member_key`. It lets a device into its sessions, but opens no secret.",
    "challengeKey": "From `createChallenge`. It closes that challenge.",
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
    "LastEventId": {
        "name": "Last-Event-ID",
        "description": "The `id` of the last event received. With `log`, the items after it come first.",
        "schema": {"type": "integer", "minimum": 0},
    },
    "IfNoneMatch": {"name": "If-None-Match", "description": "An earlier ETag.", "schema": {"type": "string"}},
}
_KEY_IN_QUERY = {
    "type": "apiKey",
    "in": "query",
    "name": "key",
    "description": "The watch key, for EventSource.",
}
_RETRY_AFTER = {"Retry-After": {"description": "Seconds.", "schema": {"type": "integer"}}}


def add_components(components: Components, contract: Contract, examples: Json) -> None:
    for name, description in _SECURITY.items():
        components.security_scheme(name, {"type": "http", "scheme": "bearer", "description": description})
    components.security_scheme("watchKeyInQuery", _KEY_IN_QUERY)
    for name, header in _HEADERS.items():
        components.parameter(name, "header", header)
    for status, codes in codes_of(contract).items():
        components.response(f"Error{status}", _error(status, codes, examples.get(f"Error{status}")))
    components.schema("SessionEvent", _event("session", "Session"))
    components.schema("LogEvent", _event("log", "LogItem"))
    decks = [game.new_deck for game in contract.games if game.new_deck]
    for body in decks:
        components.schema(body.__name__, schema=body)
    components.schema("AnyNewDeck", {"anyOf": [reference(body.__name__) for body in decks]})
    for game in contract.games:
        for name, schema in game.components.items():
            components.schema(name, deepcopy(schema))


def _error(status: int, codes: dict[str, str], example: Json | None) -> Json:
    meanings = "".join(f"\n- `{code}`: {meaning}" for code, meaning in codes.items())
    return {
        "description": f"{TITLES[status]}.\n{meanings}",
        "content": {MEDIA_TYPE: {"schema": Problem, **({"example": example} if example else {})}},
        **({"headers": _RETRY_AFTER} if status in (429, 503) else {}),
    }


def _event(name: str, data: str) -> Json:
    return {
        "type": "object",
        "description": "One event of the stream, as a parser of server-sent events hands it over.",
        "properties": {
            "event": {"type": "string", "const": name},
            "id": {"type": "string", "pattern": "^[0-9]+$", "description": "The revision."},
            "data": {
                "type": "string",
                "contentMediaType": "application/json",
                "contentSchema": reference(data),
            },
            "retry": {"type": "integer", "description": "Milliseconds to wait before reconnecting."},
        },
        "required": ["event", "id", "data"],
    }
