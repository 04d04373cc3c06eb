"""Errors: their shape, and every code."""

from tableside_schemas.contract import Contract
from tableside_schemas.fields import (
    Choices,
    Extensible,
    integer,
    mapping,
    one_of,
    string,
    strings,
)

# Not http.HTTPStatus, whose phrases differ between versions of Python.
TITLES = {
    400: "Bad Request",
    401: "Unauthorized",
    403: "Forbidden",
    404: "Not Found",
    405: "Method Not Allowed",
    408: "Request Timeout",
    409: "Conflict",
    413: "Content Too Large",
    415: "Unsupported Media Type",
    422: "Unprocessable Content",
    429: "Too Many Requests",
    500: "Internal Server Error",
    503: "Service Unavailable",
}
_SHARED_CODES = {
    400: {
        "invalid_json": "The body is not JSON.",
        "bad_request": "The request is not valid HTTP for this route.",
    },
    401: {
        "token_needed": "No token was sent.",
        "unknown_token": "The token or key is unknown, or its device was dropped.",
        "owner_key_needed": "The route needs the owner key.",
    },
    403: {
        "not_allowed": "This kind of caller may not do that.",
        "not_your_seat": "It needs a certain player's or team's seat.",
        "host_only": "It needs the host.",
        "host_present": "The host has been seen within two minutes.",
    },
    404: {
        "not_found": "No such route.",
        **{
            f"{thing}_not_found": f"No such {thing}."
            for thing in (
                "session",
                "player",
                "device",
                "round",
                "card",
                "guess",
                "deck",
                "game",
                "group",
                "member",
            )
        },
        "unknown_code": "No session has that join code or TV code.",
    },
    405: {"method_not_allowed": "The route has no such method."},
    408: {"upload_timeout": "The body took too long to arrive."},
    409: {
        "stale_revision": "Another move has landed since `Based-On-Revision`.",
        "opens_a_secret": "A device could then read a secret, and nobody has agreed to that.",
        "nothing_to_undo": "No move is left to take back.",
        "nothing_to_redo": "No move is left to bring back.",
        "wrong_game": "The route belongs to another game.",
        "wrong_phase": "That move is not due.",
        "name_taken": "A player has that name.",
        "too_few_players": "The game needs more players.",
        "too_many_players": "The game takes no more players.",
        "player_left": "That player has left.",
        "wrong_team": "That team does not exist in this mode, or is not due to lead.",
        "secrets_in_play": "The session holds a secret that the caller may not read.",
        "host_cannot_leave": "The host's own device cannot be dropped.",
        "limit_reached": "A limit on players, devices, answers, rounds or changes has been reached.",
    },
    413: {"body_too_large": "The body is over 1 MB, or 16 MB for an import."},
    415: {"unsupported_media_type": "The body has the wrong Content-Type."},
    422: {
        "invalid_request": "A field, parameter or header is wrong; `errors` says which.",
        "idempotency_key_reused": "The key was used with another body.",
        "invalid_export": "The file is broken or was edited.",
        "newer_format": "The file is from a newer Tableside.",
    },
    429: {"too_many_requests": "Wait for `Retry-After` seconds.", "too_many_streams": "Poll with the ETag."},
    500: {"internal_error": "A fault in the server."},
    503: {
        "storage_full": "The disk is full or failing.",
        "storage_busy": "The database is locked.",
        "storage_unavailable": "The database cannot be reached.",
        "server_busy": "Too much is waiting.",
        "session_unreadable": "This one session's record is damaged, or from a newer version.",
    },
}


def codes_of(contract: Contract) -> dict[int, dict[str, str]]:
    """Each code with its meaning, by status."""
    codes = {status: dict(shared) for status, shared in _SHARED_CODES.items()}
    for game in contract.games:
        for status, own in game.codes.items():
            codes[status].update(own)
    return codes


_EVERY_CODE = Choices(lambda contract: (code for codes in codes_of(contract).values() for code in codes))


class Problem(Extensible):
    status = integer()
    title = string()
    detail = string("A sentence fit for the table.")
    code = one_of(_EVERY_CODE, "Stable. Each response lists its own.")
    rule = string("For a ruling: `U` and `S` rules are printed, `H` rules are house rules.", required=False)
    message = string("For a ruling: `detail` without the citation of its rule.", required=False)
    errors = mapping(strings(), "Messages by field, such as `players.0.name`.", required=False)
    retry_after = integer("Seconds, as in the header.", required=False)
