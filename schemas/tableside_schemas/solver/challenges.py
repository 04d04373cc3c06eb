"""Challenges: one hidden rule for many tables."""

from collections.abc import Sequence
from typing import ClassVar

from marshmallow import fields, validate

from tableside_schemas.fields import (
    LONGEST_TEXT,
    Body,
    Flag,
    Lenient,
    flag,
    given_id,
    integer,
    many,
    nested,
    one_of,
    string,
    strings,
    words,
)
from tableside_schemas.lists import Page
from tableside_schemas.records import FILE_FORMATS
from tableside_schemas.solver.enums import DIFFICULTIES
from tableside_schemas.solver.formulas import formula


class NewChallenge(Body):
    at_most_one: ClassVar[Sequence[tuple[str, str]]] = (
        ("rule", "formula"),
        ("rule", "difficulty"),
        ("formula", "difficulty"),
    )
    deck = given_id("A SOLVER deck.")
    title = words(required=False)
    difficulty = one_of(DIFFICULTIES, "The computer picks the rule, and nobody sees it.", required=False)
    rule = string("Give one of `difficulty`, `rule` and `formula`.", most=LONGEST_TEXT, required=False)
    formula = formula("In place of `rule`.", required=False)


class Challenge(Lenient):
    code = string("Pass it to `startRound` as `challenge`.")
    deck = string()
    title = string(null=True)
    difficulty = one_of(DIFFICULTIES, "Null if a person chose the rule.", null=True)
    date = string("A daily puzzle's day.", null=True)
    closed = flag()
    rule = string("Null until the challenge is closed.", null=True)


class CreatedChallenge(Lenient):
    challenge = nested(Challenge)
    key = string("It closes the challenge. The server keeps only its hash.")


class ChallengeChange(Body):
    closed = Flag(required=True, validate=validate.Equal(True), metadata={"description": "It is final."})


class DailyQuery(Lenient):
    day = fields.Date(
        data_key="date", metadata={"description": "The player's own. By default, today in UTC."}
    )


class ResultsQuery(Lenient):
    format = one_of(FILE_FORMATS, "By default `json`.", required=False)


class ChallengeInvitation(Lenient):
    url = string()
    reachable = flag("False if the server knows no address that phones can reach.")
    addresses = strings("Where phones may reach this server, the likeliest first.")
    qr = strings("`url` as a QR code: rows of 0 and 1, with no quiet zone.")


class Attempt(Lenient):
    finished = flag("The round has ended. Its first ending is final.")
    solved = flag()
    cards = integer("Every card that was judged, with the opening card and those that were undone.")
    guesses = integer("With those that were undone.")
    hints = integer("With those that were undone.")


class RoundChallenge(Attempt):
    code = string()
    date = string("A daily puzzle's day.", null=True)
    sealed = flag("The rule stays hidden until the organiser closes the challenge.")


class ChallengeResult(Attempt):
    rank = integer("By cards, then hints, then guesses. Null unless the table solved it.", null=True)
    title = string("The session's title, or else its players' names.")
    round = string("Its Round's `id`, by which a table knows its row. Null if that was undone.", null=True)


class ChallengeResults(Page):
    items = many(ChallengeResult)
    challenge = nested(Challenge)
