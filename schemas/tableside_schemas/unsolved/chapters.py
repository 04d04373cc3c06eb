"""Unsolved: chapters, rounds, displays, answers, locks and notes."""

from tableside_schemas.fields import (
    LONGEST_TEXT,
    TEAMS,
    AnyField,
    Body,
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
from tableside_schemas.scores import Scores
from tableside_schemas.unsolved.enums import PHASES, VERDICTS


def solution_counts() -> AnyField:
    doc = "How many right answers the solution lists for each question, or null for not known. A spoiler."
    return many(integer(span=(0, 50)), doc, least=5, most=5, required=False, null=True)


class ChapterSetup(Lenient):
    number = integer()
    basic = strings("The 30 cards of every chapter.")
    own = strings("This chapter's six. The three chapters' lists sort a mixed box.")
    leave_out = strings("The other chapters' twelve.")
    steps = strings("How to build the deck.")
    afterwards = string("What to take out when the chapter is over.")


class Display(Lenient):
    chapter = integer()
    count = integer()
    limit = integer()
    cards = strings("The cards that were named, which may be fewer than `count`.")
    slots = many(string(null=True), "The card in each slot that is taken, or null if it was not named.")


class Team(Lenient):
    id = one_of(TEAMS)
    name = string()
    players = strings()


class Chapter(Lenient):
    id = string("New each time that a chapter is started, also after an undo.")
    number = integer()
    phase = one_of(PHASES)
    score_only = flag("It was played without the app, and is only marked here.")
    skipped = many(integer(), "Earlier chapters that were played elsewhere.")
    setup = nested(ChapterSetup)
    teams = many(Team, "As they are in this chapter.")
    round = integer("The round in play, or the last one played.")
    rounds = integer("Rounds in all, at the present number of players.")
    lead = string("A player. Null once the investigation is over.", null=True)
    deal = integer("The cards of this round.")
    cards_left = integer("36 at the start. Includes this round's.")
    display = nested(Display)
    locked = many(one_of(TEAMS), "The teams that have locked their answers.")
    on_paper = many(one_of(TEAMS), "Locked teams whose answers are on paper.")
    frozen = flag("The last lock has frozen the answers' texts, even if it was undone.")
    scores = nested(Scores)
    best_score = integer("The most that a team could score. Null until `right_answers` is given.", null=True)
    right_answers = many(
        integer(),
        "Five counts, as given. A spoiler, so only from `getChapter`, for a seat.",
        required=False,
        null=True,
    )


class ChapterRound(Lenient):
    number = integer()
    lead = string()
    players = strings()
    dealt = integer("How many cards.")
    displayed = integer("How many of them stayed face up.")
    cards = strings("The ids of those that were named.")


class Piece(Lenient):
    id = string("The id that it will have as an answer, if exactly these pieces are sent to `splitAnswer`.")
    text = string()


class Answer(Lenient):
    id = string()
    team = one_of(TEAMS)
    question = integer("1 to 5, as in the game's `questions`.")
    text = string("Null for a mark from paper.", null=True)
    verdict = one_of(VERDICTS, "Null until it is marked.", null=True)
    pieces = many(Piece, "From the last lock on: how its commas and each “and” would split it, if at all.")


class AnswerParts(Lenient):
    items = many(Answer)
    revision = integer()


class WrittenAnswer(Answer):
    revision = integer()


class Draft(Lenient):
    id = string()
    team = one_of(TEAMS)
    question = integer()
    text = string()


class WrittenDraft(Draft):
    revision = integer()


class DraftList(Page):
    items = many(Draft)


class Notes(Lenient):
    text = string()
    version = integer("0 until they are first written.")
    revision = integer()


class ChapterList(Page):
    items = many(Chapter)


class ChapterRoundList(Page):
    items = many(ChapterRound)


class DisplayList(Page):
    items = many(Display)


class AnswerList(Page):
    items = many(Answer)


class AnswerQuery(Lenient):
    team = one_of(TEAMS, "Only this team's answers.", required=False)


class NewChapter(Body):
    number = integer(span=(1, 3))
    lead = given_id("A player. By default, the first seat.", required=False)
    score_only = flag("Start at the marking, with every team on paper.", required=False)


class ChapterChange(Body):
    lead = given_id("A player. Give this or `phase`.", required=False)
    phase = one_of(
        PHASES, "`answering` skips the rounds left, and `scored` ends the marking.", required=False
    )
    right_answers = solution_counts()


class RoundResult(Body):
    displayed = integer(
        "How many cards stay face up. By default, as many as `cards`.", span=(0, 999), required=False
    )
    cards = many(
        given_id(),
        "Their ids: all of them, or none. A correction may name only some.",
        most=48,
        required=False,
    )


class SlotCard(Body):
    card = given_id("Its id. Null takes the name back, and leaves the card on display.", null=True)


class _TextOrVerdict(Body):
    text = words("A typed answer. Give this or `verdict`.", most=LONGEST_TEXT, required=False)
    verdict = one_of(VERDICTS, required=False)


class AnswerChange(_TextOrVerdict):
    old_verdict = one_of(
        VERDICTS, "The verdict that the player saw. If it has changed since, 409.", required=False, null=True
    )
    base = words(
        "The text that the player saw. If it has changed since, 409.", most=LONGEST_TEXT, required=False
    )


class NewAnswer(_TextOrVerdict):
    team = one_of(TEAMS)
    question = integer("1 victim, 2 who is responsible, 3 means, 4 motive, 5 evidence.", span=(1, 5))
    draft = given_id("The team's draft that this answer replaces.", required=False)


class NewParts(Body):
    texts = many(words(most=LONGEST_TEXT), "Whole words of the answer, with no overlap.", least=2, most=20)


class NewDraft(Body):
    team = one_of(TEAMS)
    question = integer(span=(1, 5))
    text = string("Empty erases the draft.", most=LONGEST_TEXT)


class Lock(Body):
    on_paper = flag("The team has answers on paper, to be marked without a text.", required=False)
    drafts = many(
        given_id(),
        "All of the team's drafts, which become answers. Without it, none does.",
        most=200,
        required=False,
    )


class NewNotes(Body):
    text = string(most=LONGEST_TEXT)
    version = integer(
        "The version that was edited. The write is refused if there is a newer one.",
        span=(0, 10**9),
        required=False,
    )
    base = string(
        "The text that was edited. Only the lines that differ from it are changed.",
        most=LONGEST_TEXT,
        required=False,
    )
