"""Keeps a team's clues and notes when a chapter's start is undone and the chapter is started again."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tableside.core.vault import Secret, SecretErased
from tableside.games.unsolved.rules.case import CaseTable
from tableside.games.unsolved.rules.clues import CLUE
from tableside.games.unsolved.rules.events import ChapterJoined, ChapterStarted
from tableside.games.unsolved.rules.notes import NOTES


def left_behind(table: CaseTable) -> list[Secret]:
    """The clues and notes of chapters whose start was undone."""
    standing = {chapter.id for chapter in table.play.chapters}
    return [
        secret
        for scope, within in table.vault.secrets.items()
        if scope not in standing
        for key, secret in within.items()
        if secret.text and key.startswith((CLUE, NOTES))
    ]


def carried_over(
    table: CaseTable, started: ChapterStarted, history: Iterable[object]
) -> Iterator[Secret | SecretErased]:
    """`history` is every event so far, undone or not.

    A team that a rival has joined since starts empty, or undo would be a way to read its clues.
    """
    secrets = left_behind(table)
    starts = _teams_by_start(history, started.chapter) if secrets else {}
    carried: dict[str, Secret] = {}
    for secret in secrets:
        before = starts.get(secret.scope)
        members = (player for player, team in started.team_of.items() if team == secret.team)
        if before is None or any(before.get(player, secret.team) != secret.team for player in members):
            continue
        yield SecretErased(secret.scope, secret.key)
        text = f"{carried[secret.key].text}\n{secret.text}" if secret.key in carried else secret.text
        carried[secret.key] = replace(secret, scope=started.id, text=text)
    yield from carried.values()


def _teams_by_start(history: Iterable[object], number: int) -> dict[str, dict[str, str]]:
    """Each player's team, by the id that the chapter had at each of its starts."""
    starts: dict[str, dict[str, str]] = {}
    team_of: dict[str, str] = {}
    for event in history:
        if isinstance(event, ChapterStarted) and event.chapter == number:
            starts[event.id] = team_of = dict(event.team_of)
        elif isinstance(event, ChapterJoined) and event.chapter == number:
            team_of[event.player] = event.team
    return starts
