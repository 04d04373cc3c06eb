"""Tries a rule on the cards that lie on the table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tableside.core.messages import say
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import Budget, Stop, never
from tableside.games.solver.referee.logic.judge import Judge, one_track
from tableside.games.solver.referee.rule import Rule, places

Plays = Sequence[tuple[str | None, str]]
"""Each card, or None if nobody named it, and its track."""


@dataclass(frozen=True)
class Trial:
    """`misfits` are positions, from 1. A play that depends on an unnamed card is not `judged`."""

    fits: int
    misfits: tuple[int, ...]
    judged: int


def trial(rule: Rule, plays: Plays, stop: Stop = never) -> Trial:
    budget = Budget(stop, excuse=say("This rule is too large for the referee to try on so many cards."))
    judged, misfits = 0, []
    for track, tried in _by_main_track(rule, plays):
        budget.spend(0)
        if tried and _known(rule.judge, track):
            stand_ins = one_track([card or 0 for card in track])
            verdicts = rule.judge.verdicts(stand_ins, np.array(list(tried.values())))[0]
            judged += len(tried)
            misfits += [
                at for at, fits in zip(tried, verdicts, strict=True) if fits != (plays[at - 1][1] == "main")
            ]
    return Trial(judged - len(misfits), tuple(misfits), judged)


def refuted_at(guess: Rule, plays: Plays, secret: Rule, stop: Stop = never) -> int | None:
    """The first play that the guess gets wrong. Nobody has to guess the secret's start clause."""
    tracks = [track for _, track in plays]
    for position in trial(guess, plays, stop).misfits:
        (card,) = places(secret.deck, [plays[position - 1][0] or ""])
        by_start_clause = (
            "main" not in tracks[: position - 1]
            and secret.judge.opening[card] == (tracks[position - 1] == "main")
            and secret.judge.free_opening[card] == guess.judge.free_opening[card]
        )
        if not by_start_clause:
            return position
    return None


def _by_main_track(rule: Rule, plays: Plays) -> Iterator[tuple[list[int | None], dict[int, int]]]:
    """Each main track, and by position the named cards that were played after it."""
    track: list[int | None] = []
    tried: dict[int, int] = {}
    for position, (card, placed) in enumerate(plays, start=1):
        if card is not None:
            (tried[position],) = places(rule.deck, [card])
        if placed == "main":
            yield track, tried
            track, tried = [*track, tried.get(position)], {}
    yield track, tried


def _known(judge: Judge, track: list[int | None]) -> bool:
    """Whether every card of the track that the rule looks at was named."""
    backs = [len(track) if back == f.FIRST else back for back in judge.labels]
    return None not in (
        track if judge.tallies else [track[-back] for back in backs if 0 < back <= len(track)]
    )
