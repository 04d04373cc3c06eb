"""The routes for chapters, rounds, displays, answers, locks and notes."""

import re
from typing import Any

from tableside.core.errors import bad_field
from tableside.core.game import objection
from tableside.core.messages import say
from tableside.core.snapshot import Snapshot
from tableside.core.table import Actor, Decision, Json
from tableside.games.unsolved.rules import answers, chapters, drafts, investigation, locks, notes, parts
from tableside.games.unsolved.rules.view import chapter_view, display_view
from tableside.sessions.services.access import Access
from tableside.sessions.services.writes import Written
from tableside.web.call import Call
from tableside.web.paging import page
from tableside.web.routing import SESSION, Blueprint, access, counted, move, refusals
from tableside_schemas.sessions import Session
from tableside_schemas.unsolved import chapters as schemas

blueprint = Blueprint(
    "unsolved",
    "Unsolved: a round is one deal, and a guess is one answer.",
    game="unsolved",
    path_parameters={
        "number": counted("The chapter."),
        "round_number": counted("The round within the chapter."),
        "slot": counted("The slot of the display, in the order they were filled."),
        "team": {"schema": "TeamId"},
        "guess_id": {"description": "The `id` of an answer."},
        "draft_id": {"description": "Chosen by the client: 1 to 40 letters, digits or dashes."},
    },
)
CHAPTER = f"{SESSION}/chapters/<int:number>"


@blueprint.post(f"{SESSION}/chapters", endpoint="startChapter")
@access(Access.TABLE)
@move
@refusals("wrong_phase", "chapter_out_of_order", "too_few_players", "empty_team", "player_left")
@blueprint.arguments(schemas.NewChapter)
@blueprint.response(201, Session)
def start_chapter(call: Call, **chapter: Any) -> Written:
    """Start a chapter

    If its start was undone before, each team keeps its clues and notes.
    """

    def decide(now: Snapshot, actor: Actor) -> Decision:
        entries = call.services.sessions.entries(call.caller.live.latest)
        history = (event for entry in entries for event in entry.events)
        return chapters.start_chapter(now.table, actor, history=history, **chapter)

    return call.write(decide)


@blueprint.get(f"{SESSION}/chapters", endpoint="listChapters")
@access(Access.VIEWER)
@blueprint.response(200, schemas.ChapterList)
def list_chapters(call: Call) -> Json:
    """List the chapters played here"""
    return page(chapter_view(call.table, chapter) for chapter in call.table.play.chapters)


@blueprint.get(CHAPTER, endpoint="getChapter")
@access(Access.VIEWER)
@blueprint.response(200, schemas.Chapter)
def get_chapter(call: Call, number: int) -> Json:
    """Read a chapter

    Only a caller who may read the marked sheet gets `right_answers`.
    """
    chapter = call.table.play.chapter(number)
    view = chapter_view(call.table, chapter)
    seated = objection(call.caller.require, Access.SEAT, call.now) is None
    return {**view, "right_answers": chapter.right_answers} if seated else view


@blueprint.patch(CHAPTER, endpoint="updateChapter")
@access(Access.TABLE)
@move
@refusals("wrong_phase", "player_left", "wrong_team", "unmarked_answers")
@blueprint.arguments(schemas.ChapterChange)
@blueprint.response(200, Session)
def update_chapter(call: Call, number: int, **change: Any) -> Written:
    """Name the lead, skip to the questions, finish the marking, or count the solution's answers"""
    return call.play(chapters.update_chapter, number, **change)


@blueprint.post(f"{CHAPTER}/rounds", endpoint="endChapterRound")
@access(Access.TABLE)
@move
@refusals("wrong_phase", "more_than_dealt", "display_full", "card_not_in_chapter", "card_already_displayed")
@blueprint.arguments(schemas.RoundResult)
@blueprint.response(201, Session)
def end_round(call: Call, number: int, **result: Any) -> Written:
    """End the round in play"""
    return call.play(investigation.end_round, number, **result)


