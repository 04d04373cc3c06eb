"""A chapter that was played without the app."""

from tableside_schemas.fields import TEAMS, Body, integer, many, one_of
from tableside_schemas.unsolved.chapters import solution_counts
from tableside_schemas.unsolved.enums import VERDICTS


class SheetMark(Body):
    question = integer(span=(1, 5))
    verdict = one_of(VERDICTS)


class Sheet(Body):
    team = one_of(TEAMS)
    guesses = many(SheetMark, most=200)


class ScoreSheets(Body):
    sheets = many(Sheet, "One for each team.", least=1, most=2)
    right_answers = solution_counts()
