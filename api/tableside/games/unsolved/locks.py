"""Locking a team's answers (U9, U10, H5)."""

from tableside.core.errors import Ruling
from tableside.core.table import Actor, Decision, Right
from tableside.core.vault import Marked
from tableside.games.unsolved.case import CaseTable, Chapter
from tableside.games.unsolved.events import PhaseReached, TeamLocked, TeamUnlocked

FROZEN = "frozen"


def must_be_in_team(chapter: Chapter, actor: Actor, team: str) -> Right:
    members = chapter.members(team)
    detail = f"{chapter.team_name(team)} alone writes, locks and unlocks its answers. (House rule H5)"
    actor.must_hold(members, detail, rule="H5")
    return Right(seats=members)


def is_last_lock(chapter: Chapter, team: str) -> bool:
    return all(other == team or other in chapter.locks for other in chapter.teams)


def lock(table: CaseTable, actor: Actor, number: int, team: str, on_paper: bool = False) -> Decision:
    chapter = table.play.chapter(number)
    right = must_be_in_team(chapter, actor, team)
    chapter.must_be("answering", "U9", "Answers are locked after the last round and before the marking.")
    if team in chapter.locks:
        raise Ruling("H5", "answers_locked", f"{chapter.team_name(team)} has already locked its answers.")
    locked = TeamLocked(number, team, on_paper)
    text = f"{chapter.team_name(team)} locked its answers{' on paper' if on_paper else ''}."
    if not is_last_lock(chapter, team):
        return Decision("answers_locked", text, (locked,), right=right)
    events = (locked, PhaseReached(number, "marking"))
    return Decision("answers_locked", text, events, (Marked(chapter.id, FROZEN),), right)


def unlock(table: CaseTable, actor: Actor, number: int, team: str) -> Decision:
    chapter = table.play.chapter(number)
    right = must_be_in_team(chapter, actor, team)
    if chapter.answers_open:
        raise Ruling("H5", "answers_locked", "The marking has begun, so the answers stay locked.")
    if team not in chapter.locks:
        raise Ruling("H5", "wrong_phase", f"{chapter.team_name(team)} has not locked its answers.")
    text = f"{chapter.team_name(team)} unlocked its answers."
    return Decision("answers_unlocked", text, (TeamUnlocked(number, team),), right=right)
