"""Answers that are still being typed. The team shares them, so that its lock cannot drop one unseen."""

from collections.abc import Iterator, Sequence

from tableside.core.errors import Conflict, limit_reached
from tableside.core.messages import say
from tableside.core.table import Actor, Decision, Json
from tableside.core.vault import Secret, SecretErased
from tableside.games.unsolved.rules.case import CaseTable, Chapter
from tableside.games.unsolved.rules.sheets import (
    DRAFT,
    FROZEN,
    already_given,
    check_may_write,
    check_room,
    draft_key,
    must_be_in_team,
    sheet,
    wording,
)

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
    reply = {"id": draft_id, "team": team, "question": question, "text": text}
    if team in chapter.locks and (not text or already_given(table, chapter, actor, team, question, text)):
        # It has missed the lock, but nothing is lost.
        must_be_in_team(chapter, actor, team)
        return Decision("draft_written", reply=reply)
    check_may_write(table, chapter, actor, team)
    if text and len(_drafts(table, chapter, team).keys() - {draft_id}) >= MOST_DRAFTS:
        raise limit_reached(say("A team has at most {most} unfinished answers.", most=MOST_DRAFTS))
    fact = (
        Secret(chapter.id, key, text, team=team, question=question) if text else SecretErased(chapter.id, key)
    )
    return Decision("draft_written", facts=(fact,), reply=reply)


def final_answers(
    table: CaseTable, chapter: Chapter, actor: Actor, team: str, seen: Sequence[str] | None
) -> Iterator[Secret | SecretErased]:
    """What a lock writes first: its drafts become answers, and of two that are the same the first is kept.

    `seen` are the drafts that the player who locks was shown. With None, no draft counts.
    """
    drafts = {} if seen is None else _drafts(table, chapter, team)
    if drafts.keys() - set(seen or ()):
        raise Conflict("unseen_drafts", say("An answer is still being typed. Look at it, then lock."))
    if drafts:
        check_may_write(table, chapter, actor, team)
        check_room(table, chapter, team, len(drafts))
    if table.vault.marked(chapter.id, FROZEN):
        return
    first: dict[tuple[int | None, str], str] = {}
    for one in sheet(table, chapter):
        if one.team == team and first.setdefault((one.question, wording(one.text or "")), one.id) != one.id:
            yield SecretErased(chapter.id, one.id)
    for draft in drafts.values():
        yield SecretErased(chapter.id, draft.key)
        if first.setdefault((draft.question, wording(draft.text)), draft.key) == draft.key:
            yield Secret(chapter.id, actor.new_id(), draft.text, team=team, question=draft.question)


def drafts_erased(table: CaseTable, chapter: Chapter) -> list[SecretErased]:
    """No draft can count after the last lock, and one that stayed would reach the other team in an export."""
    return [SecretErased(chapter.id, key) for key in table.vault.within(chapter.id) if key.startswith(DRAFT)]


def _drafts(table: CaseTable, chapter: Chapter, team: str) -> dict[str, Secret]:
    return {
        key.rpartition("/")[2]: secret
        for key, secret in table.vault.within(chapter.id).items()
        if key.startswith(DRAFT) and secret.team == team
    }
