"""Standings."""

from tableside_schemas.fields import (
    RESULTS,
    TEAMS,
    VERDICTS,
    Body,
    Lenient,
    flag,
    integer,
    many,
    one_of,
    string,
    strings,
)

UNITS = ("points", "wins")


class Standing(Lenient):
    id = string("A team in Unsolved, a player in SOLVER.")
    name = string()
    points = integer("Can be negative. Wins, where the unit is `wins`.")
    rank = integer("From 1. Ties share it.")
    right = integer("Unsolved only.", required=False)
    wrong = integer("Unsolved only.", required=False)
    void = integer("Unsolved only.", required=False)
    working = string("Unsolved only: the sum behind the points.", required=False)


class Ranking(Lenient):
    standings = many(Standing, "Best first.")
    winners = strings("Ids from `standings`. Until `final`, the current leaders.")
    final = flag("Nothing more can be scored.")


class Scores(Ranking):
    unit = one_of(UNITS)
    counted = integer("Chapters or rounds counted. At 0 nothing is scored yet, which differs from 0 points.")
    unofficial = flag("The total follows a house rule.")


class PartScores(Ranking):
    number = integer("The chapter or round.")
    result = one_of(RESULTS, "SOLVER only.", null=True)


class PlayerTotal(Lenient):
    id = string()
    name = string()
    played = integer("Finished chapters or rounds.")
    won = integer("A team's win counts for its members. A team that plays alone wins nothing.")
    points = integer("Null where the unit is `wins`.", null=True)


class SessionScores(Scores):
    players = many(PlayerTotal, "Each player who has finished a chapter or round.")
    breakdown = many(PartScores, "Chapters that are being marked or are scored, and rounds that are over.")


class SheetMark(Body):
    question = integer(span=(1, 5))
    verdict = one_of(VERDICTS)


class Sheet(Body):
    team = one_of(TEAMS)
    guesses = many(SheetMark, most=200)


class ScoreSheets(Body):
    sheets = many(Sheet, "One for each team.", least=1, most=2)
