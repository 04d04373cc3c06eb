"""Locking a team's answers (U9, U10, H5)."""

from collections.abc import Sequence

from tableside.core.errors import Ruling
from tableside.core.messages import say
from tableside.core.table import Actor, Decision
from tableside.core.vault import Marked
from tableside.games.unsolved.rules.case import CaseTable, Chapter
from tableside.games.unsolved.rules.drafts import drafts_erased, final_answers
from tableside.games.unsolved.rules.events import PhaseReached, TeamLocked, TeamUnlocked
from tableside.games.unsolved.rules.sheets import FROZEN, must_be_in_team


def is_last_lock(chapter: Chapter, team: str) -> bool:
    return all(other == team or other in chapter.locks for other in chapter.teams)


def lock(
    table: CaseTable,
    actor: Actor,
    number: int,
    team: str,
    on_paper: bool = False,
    drafts: Sequence[str] | None = None,
) -> Decision:
    chapter = table.play.chapter(number)
    right = must_be_in_team(chapter, actor, team)
    chapter.must_be("answering", "U9", say("Answers are locked after the last round and before the marking."))
    if team in chapter.locks:
        raise Ruling(
            "H5",
            "answers_locked",
            say("{team} has already locked its answers.", team=chapter.team_name(team)),
        )
    added = tuple(final_answers(table, chapter, actor, team, drafts))
    locked = TeamLocked(number, team, on_paper)
    if not is_last_lock(chapter, team):
        return Decision("answers_locked", (locked,), added, right)
    events = (locked, PhaseReached(number, "marking"))
    return Decision(
        "answers_locked", events, (*added, *drafts_erased(table, chapter), Marked(chapter.id, FROZEN)), right
    )


def unlock(table: CaseTable, actor: Actor, number: int, team: str) -> Decision:
    chapter = table.play.chapter(number)
    right = must_be_in_team(chapter, actor, team)
    if chapter.answers_open:
        raise Ruling("H5", "answers_locked", say("The marking has begun, so the answers stay locked."))
    if team not in chapter.locks:
        raise Ruling(
            "H5", "wrong_phase", say("{team} has not locked its answers.", team=chapter.team_name(team))
        )
    return Decision("answers_unlocked", (TeamUnlocked(number, team),), right=right)
