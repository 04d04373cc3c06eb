"""The points, ranks and winners of a session, a chapter or a round."""

from tableside_schemas.fields import (
    Choices,
    Extensible,
    Lenient,
    flag,
    integer,
    many,
    one_of,
    string,
    strings,
)

UNITS = Choices(("points", "wins"), "ScoreUnit", "A mode without points counts wins.")


class Standing(Extensible):
    id = string("A team, or a player in a game without teams.")
    name = string()
    points = integer("Can be negative. Wins, where the unit is `wins`.")
    rank = integer("From 1. Ties share it.")


class Ranking(Lenient):
    standings = many(Standing, "Best first.")
    winners = strings("Ids from `standings`. Until `final`, the current leaders.")
    final = flag("Nothing more can be scored.")
    best_score = integer("The most that could be scored, if that is known.", required=False, null=True)


class Scores(Ranking):
    unit = one_of(UNITS)
    counted = integer("Chapters or rounds counted. At 0 nothing is scored yet, which differs from 0 points.")
    unofficial = flag("The total follows a house rule.")


class PartScores(Ranking, Extensible):
    number = integer("The chapter or round.")


class PlayerTotal(Lenient):
    id = string()
    name = string()
    played = integer("Finished chapters or rounds.")
    won = integer("A team's win counts for its members. A team that plays alone wins nothing.")
    points = integer("Null where the unit is `wins`.", null=True)


class SessionScores(Scores):
    players = many(PlayerTotal, "Each player who has finished a chapter or round.")
    breakdown = many(PartScores, "Chapters that are being marked or are scored, and rounds that are over.")
