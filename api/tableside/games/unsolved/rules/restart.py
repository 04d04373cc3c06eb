"""Keeps a team's clues and notes when a chapter's start is undone and the chapter is started again."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tableside.core.vault import Secret, SecretErased
from tableside.games.unsolved.rules.case import CaseTable
from tableside.games.unsolved.rules.clues import CLUE
from tableside.games.unsolved.rules.events import ChapterStarted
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
    """`history` is every event so far, undone or not. It is read only if something was left behind."""
    secrets = left_behind(table)
    if not secrets:
        return
    starts = {one.id for one in history if isinstance(one, ChapterStarted) and one.chapter == started.chapter}
    carried: dict[str, Secret] = {}
    for secret in secrets:
        if secret.scope not in starts:
            continue
        yield SecretErased(secret.scope, secret.key)
        text = f"{carried[secret.key].text}\n{secret.text}" if secret.key in carried else secret.text
        carried[secret.key] = replace(secret, scope=started.id, text=text)
    yield from carried.values()
