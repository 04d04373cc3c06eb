"""A team's clues: short lines, kept like its notes and so its own until the chapter is scored (U8)."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from tableside.core.errors import NotFound, bad_field, limit_reached
from tableside.core.immutable import immutable
from tableside.core.messages import say
from tableside.core.table import Actor, Decision
from tableside.core.vault import Secret, SecretErased
from tableside.games.unsolved.rules.cards import card_id, check_in_chapter
from tableside.games.unsolved.rules.case import CaseTable, Chapter
from tableside.games.unsolved.rules.notes import may_read, must_be_theirs
from tableside.games.unsolved.rules.sheets import check_base
from tableside.games.unsolved.rules.words import Subjects

MOST_CLUES = 300
LONGEST_CLUE = 500
LONGEST_SUBJECT = 60
CLUE = "clue/"
TAGS = ("round", "card", "subject", "questions")
"""The fields that the vault keeps in a secret's `data`."""


@immutable
class Clue:
    id: str
    chapter: int
    team: str
    text: str
    round: int
    card: str | None
    subject: str | None
    questions: Sequence[int]
    mentions: Sequence[str] = ()


def clue_secrets(table: CaseTable, chapter: Chapter) -> list[Secret]:
    """Every team's, in the order they were written."""
    return [secret for key, secret in table.vault.within(chapter.id).items() if key.startswith(CLUE)]


def read_clues(
    table: CaseTable,
    actor: Actor,
    number: int | None = None,
    card: str | None = None,
    team: str | None = None,
) -> list[Clue]:
    readable = _readable(table, actor, team)
    found = [clue for clue in readable if number in (None, clue.chapter)]
    return _with_mentions([clue for clue in found if card is None or clue.card == card_id(card)], readable)


def _readable(table: CaseTable, actor: Actor, team: str | None) -> list[Clue]:
    found = []
    for chapter in table.play.chapters:
        teams = {one for one in chapter.teams if team in (None, one) and may_read(chapter, actor, one)}
        found += [_clue(chapter, secret) for secret in clue_secrets(table, chapter) if secret.team in teams]
    return found


def _with_mentions(clues: Sequence[Clue], readable: Sequence[Clue]) -> list[Clue]:
    """Subjects come only from clues that the reader may see, or an old clue would give a new one away."""
    subjects = {
        team: Subjects(clue.subject for clue in readable if clue.team == team and clue.subject)
        for team in {clue.team for clue in clues}
    }
    return [replace(clue, mentions=subjects[clue.team].named_in(clue.text)) for clue in clues]


def add_clue(
    table: CaseTable,
    actor: Actor,
    number: int,
    team: str,
    text: str,
    round: int | None = None,
    card: str | None = None,
    subject: str | None = None,
    questions: Sequence[int] = (),
) -> Decision:
    chapter = table.play.chapter(number)
    must_be_theirs(chapter, actor, team)
    if sum(secret.team == team for secret in clue_secrets(table, chapter)) >= MOST_CLUES:
        raise limit_reached(say("A team writes at most {most} clues a chapter.", most=MOST_CLUES))
    # The round that a queued clue names may have been undone since.
    noted = chapter.round_number if round is None else min(round, chapter.round_number)
    return _write(
        table, chapter, actor, Clue(actor.new_id(), number, team, text, noted, card, subject, questions)
    )


def change_clue(
    table: CaseTable, actor: Actor, number: int, clue_id: str, base: str | None = None, **changes: Any
) -> Decision:
    """What is left out stays, so two team-mates can change different parts of one clue."""
    chapter = table.play.chapter(number)
    old = _own_clue(table, chapter, actor, clue_id)
    new = replace(old, **changes)
    if new.team != old.team:
        raise bad_field("team", say("A clue stays with the team that wrote it."))
    check_base(base, old.text, new.text)
    return _write(table, chapter, actor, new)


def remove_clue(table: CaseTable, actor: Actor, number: int, clue_id: str) -> Decision:
    chapter = table.play.chapter(number)
    clue = _own_clue(table, chapter, actor, clue_id)
    return Decision("clue_removed", facts=(SecretErased(chapter.id, CLUE + clue.id),), reply=asdict(clue))


def _own_clue(table: CaseTable, chapter: Chapter, actor: Actor, clue_id: str) -> Clue:
    secret = table.vault.within(chapter.id).get(CLUE + clue_id)
    if secret is None:
        raise NotFound("clue_not_found", say("Chapter {number} has no such clue.", number=chapter.number))
    clue = _clue(chapter, secret)
    must_be_theirs(chapter, actor, clue.team)
    return clue


def _write(table: CaseTable, chapter: Chapter, actor: Actor, given: Clue) -> Decision:
    clue = replace(
        given,
        card=card_id((given.card or "").strip()) or None,
        subject=" ".join((given.subject or "").split()) or None,
        questions=sorted(set(given.questions)),
    )
    if clue.card:
        check_in_chapter(table.deck, clue.card, chapter.number)
    tags = {name: getattr(clue, name) for name in TAGS}
    secret = Secret(chapter.id, CLUE + clue.id, clue.text, team=clue.team, data=tags)
    after = {one.id: one for one in (*_readable(table, actor, clue.team), clue)}
    (shown,) = _with_mentions([clue], list(after.values()))
    return Decision("clue_written", facts=(secret,), reply=asdict(shown))


def _clue(chapter: Chapter, secret: Secret) -> Clue:
    return Clue(
        secret.key.removeprefix(CLUE), chapter.number, secret.team or "", secret.text, **secret.data or {}
    )
