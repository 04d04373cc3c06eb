"""A team's notes: its own until the chapter is scored (U8)."""

from collections import Counter

from tableside.core.errors import Conflict, limit_reached
from tableside.core.messages import say
from tableside.core.table import Actor, Decision, Json
from tableside.core.vault import Secret
from tableside.games.unsolved.rules.case import CaseTable, Chapter

NOTES = "notes/"
LONGEST_NOTES = 10_000


def notes_of(table: CaseTable, chapter: Chapter, team: str) -> Secret:
    key = NOTES + team
    return table.vault.within(chapter.id).get(key) or Secret(chapter.id, key, "", team=team)


def read_notes(table: CaseTable, actor: Actor, number: int, team: str) -> Json:
    chapter = table.play.chapter(number)
    if not may_read(chapter, actor, team):
        must_be_theirs(chapter, actor, team)
    notes = notes_of(table, chapter, team)
    return {"text": notes.text, "version": notes.version}


def write_notes(
    table: CaseTable,
    actor: Actor,
    number: int,
    team: str,
    text: str,
    version: int | None = None,
    base: str | None = None,
) -> Decision:
    chapter = table.play.chapter(number)
    must_be_theirs(chapter, actor, team)
    old = notes_of(table, chapter, team)
    if version not in (None, old.version):
        raise Conflict(
            "stale_notes", say("A team-mate changed the notes meanwhile. Read theirs, then save again.")
        )
    if base is not None:
        text = merge(base, text, old.text)
        if len(text) > LONGEST_NOTES:
            raise limit_reached(say("A team's notes hold at most {most} characters.", most=LONGEST_NOTES))
    new = Secret(chapter.id, old.key, text, old.version + 1, team)
    return Decision("notes_written", facts=(new,), reply={"text": text, "version": new.version})


def merge(base: str, mine: str, theirs: str) -> str:
    """Makes the changes from `base` to `mine` in `theirs`, by whole lines, so two writers never share one."""
    old, own, other = (text.rstrip("\n").split("\n") if text.strip() else [] for text in (base, mine, theirs))
    if other == old:
        return "\n".join(own)
    removed = Counter(old) - Counter(own)
    kept = [line for line in reversed(other) if not _take(removed, line)][::-1]
    # A new line goes before the old one that follows it in the writer's text, or else at the end.
    known, anchors = Counter(old), set(kept) - {""}
    before: dict[str, list[str]] = {}
    added: list[str] = []
    for line in own:
        if not _take(known, line):
            added.append(line)
        elif line in anchors:
            before.setdefault(line, []).extend(added)
            added = []
    return "\n".join([*(each for line in kept for each in (*before.pop(line, ()), line)), *added])


def _take(lines: Counter[str], line: str) -> bool:
    """Uses up one copy of a line, if any is left."""
    lines[line] -= 1
    return lines[line] >= 0


def may_read(chapter: Chapter, actor: Actor, team: str) -> bool:
    """Notes and clues are open to every player once their chapter is scored."""
    return actor.holds(chapter.members(team)) or chapter.phase == "scored"


def must_be_theirs(chapter: Chapter, actor: Actor, team: str) -> None:
    detail = say("{team} keeps its notes and clues to itself.", team=chapter.team_name(team))
    actor.must_hold(chapter.members(team), detail, rule="U8")
