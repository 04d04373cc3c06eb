"""Answers that are still being typed. The team shares them, so that its lock cannot drop one unseen."""

from collections.abc import Sequence

from tableside.core.errors import Conflict
from tableside.core.messages import say
from tableside.core.table import Actor, Decision, Json
from tableside.core.vault import Secret, SecretErased
from tableside.games.unsolved.rules.case import CaseTable, Chapter
from tableside.games.unsolved.rules.sheets import DRAFT, check_may_write, check_room, draft_key

MOST_DRAFTS = 60


def read_drafts(table: CaseTable, actor: Actor, number: int, only: str | None = None) -> list[Json]:
    chapter = table.play.chapter(number)
    return [
        {"id": id, "team": team, "question": draft.question, "text": draft.text}
        for team in chapter.teams
        if only in (None, team) and actor.holds(chapter.members(team))
        for id, draft in _drafts(table, chapter, team).items()
    ]


def write_draft(
    table: CaseTable, actor: Actor, number: int, draft_id: str, team: str, question: int, text: str
) -> Decision:
    chapter, key, text = table.play.chapter(number), draft_key(team, draft_id), text.strip()
    check_may_write(table, chapter, actor, team)
    if text and len(_drafts(table, chapter, team).keys() - {draft_id}) >= MOST_DRAFTS:
        raise Conflict(
            "limit_reached", say("A team has at most {most} unfinished answers.", most=MOST_DRAFTS)
        )
    fact = (
        Secret(chapter.id, key, text, team=team, question=question) if text else SecretErased(chapter.id, key)
    )
    reply = {"id": draft_id, "team": team, "question": question, "text": text}
    return Decision("draft_written", facts=(fact,), reply=reply)


def drafts_as_answers(
    table: CaseTable, chapter: Chapter, actor: Actor, team: str, seen: Sequence[str]
) -> list[Secret | SecretErased]:
    """What a lock writes first. `seen` are the drafts that the player who locks was shown."""
    drafts = _drafts(table, chapter, team)
    if drafts.keys() - set(seen):
        raise Conflict("unseen_drafts", say("An answer is still being typed. Look at it, then lock."))
    if drafts:
        check_may_write(table, chapter, actor, team)
        check_room(table, chapter, team, len(drafts))
    return [
        fact
        for draft in drafts.values()
        for fact in (
            SecretErased(chapter.id, draft.key),
            Secret(chapter.id, actor.new_id(), draft.text, team=team, question=draft.question),
        )
    ]


def drafts_erased(table: CaseTable, chapter: Chapter) -> list[SecretErased]:
    """No draft can count after the last lock, and one that stayed would reach the other team in an export."""
    return [SecretErased(chapter.id, key) for key in table.vault.within(chapter.id) if key.startswith(DRAFT)]


def _drafts(table: CaseTable, chapter: Chapter, team: str) -> dict[str, Secret]:
    return {
        key.rpartition("/")[2]: secret
        for key, secret in table.vault.within(chapter.id).items()
        if key.startswith(DRAFT) and secret.team == team
    }
