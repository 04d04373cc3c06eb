"""Unsolved: chapters, rounds, displays, answers, locks and notes."""

import re
from typing import Any

from tableside.core.errors import bad_field
from tableside.core.messages import say
from tableside.core.table import Json
from tableside.games.unsolved import answers, chapters, drafts, investigation, locks, notes
from tableside.games.unsolved.view import chapter_view, display_view
from tableside.resources.call import Call
from tableside.resources.operation import SESSION, Resource
from tableside.resources.paging import page
from tableside.services.access import Access
from tableside.services.writes import Written
from tableside_schemas import unsolved as schemas

resource = Resource("unsolved", "Unsolved: a round is one deal, and a guess is one answer.", game="unsolved")
CHAPTER = f"{SESSION}/chapters/<int:number>"


@resource.operation(
    f"POST {SESSION}/chapters",
    "startChapter",
    Access.TABLE,
    body=schemas.NewChapter,
    status=201,
    move=True,
    refusals="wrong_phase chapter_out_of_order too_few_players empty_team player_left",
)
def start_chapter(call: Call, **chapter: Any) -> Written:
    """Start a chapter"""
    return call.play(chapters.start_chapter, **chapter)


@resource.operation(f"GET {SESSION}/chapters", "listChapters", Access.VIEWER, reply=schemas.ChapterList)
def list_chapters(call: Call) -> Json:
    """List the chapters played here"""
    return page(chapter_view(call.table, chapter) for chapter in call.table.play.chapters)


@resource.operation(f"GET {CHAPTER}", "getChapter", Access.VIEWER, reply=schemas.Chapter)
def get_chapter(call: Call, number: int) -> Json:
    """Read a chapter"""
    return chapter_view(call.table, call.table.play.chapter(number))


@resource.operation(
    f"PATCH {CHAPTER}",
    "updateChapter",
    Access.TABLE,
    body=schemas.ChapterChange,
    move=True,
    refusals="wrong_phase player_left wrong_team unmarked_answers",
)
def update_chapter(call: Call, number: int, **change: Any) -> Written:
    """Name the lead, skip to the questions, or finish the marking"""
    return call.play(chapters.update_chapter, number, **change)


@resource.operation(
    f"POST {CHAPTER}/rounds",
    "endChapterRound",
    Access.TABLE,
    body=schemas.RoundResult,
    status=201,
    move=True,
    refusals="wrong_phase more_than_dealt display_full card_not_in_chapter card_already_displayed",
)
def end_round(call: Call, number: int, **result: Any) -> Written:
    """End the round in play"""
    return call.play(investigation.end_round, number, **result)


@resource.operation(
    f"GET {CHAPTER}/rounds", "listChapterRounds", Access.VIEWER, reply=schemas.ChapterRoundList
)
def list_rounds(call: Call, number: int) -> Json:
    """List a chapter's finished rounds"""
    return page(call.table.play.chapter(number).rounds)


@resource.operation(
    f"PATCH {CHAPTER}/rounds/<int:round_number>",
    "correctChapterRound",
    Access.TABLE,
    body=schemas.RoundResult,
    move=True,
    refusals="more_than_dealt display_full card_not_in_chapter card_already_displayed",
)
def correct_round(call: Call, number: int, round_number: int, **result: Any) -> Written:
    """Correct what a round put on display"""
    return call.play(investigation.correct_round, number, round_number, **result)


@resource.operation(f"GET {SESSION}/displays", "listDisplays", Access.VIEWER, reply=schemas.DisplayList)
def list_displays(call: Call) -> Json:
    """List the displays, one for each chapter"""
    return page(map(display_view, call.table.play.chapters))


@resource.operation(
    f"GET {SESSION}/displays/<int:number>", "getDisplay", Access.VIEWER, reply=schemas.Display
)
def get_display(call: Call, number: int) -> Json:
    """Read a chapter's display"""
    return display_view(call.table.play.chapter(number))


@resource.operation(
    f"POST {CHAPTER}/guesses",
    "addAnswer",
    Access.TABLE,
    body=schemas.NewAnswer,
    reply=schemas.WrittenAnswer,
    status=201,
    move=True,
    refusals="wrong_phase answers_locked",
)
def add_answer(call: Call, number: int, **answer: Any) -> Written:
    """Type an answer, or mark one from paper

    A `text` needs the team's seat, and is not a move. A `verdict` alone is a move, made during the marking.
    """
    if "text" in answer:
        call.not_a_move()
    return call.play(answers.add_answer, number, **answer)


