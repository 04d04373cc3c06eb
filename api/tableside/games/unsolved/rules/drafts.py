"""Answers that are still being typed. The team shares them, so that its lock cannot drop one unseen."""

from collections.abc import Iterator, Sequence

from tableside.core.errors import Conflict
from tableside.core.messages import say
from tableside.core.table import Actor, Decision, Json
from tableside.core.vault import Secret, SecretErased
from tableside.games.unsolved.rules.case import CaseTable, Chapter
from tableside.games.unsolved.rules.sheets import (
    DRAFT,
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
        raise Conflict(
            "limit_reached", say("A team has at most {most} unfinished answers.", most=MOST_DRAFTS)
        )
    fact = (
        Secret(chapter.id, key, text, team=team, question=question) if text else SecretErased(chapter.id, key)
    )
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
    facts: list[Secret | SecretErased] = []
    given = {(one.question, wording(one.text or "")) for one in sheet(table, chapter) if one.team == team}
    for draft in drafts.values():
        facts.append(SecretErased(chapter.id, draft.key))
        if (answer := (draft.question or 0, wording(draft.text))) not in given:
            given.add(answer)
            facts.append(Secret(chapter.id, actor.new_id(), draft.text, team=team, question=draft.question))
    return facts


def repeats_erased(table: CaseTable, chapter: Chapter, team: str) -> Iterator[SecretErased]:
    """Rewording can make two answers the same. The lock keeps the first."""
    first: dict[tuple[int, str], str] = {}
    for one in sheet(table, chapter):
        if one.team == team and first.setdefault((one.question, wording(one.text or "")), one.id) != one.id:
            yield SecretErased(chapter.id, one.id)


def drafts_erased(table: CaseTable, chapter: Chapter) -> list[SecretErased]:
    """No draft can count after the last lock, and one that stayed would reach the other team in an export."""
    return [SecretErased(chapter.id, key) for key in table.vault.within(chapter.id) if key.startswith(DRAFT)]


def _drafts(table: CaseTable, chapter: Chapter, team: str) -> dict[str, Secret]:
    return {
        key.rpartition("/")[2]: secret
        for key, secret in table.vault.within(chapter.id).items()
        if key.startswith(DRAFT) and secret.team == team
    }
