"""Picks rules from a deck's pool, and grades them by simulated play."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any, Literal, get_args

import numpy as np

from tableside.core.deck import Deck
from tableside.games.solver.referee.cautions import dead_end, simulate
from tableside.games.solver.referee.english import MAX_LENGTH
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import Budget, Stop, TooComplex, never
from tableside.games.solver.referee.logic.features import Flags
from tableside.games.solver.referee.logic.judge import Judge, one_track
from tableside.games.solver.referee.logic.pool import SHARE, Pool, pool_of
from tableside.games.solver.referee.rule import Rule, rule_of

Difficulty = Literal["easy", "medium", "hard"]

_GAMES, _PLAYS = 4, 8
# Rivals left after those plays, on average: up to the first is easy, and above the second is hard.
_GRADES = (6, 45)
_TRIES_EACH, _SPARE_TRIES, _MAX_TRIES = 3, 20, 500


def suggest(deck: Deck, difficulty: Difficulty, seed: int, count: int, stop: Stop = never) -> list[Rule]:
    """A deck with too few rules of a grade fills the list with the nearest ones."""
    pool = pool_of(deck)
    wanted = get_args(Difficulty).index(difficulty)
    drawn = _draw(pool, wanted + 1, Random(f"{difficulty} {seed}"))
    found: list[tuple[int, Rule]] = []
    for tries, rule in enumerate(islice(drawn, _MAX_TRIES)):
        make_do = tries > _TRIES_EACH * count + _SPARE_TRIES and len(found) >= count
        if make_do or sum(miss == 0 for miss, _ in found) >= count:
            break
        Budget(stop).spend(0)
        judge = _playable(pool, rule, stop)
        # Clients send a suggestion's text back, so it has to be short enough to be read.
        if (
            judge is not None
            and len((made := rule_of(deck, pool.formula(rule), None, stop)).text) <= MAX_LENGTH
        ):
            grade = int(np.searchsorted(_GRADES, _rivals_left(pool, rule, judge)))
            found.append((abs(grade - wanted), made))
    return [made for _, made in sorted(found, key=lambda one: one[0])[:count]]


def _draw(pool: Pool, size: int, random: Random) -> Iterator[int]:
    """Rules nearest in size come first. A shape is drawn first, so that no shape crowds out the others."""
    for miss in range(3):
        chosen = abs(pool.sizes - size) == miss
        piles = [
            np.flatnonzero(chosen & (pool.shapes == shape)).tolist()
            for shape in np.unique(pool.shapes[chosen])
        ]
        while piles:
            pile = random.choices(piles, [len(pile) ** 0.5 for pile in piles])[0]
            yield pile.pop(random.randrange(len(pile)))
            piles = [pile for pile in piles if pile]


def _playable(pool: Pool, rule: int, stop: Stop) -> Judge | None:
    try:
        judge = Judge(pool.cards, pool.formula(rule))
        share, length = simulate(judge, Budget(stop))
        fair = SHARE[0] <= share <= SHARE[1] and length >= min(10, pool.cards // 5)
        return judge if fair and dead_end(judge, Budget(stop)) is None and not _locks_out(judge) else None
    except TooComplex:
        if stop():
            raise
        return None


def _locks_out(judge: Judge) -> bool:
    """Whether play can reach a point after which a card that could be played never can again."""
    if not judge.depth:
        return False
    everything = np.arange(judge.cards)
    # Rules of the pool look at one earlier card, which a track of that card alone puts in place.
    follows = [
        judge.verdicts(np.repeat(everything.astype(np.int16)[:, None], length, axis=1), everything)
        for length in range(judge.depth, judge.depth + (6 if f.Position() in judge.views else 1))
    ]
    reach = np.any(follows, axis=0)
    kinds = np.unique(np.stack([judge.labels[back] for back in judge.labels]), axis=1, return_index=True)[1]
    reach = reach[np.ix_(kinds, kinds)]
    live: Flags = judge.opening[kinds] | reach[judge.opening[kinds]].any(axis=0)
    for _ in range(len(kinds).bit_length()):
        reach |= reach.astype(np.float32) @ reach.astype(np.float32) > 0
    return not reach[np.ix_(live, live)].all()


def _rivals_left(pool: Pool, rule: int, judge: Judge) -> float:
    """How many other rules, no larger than this one, fit a few random plays. The track is already begun."""
    random = np.random.default_rng(rule)
    situations = []
    for _ in range(_GAMES):
        track: list[int] = []
        plays: list[tuple[int, int, int, int]] = []
        while len(plays) < _PLAYS:
            verdicts = judge.verdicts(one_track(track), np.arange(pool.cards))[0]
            card = int(
                random.choice(np.flatnonzero(verdicts)) if len(track) < 2 else random.integers(pool.cards)
            )
            if len(track) >= 2:
                plays.append((card, track[-1], track[-2], len(track) + 1))
            track += [card] * bool(verdicts[card])
        situations += plays
    scene: dict[Any, Any] = dict(zip((0, 1, 2, f.Position()), np.array(situations).T, strict=True))
    rivals = np.flatnonzero(pool.sizes <= pool.sizes[rule])
    games = pool.bits(scene, len(situations), rivals)  # One byte is one game.
    return float((games == games[np.searchsorted(rivals, rule)]).sum()) / _GAMES - 1
