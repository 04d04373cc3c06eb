"""Writing answers and marking them (U9, U10, H1, H5). No text of theirs ever enters the log."""

from dataclasses import replace
from types import EllipsisType

from tableside.core.errors import Conflict, Ruling, bad_field
from tableside.core.messages import say
from tableside.core.table import Actor, Decision, Json
from tableside.core.vault import Secret, SecretErased
from tableside.games.unsolved.rules.case import CaseTable, Chapter, Mark, Verdict
from tableside.games.unsolved.rules.events import AnswerMarked, MarkRemoved
from tableside.games.unsolved.rules.parts import answer_view
from tableside.games.unsolved.rules.sheets import (
    Answer,
    already_given,
    check_base,
    check_may_write,
    check_room,
    draft_key,
    find_answer,
    must_be_in_team,
    sheet,
    wording,
)


def read_answers(table: CaseTable, actor: Actor, number: int, team: str | None = None) -> list[Json]:
    chapter = table.play.chapter(number)
    teams = chapter.teams if team is None else (team,)
    readable = [team for team in teams if actor.holds(chapter.members(team)) or chapter.answers_open]
    if team and not readable:
        must_be_in_team(chapter, actor, team)
    return [answer_view(chapter, answer) for answer in sheet(table, chapter) if answer.team in readable]


def add_answer(
    table: CaseTable,
    actor: Actor,
    number: int,
    team: str,
    question: int,
    text: str | None = None,
    verdict: Verdict | None = None,
    draft: str | None = None,
) -> Decision:
    chapter = table.play.chapter(number)
    chapter.members(team)
    _check_one_of(text, verdict)
    answer = Answer(actor.new_id(), team, question, None, None)
    if verdict:
        chapter.must_be_open(say("Answers on paper are marked after the last lock."))
        if not chapter.locks[team]:
            raise Ruling(
                "H5",
                "answers_locked",
                say("{team} typed its answers, and they are frozen.", team=chapter.team_name(team)),
            )
        decision = _mark(chapter, actor, answer, verdict)
    else:
        same = already_given(table, chapter, actor, team, question, text or "")
        decision = (
            _unchanged(chapter, same) if same else _write(table, chapter, actor, replace(answer, text=text))
        )
        if draft:
            decision = replace(
                decision, facts=(SecretErased(chapter.id, draft_key(team, draft)), *decision.facts)
            )
        if same:
            return decision
    check_room(table, chapter, team, 1)
    return decision


def update_answer(
    table: CaseTable,
    actor: Actor,
    number: int,
    guess_id: str,
    text: str | None = None,
    verdict: Verdict | None = None,
    old_verdict: Verdict | EllipsisType | None = ...,
    base: str | None = None,
) -> Decision:
    """`old_verdict` keeps a mark that waited on a phone from replacing one that its player never saw."""
    chapter = table.play.chapter(number)
    answer = find_answer(table, chapter, guess_id)
    _check_one_of(text, verdict)
    if verdict is None:
        # A rewording that changes nothing loses nothing by missing the lock.
        own = actor.holds(chapter.members(answer.team))
        if own and answer.team in chapter.locks and wording(text or "") == wording(answer.text or ""):
            return _unchanged(chapter, answer)
        decision = _write(table, chapter, actor, replace(answer, text=text))
        check_base(base, answer.text or "", text or "")
        return decision
    chapter.must_be_open()
    if old_verdict is not ... and answer.verdict not in (None, old_verdict, verdict):
        raise Conflict(
            "marked_meanwhile",
            say(
                "Another phone has marked that answer differently. Look at it, and mark it again if need be."
            ),
        )
    return _mark(chapter, actor, answer, verdict)


def remove_answer(table: CaseTable, actor: Actor, number: int, guess_id: str) -> Decision:
    chapter = table.play.chapter(number)
    answer = find_answer(table, chapter, guess_id)
    if guess_id in chapter.marks and chapter.marks[guess_id].on_paper:
        return Decision(
            "mark_removed",
            (MarkRemoved(number, guess_id),),
            announced=chapter.phase == "scored",
            reply=answer_view(chapter, answer),
        )
    check_may_write(table, chapter, actor, answer.team)
    return Decision(
        "answer_removed", facts=(SecretErased(chapter.id, guess_id),), reply=answer_view(chapter, answer)
    )


def _write(table: CaseTable, chapter: Chapter, actor: Actor, answer: Answer) -> Decision:
    check_may_write(table, chapter, actor, answer.team)
    secret = Secret(chapter.id, answer.id, answer.text or "", team=answer.team, question=answer.question)
    return Decision("answer_written", facts=(secret,), reply=answer_view(chapter, answer))


def _unchanged(chapter: Chapter, answer: Answer) -> Decision:
    return Decision("answer_written", reply=answer_view(chapter, answer))


def _mark(chapter: Chapter, actor: Actor, answer: Answer, verdict: Verdict) -> Decision:
    mark = Mark(answer.id, answer.team, answer.question, verdict, on_paper=answer.text is None)
    # A host with no seat may mark, but may not read.
    shown = replace(answer, verdict=verdict, text=answer.text if actor.seats else None)
    events = (AnswerMarked(chapter.number, mark),)
    return Decision(
        "answer_marked", events, announced=chapter.phase == "scored", reply=answer_view(chapter, shown)
    )


def _check_one_of(text: str | None, verdict: Verdict | None) -> None:
    if (text is None) == (verdict is None):
        raise bad_field("text", say("Give either a text or a verdict."))