@blueprint.get(f"{CHAPTER}/rounds", endpoint="listChapterRounds")
@access(Access.VIEWER)
@blueprint.response(200, schemas.ChapterRoundList)
def list_rounds(call: Call, number: int) -> Json:
    """List a chapter's finished rounds"""
    return page(call.table.play.chapter(number).rounds)


@blueprint.patch(f"{CHAPTER}/rounds/<int:round_number>", endpoint="correctChapterRound")
@access(Access.TABLE)
@move
@refusals("more_than_dealt", "display_full", "card_not_in_chapter", "card_already_displayed")
@blueprint.arguments(schemas.RoundResult)
@blueprint.response(200, Session)
def correct_round(call: Call, number: int, round_number: int, **result: Any) -> Written:
    """Correct what a round put on display"""
    return call.play(investigation.correct_round, number, round_number, **result)


@blueprint.get(f"{SESSION}/displays", endpoint="listDisplays")
@access(Access.VIEWER)
@blueprint.response(200, schemas.DisplayList)
def list_displays(call: Call) -> Json:
    """List the displays, one for each chapter"""
    return page(map(display_view, call.table.play.chapters))


@blueprint.get(f"{SESSION}/displays/<int:number>", endpoint="getDisplay")
@access(Access.VIEWER)
@blueprint.response(200, schemas.Display)
def get_display(call: Call, number: int) -> Json:
    """Read a chapter's display"""
    return display_view(call.table.play.chapter(number))


@blueprint.put(f"{SESSION}/displays/<int:number>/slots/<int:slot>", endpoint="nameDisplayedCard")
@access(Access.TABLE)
@move
@refusals("card_not_in_chapter", "card_already_displayed")
@blueprint.arguments(schemas.SlotCard)
@blueprint.response(200, Session)
def name_slot(call: Call, number: int, slot: int, card: str | None) -> Written:
    """Say which card lies in one slot of the display"""
    return call.play(investigation.name_slot, number, slot, card)


@blueprint.post(f"{CHAPTER}/guesses", endpoint="addAnswer")
@access(Access.TABLE)
@refusals("wrong_phase", "answers_locked")
@blueprint.arguments(schemas.NewAnswer)
@blueprint.response(201, schemas.WrittenAnswer)
def add_answer(call: Call, number: int, **answer: Any) -> Written:
    """Type an answer, or mark one from paper

    A `text` needs the team's seat. If the team has given that answer to the question already, it is
    returned and not added again. A `verdict` alone is a mark, made during the marking.
    """
    return call.play(answers.add_answer, number, **answer)


@blueprint.get(f"{CHAPTER}/guesses", endpoint="listAnswers")
@access(Access.SEAT)
@blueprint.arguments(schemas.AnswerQuery, location="query")
@blueprint.response(200, schemas.AnswerList)
def list_answers(call: Call, number: int, team: str | None = None) -> Json:
    """List answers

    The caller's own teams', and all of them once every team has locked.
    """
    return page(call.read(answers.read_answers, number, team))


@blueprint.patch(f"{CHAPTER}/guesses/<guess_id>", endpoint="updateAnswer")
@access(Access.TABLE)
@refusals("wrong_phase", "answers_locked", "marked_meanwhile", "reworded_meanwhile")
@blueprint.arguments(schemas.AnswerChange)
@blueprint.response(200, schemas.WrittenAnswer)
def update_answer(call: Call, number: int, guess_id: str, **change: Any) -> Written:
    """Reword an answer, or give it a verdict

    A `text` needs the team's seat. A `verdict` waits for every lock.
    """
    return call.play(answers.update_answer, number, guess_id, **change)


