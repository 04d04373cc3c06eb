"""Finds a shortest play on which two rules disagree."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tableside.referee.logic.budget import Budget, TooComplex
from tableside.referee.logic.judge import Judge
from tableside.referee.logic.search import Search, Supply


@dataclass(frozen=True)
class Difference:
    """`cards` is a main track and then the disputed card."""

    cards: list[int]
    playable: bool


def find_difference(
    secret: Judge, guess: Judge, budget: Budget, prefix: Sequence[int] = (), played: Sequence[int] = ()
) -> Difference | None:
    if not prefix and (opening := _disputed_opening(secret, guess, played)) is not None:
        return Difference([opening], playable=True)
    if secret.body == guess.body:
        return None
    search = Search([secret, guess], budget, prefix, played)
    shortest = _first_dispute(search, guess, Supply.ENDLESS)
    if shortest is None:
        return None
    best = search.laid(shortest)
    try:
        if best is None:
            best = _first_dispute(search, guess, Supply.SOME)
        if best is None or len(best) > len(shortest):
            # Each of these sees every track that can be laid, so finding nothing proves equivalence.
            for supply in (Supply.NEARBY, Supply.EXACT):
                found = _first_dispute(search, guess, supply)
                if found is None:
                    return None
                shortest = found
                best = search.laid(found) or best
                if best is not None and len(best) == len(found):
                    break
    except TooComplex:
        if best is None:
            return Difference(shortest, playable=False)
    assert best is not None
    return Difference(search.laid(best) or best, playable=True)


def _disputed_opening(secret: Judge, guess: Judge, played: Sequence[int]) -> int | None:
    """Nobody has to guess a start clause, so the rules may agree either with theirs or without."""
    as_written = secret.opening != guess.opening
    without = secret.free_opening != guess.free_opening
    as_written[list(played)] = without[list(played)] = False
    if not (as_written.any() and without.any()):
        return None
    return int(np.argmax(as_written * (1 + without)))


def _first_dispute(search: Search, guess: Judge, supply: Supply) -> list[int] | None:
    for batch in search.batches(supply):
        if batch.tracks.shape[1]:
            disputed = (batch.accepted != guess.verdicts(batch.tracks, search.kinds)) & batch.available
            if disputed.any():
                row, kind = np.unravel_index(np.argmax(disputed), disputed.shape)
                return [*batch.tracks[row].tolist(), int(search.kinds[kind])]
    return None