@resource.operation(
    f"GET {CHAPTER}/guesses", "listAnswers", Access.SEAT, query=schemas.AnswerQuery, reply=schemas.AnswerList
)
def list_answers(call: Call, number: int, team: str | None = None) -> Json:
    """List answers

    The caller's own teams', and all of them once every team has locked.
    """
    return page(call.read(answers.read_answers, number, team))


@resource.operation(
    f"PATCH {CHAPTER}/guesses/<guess_id>",
    "updateAnswer",
    Access.TABLE,
    body=schemas.AnswerChange,
    reply=schemas.WrittenAnswer,
    move=True,
    refusals="wrong_phase answers_locked",
)
def update_answer(call: Call, number: int, guess_id: str, **change: Any) -> Written:
    """Reword an answer, or give it a verdict

    A `text` needs the team's seat, and is not a move. A `verdict` is a move, and waits for every lock.
    """
    if "text" in change:
        call.not_a_move()
    return call.play(answers.update_answer, number, guess_id, **change)


@resource.operation(
    f"DELETE {CHAPTER}/guesses/<guess_id>",
    "removeAnswer",
    Access.TABLE,
    reply=schemas.WrittenAnswer,
    move=True,
    refusals="wrong_phase answers_locked",
)
def remove_answer(call: Call, number: int, guess_id: str) -> Written:
    """Remove an unlocked answer, or a mark from paper

    Only the second is a move.
    """
    if not call.table.play.chapter(number).answers_open:
        call.not_a_move()
    return call.play(answers.remove_answer, number, guess_id)


@resource.operation(
    f"PUT {CHAPTER}/locks/<team>",
    "lockAnswers",
    Access.TABLE,
    body=schemas.Lock,
    move=True,
    refusals="wrong_phase answers_locked unseen_drafts",
)
def lock_answers(call: Call, number: int, team: str, **lock: Any) -> Written:
    """Lock a team's answers

    Only that team can. The last lock starts the marking, and freezes every text for good.
    """
    return call.play(locks.lock, number, team, **lock)


@resource.operation(
    f"DELETE {CHAPTER}/locks/<team>",
    "unlockAnswers",
    Access.TABLE,
    move=True,
    refusals="wrong_phase answers_locked",
)
def unlock_answers(call: Call, number: int, team: str) -> Written:
    """Unlock a team's answers

    Only that team can, and only before the last lock.
    """
    return call.play(locks.unlock, number, team)


@resource.operation(f"GET {CHAPTER}/drafts", "listDrafts", Access.SEAT, reply=schemas.DraftList)
def list_drafts(call: Call, number: int) -> Json:
    """List the answers that the caller's teams are still typing"""
    return page(call.read(drafts.read_drafts, number))


@resource.operation(
    f"PUT {CHAPTER}/drafts/<draft_id>",
    "writeDraft",
    Access.SEAT,
    body=schemas.NewDraft,
    reply=schemas.WrittenDraft,
    refusals="wrong_phase answers_locked",
)
def write_draft(call: Call, number: int, draft_id: str, **draft: Any) -> Written:
    """Share an answer that is still being typed

    Only that team reads it. It scores nothing unless a lock lists it.
    """
    if not re.fullmatch(r"[A-Za-z0-9-]{1,40}", draft_id):
        raise bad_field("draft_id", say("A draft's id is 1 to 40 letters, digits or dashes."))
    return call.play(drafts.write_draft, number, draft_id, **draft)


@resource.operation(f"GET {CHAPTER}/notes/<team>", "getNotes", Access.SEAT, reply=schemas.Notes)
def get_notes(call: Call, number: int, team: str) -> Json:
    """Read a team's notes

    They are its own until the chapter is scored.
    """
    return {**call.read(notes.read_notes, number, team), "revision": call.now.revision}


@resource.operation(
    f"PUT {CHAPTER}/notes/<team>",
    "writeNotes",
    Access.SEAT,
    body=schemas.NewNotes,
    reply=schemas.Notes,
    refusals="stale_notes",
)
def write_notes(call: Call, number: int, team: str, **written: Any) -> Written:
    """Write a team's notes

    Only that team can.
    """
    return call.play(notes.write_notes, number, team, **written)