@blueprint.delete(f"{CHAPTER}/guesses/<guess_id>", endpoint="removeAnswer")
@access(Access.TABLE)
@refusals("wrong_phase", "answers_locked")
@blueprint.response(200, schemas.WrittenAnswer)
def remove_answer(call: Call, number: int, guess_id: str) -> Written:
    """Remove an unlocked answer, or a mark from paper"""
    return call.play(answers.remove_answer, number, guess_id)


@blueprint.post(f"{CHAPTER}/guesses/<guess_id>/parts", endpoint="splitAnswer")
@access(Access.SEAT)
@refusals("wrong_phase", "answers_locked")
@blueprint.arguments(schemas.NewParts)
@blueprint.response(201, schemas.AnswerParts)
def split_answer(call: Call, number: int, guess_id: str, texts: list[str]) -> Written:
    """Split an answer into several

    From the last lock on. The parts take its place, unmarked, and undo joins them again. In a scored chapter
    the first keeps the verdict and the others are void, until they are corrected.
    """
    return call.play(parts.split_answer, number, guess_id, texts)


@blueprint.put(f"{CHAPTER}/locks/<team>", endpoint="lockAnswers")
@access(Access.TABLE)
@move
@refusals("wrong_phase", "answers_locked", "unseen_drafts")
@blueprint.arguments(schemas.Lock)
@blueprint.response(200, Session)
def lock_answers(call: Call, number: int, team: str, **lock: Any) -> Written:
    """Lock a team's answers

    Only that team can. The last lock starts the marking, and freezes every text for good.
    """
    return call.play(locks.lock, number, team, **lock)


@blueprint.delete(f"{CHAPTER}/locks/<team>", endpoint="unlockAnswers")
@access(Access.TABLE)
@move
@refusals("wrong_phase", "answers_locked")
@blueprint.response(200, Session)
def unlock_answers(call: Call, number: int, team: str) -> Written:
    """Unlock a team's answers

    Only that team can, and only before the last lock.
    """
    return call.play(locks.unlock, number, team)


@blueprint.get(f"{CHAPTER}/drafts", endpoint="listDrafts")
@access(Access.SEAT)
@blueprint.arguments(schemas.AnswerQuery, location="query")
@blueprint.response(200, schemas.DraftList)
def list_drafts(call: Call, number: int, team: str | None = None) -> Json:
    """List the answers that the caller's teams are still typing"""
    return page(call.read(drafts.read_drafts, number, team))


@blueprint.put(f"{CHAPTER}/drafts/<draft_id>", endpoint="writeDraft")
@access(Access.SEAT)
@refusals("wrong_phase", "answers_locked")
@blueprint.arguments(schemas.NewDraft)
@blueprint.response(200, schemas.WrittenDraft)
def write_draft(call: Call, number: int, draft_id: str, **draft: Any) -> Written:
    """Share an answer that is still being typed

    Only that team reads it. It scores nothing unless a lock lists it.
    """
    if not re.fullmatch(r"[A-Za-z0-9-]{1,40}", draft_id):
        raise bad_field("draft_id", say("A draft's id is 1 to 40 letters, digits or dashes."))
    return call.play(drafts.write_draft, number, draft_id, **draft)


@blueprint.get(f"{CHAPTER}/notes/<team>", endpoint="getNotes")
@access(Access.SEAT)
@blueprint.response(200, schemas.Notes)
def get_notes(call: Call, number: int, team: str) -> Json:
    """Read a team's notes

    They are its own until the chapter is scored.
    """
    return {**call.read(notes.read_notes, number, team), "revision": call.now.revision}


@blueprint.put(f"{CHAPTER}/notes/<team>", endpoint="writeNotes")
@access(Access.SEAT)
@refusals("stale_notes")
@blueprint.arguments(schemas.NewNotes)
@blueprint.response(200, schemas.Notes)
def write_notes(call: Call, number: int, team: str, **written: Any) -> Written:
    """Write a team's notes

    Only that team can. With `base`, team-mates who write at once all keep their lines.
    """
    return call.play(notes.write_notes, number, team, **written)
