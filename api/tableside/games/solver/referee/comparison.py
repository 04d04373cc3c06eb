"""Answers a guess: Solver!, or how many parts match and a play that shows the difference."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from tableside.core.messages import say
from tableside.games.solver.referee.logic.budget import Budget, Stop, TooComplex, never
from tableside.games.solver.referee.logic.difference import Difference, find_difference
from tableside.games.solver.referee.logic.judge import one_track
from tableside.games.solver.referee.logic.matching import paired
from tableside.games.solver.referee.rule import Rule, places
from tableside.games.solver.referee.trials import refuted_at

Feedback = Literal["none", "one", "two_plus", "solver"]
Plays = Sequence[tuple[str, str]]

MAX_GUESS_PARTS = 8
_BY_MATCHES: tuple[Feedback, ...] = ("none", "one", "two_plus")


@dataclass(frozen=True)
class Counterexample:
    main_track: tuple[str, ...]
    card: str
    rule_accepts: bool
    playable: bool


@dataclass(frozen=True)
class Comparison:
    """`matched` pairs a place in the secret's parts with one in the guess's, for each part that counted."""

    feedback: Feedback
    counterexample: Counterexample | None
    matched: tuple[tuple[int, int], ...] = ()


def compare(secret: Rule, guess: Rule, plays: Plays | None = None, stop: Stop = never) -> Comparison:
    """With `plays`, a guess also wins if it fits them and no play from here could refute it."""
    played = places(secret.deck, [card for card, _ in plays or ()])
    # Without a cap, one guess could list every test and so learn that some of them match.
    if len(guess.tests) > max(MAX_GUESS_PARTS, len(secret.tests)):
        raise TooComplex(say("A guess can have up to {most} parts.", most=MAX_GUESS_PARTS))
    budget = Budget(stop)
    on_main = [track == "main" for _, track in plays or ()]
    if played and refuted_at(guess, plays or (), secret, stop) is None:
        main_track = [card for card, main in zip(played, on_main, strict=True) if main]
        if find_difference(secret.judge, guess.judge, budget, main_track, played) is None:
            return Comparison("solver", None)
    difference = find_difference(secret.judge, guess.judge, budget)
    if difference is None:
        return Comparison("solver", None)
    matched = tuple(paired(secret.tests, guess.tests, secret.judge.cards, budget))
    return Comparison(_BY_MATCHES[min(len(matched), 2)], _shown(secret, difference), matched)


def _shown(secret: Rule, difference: Difference) -> Counterexample:
    *track, card = difference.cards
    verdict = bool(secret.judge.verdicts(one_track(track), np.array([card]))[0, 0])
    cards = secret.deck.cards
    return Counterexample(
        tuple(cards[place].id for place in track), cards[card].id, verdict, difference.playable
    )
