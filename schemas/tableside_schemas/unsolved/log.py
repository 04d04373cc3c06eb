"""The `data` of Unsolved's log items."""

from marshmallow import Schema

from tableside_schemas.fields import TEAMS, Lenient, flag, integer, many, one_of, string, strings
from tableside_schemas.unsolved.enums import VERDICTS


class ChapterData(Lenient):
    chapter = integer()


class ChapterStartedData(ChapterData):
    lead = string("A player. Null if the chapter is only scored.", null=True)
    score_only = flag()
    skipped = many(integer(), "The chapters that now count as played elsewhere.")


class LeadNamedData(ChapterData):
    lead = string("A player.")


class ChapterRoundData(LeadNamedData):
    round = integer()
    displayed = integer()
    cards = strings("Their ids, if they were named.")


class SlotNamedData(ChapterData):
    slot = integer("From 1.")
    card = string("Null if its number was taken back.", null=True)


class RoundsSkippedData(ChapterData):
    cards_left = integer("The cards that were not logged.")


class TeamData(ChapterData):
    team = one_of(TEAMS)


class AnswersLockedData(TeamData):
    on_paper = flag()


class AnswerData(TeamData):
    guess = string("The answer's id.")
    question = integer()


class MarkData(AnswerData):
    verdict = one_of(VERDICTS)


LOG_DATA: dict[str, type[Schema]] = {
    "chapter_started": ChapterStartedData,
    "lead_named": LeadNamedData,
    "round_ended": ChapterRoundData,
    "round_corrected": ChapterRoundData,
    "slot_named": SlotNamedData,
    "rounds_skipped": RoundsSkippedData,
    "answers_locked": AnswersLockedData,
    "answers_unlocked": TeamData,
    "answer_marked": MarkData,
    "mark_removed": MarkData,
    "answer_split": AnswerData,
    "solution_counted": ChapterData,
    "chapter_scored": ChapterData,
}
