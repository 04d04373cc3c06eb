"""Finds a shortest play on which two rules disagree."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import WORK_CAP, Budget, TooComplex
from tableside.games.solver.referee.logic.connectives import rearranged
from tableside.games.solver.referee.logic.grid import Grid
from tableside.games.solver.referee.logic.judge import Judge
from tableside.games.solver.referee.logic.search import Search, Supply

_QUICK_LOOK = WORK_CAP // 8


@dataclass(frozen=True)
class Difference:
    """`cards` is a main track and then the disputed card."""

    cards: list[int]
    playable: bool


def find_difference(
    secret: Judge, guess: Judge, budget: Budget, prefix: Sequence[int] = (), played: Sequence[int] = ()
) -> Difference | None:
    if rearranged(secret.body, guess.body):
        return None
    found = _shortest(secret, guess, budget, prefix, played)
    # While an earlier card is not there yet, two wordings of one rule can give different verdicts.
    early = found and len(found.cards) <= max(secret.depth, guess.depth, 1)
    return None if early and _same_given_all_cards(secret, guess, budget) else found


def _same_given_all_cards(secret: Judge, guess: Judge, budget: Budget) -> bool:
    if any(isinstance(tally, f.Total) for tally in (*secret.tallies, *guess.tallies)):
        return False  # A grid holds only a sample of the totals.
    differs = f.If(secret.body, f.Not(guess.body), guess.body)
    grid = Grid([differs], secret.cards, budget)
    return grid.fits and not grid.table(differs).any()


def _shortest(
    secret: Judge, guess: Judge, budget: Budget, prefix: Sequence[int], played: Sequence[int]
) -> Difference | None:
    if not prefix and (opening := _disputed_opening(secret, guess, played)) is not None:
        return Difference([opening], playable=True)
    search = Search([secret, guess], prefix, played)
    shortest = _first_dispute(search, guess, Supply.ENDLESS, budget)
    if shortest is None:
        return None
    best = search.laid(shortest)
    if best is None:
        with suppress(TooComplex):
            best = _first_dispute(search, guess, Supply.SOME, Budget(budget.stop, _QUICK_LOOK))
    # Each of these sees every track that can be laid, so finding nothing proves equivalence.
    for supply in (Supply.NEARBY, Supply.EXACT):
        if best is not None and len(best) == len(shortest):
            break
        try:
            found = _first_dispute(search, guess, supply, budget)
        except TooComplex:
            break
        if found is None:
            return None
        shortest, best = found, search.laid(found) or best
    laid = best and search.laid(best)
    return Difference(laid or shortest, playable=bool(laid))


def _disputed_opening(secret: Judge, guess: Judge, played: Sequence[int]) -> int | None:
    """Nobody has to guess a start clause, so the rules may agree either with theirs or without."""
    as_written = secret.opening != guess.opening
    without = secret.free_opening != guess.free_opening
    as_written[list(played)] = without[list(played)] = False
    if not (as_written.any() and without.any()):
        return None
    return int(np.argmax(as_written * (1 + without)))


def _first_dispute(search: Search, guess: Judge, supply: Supply, budget: Budget) -> list[int] | None:
    for batch in search.batches(supply, budget):
        if batch.tracks.shape[1]:
            disputed = (batch.accepted != guess.verdicts(batch.tracks, search.kinds)) & batch.available
            if disputed.any():
                row, kind = np.unravel_index(np.argmax(disputed), disputed.shape)
                return [*batch.tracks[row].tolist(), int(search.kinds[kind])]
    return None
