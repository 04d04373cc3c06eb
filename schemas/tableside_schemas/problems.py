"""Errors: their shape, and every code."""

from tableside_schemas.fields import Lenient, integer, many, mapping, one_of, string, strings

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
CODES = {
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
                "chapter",
                "team",
                "round",
                "card",
                "guess",
                "deck",
                "game",
            )
        },
        "unknown_code": "No session has that join code.",
    },
    405: {"method_not_allowed": "The route has no such method."},
    408: {"upload_timeout": "The body took too long to arrive."},
    409: {
        "stale_revision": "Another move has landed since `Based-On-Revision`.",
        "stale_notes": "Unsolved: the notes have changed since that `version`.",
        "nothing_to_undo": "No move is left to take back.",
        "nothing_to_redo": "No move is left to bring back.",
        "wrong_game": "The route belongs to the other game.",
        "wrong_phase": "That move is not due.",
        "name_taken": "A player has that name.",
        "too_few_players": "The game needs more players.",
        "too_many_players": "The game takes no more players.",
        "player_left": "That player has left.",
        "wrong_team": "That team does not exist in this mode, or is not due to lead.",
        "empty_team": "Unsolved: a team would have no player.",
        "chapter_out_of_order": "Unsolved: chapters only ascend.",
        "display_full": "Unsolved: the display has too few slots left.",
        "more_than_dealt": "Unsolved: the round has fewer cards.",
        "card_not_in_chapter": "Unsolved: the chapter has no such card.",
        "card_already_displayed": "Unsolved: the card is already on display.",
        "answers_locked": "Unsolved: the answers are locked or frozen.",
        "unseen_drafts": "Unsolved: the team has a draft that the lock does not list.",
        "unmarked_answers": "Unsolved: an answer has no verdict.",
        "swap_used": "SOLVER: the Investigator has swapped in this round.",
        "empty_hand": "SOLVER: the move needs a card in hand.",
        "card_already_played": "SOLVER: that physical card is already on a track.",
        "match_over": "SOLVER: the Competitive match has ended.",
        "master_turns_used": "SOLVER: the player has had all their turns as Master.",
        "human_master_needed": "SOLVER: Competitive has no computer Master.",
        "points_not_manual": "SOLVER: the session does not take entered points.",
        "not_in_round": "SOLVER: the player took no part in that round.",
        "deck_needed": "SOLVER: the automatic referee needs a deck.",
        "rule_needed": "SOLVER: no rule is written down.",
        "no_rule_found": "SOLVER: the computer has no rule for this deck.",
        "computer_decides": "SOLVER: nobody overrules the computer.",
        "differs_from_referee": "SOLVER: the call differs from the written rule. Send `overrule` to insist.",
        "secrets_in_play": "The session holds a secret that the caller may not read.",
        "host_cannot_leave": "The host's own device cannot be dropped.",
        "limit_reached": "A limit on players, devices, answers, rounds or changes has been reached.",
    },
    413: {"body_too_large": "The body is over 1 MB, or 16 MB for an import."},
    415: {"unsupported_media_type": "The body has the wrong Content-Type."},
    422: {
        "invalid_request": "A field, parameter or header is wrong; `errors` says which.",
        "idempotency_key_reused": "The key was used with another body.",
        "invalid_deck": "The deck cannot be built.",
        "invalid_export": "The file is broken or was edited.",
        "newer_format": "The file is from a newer Tableside.",
        "rule_not_understood": "The text cannot be read as a rule; see `column` and `suggestions`.",
        "rule_too_complex": "The rule or the comparison is past the referee's limits.",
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


class Problem(Lenient):
    status = integer()
    title = string()
    detail = string("A sentence fit for the table.")
    code = one_of(
        (code for codes in CODES.values() for code in codes), "Stable. Each response lists its own."
    )
    rule = string("For a ruling: `U` and `S` rules are printed, `H` rules are house rules.", required=False)
    message = string("For a ruling: `detail` without the citation of its rule.", required=False)
    errors = mapping(strings(), "Messages by field, such as `players.0.name`.", required=False)
    column = integer("Where a rule's text went wrong, from 1.", required=False)
    suggestions = many(string(), "Words or whole rules that may have been meant.", required=False)
    retry_after = integer("Seconds, as in the header.", required=False)
