"""A team's notes: its own until the chapter is scored (U8)."""

from tableside.core.errors import Conflict
from tableside.core.messages import say
from tableside.core.table import Actor, Decision, Json
from tableside.core.vault import Secret
from tableside.games.unsolved.rules.case import CaseTable, Chapter


def notes_of(table: CaseTable, chapter: Chapter, team: str) -> Secret:
    key = f"notes/{team}"
    return table.vault.within(chapter.id).get(key) or Secret(chapter.id, key, "", team=team)


def read_notes(table: CaseTable, actor: Actor, number: int, team: str) -> Json:
    chapter = table.play.chapter(number)
    if not may_read(chapter, actor, team):
        must_be_theirs(chapter, actor, team)
    notes = notes_of(table, chapter, team)
    return {"text": notes.text, "version": notes.version}


def write_notes(
    table: CaseTable, actor: Actor, number: int, team: str, text: str, version: int | None = None
) -> Decision:
    chapter = table.play.chapter(number)
    must_be_theirs(chapter, actor, team)
    old = notes_of(table, chapter, team)
    if version not in (None, old.version):
        raise Conflict(
            "stale_notes", say("A team-mate changed the notes meanwhile. Read theirs, then save again.")
        )
    new = Secret(chapter.id, old.key, text, old.version + 1, team)
    return Decision("notes_written", facts=(new,), reply={"text": text, "version": new.version})


def may_read(chapter: Chapter, actor: Actor, team: str) -> bool:
    """Notes and clues are open to every player once their chapter is scored."""
    return actor.holds(chapter.members(team)) or chapter.phase == "scored"


def must_be_theirs(chapter: Chapter, actor: Actor, team: str) -> None:
    detail = say("{team} keeps its notes and clues to itself.", team=chapter.team_name(team))
    actor.must_hold(chapter.members(team), detail, rule="U8")
