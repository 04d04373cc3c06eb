"""Draws playable rules from a deck's pool. What is drawn follows from the seed alone, on any platform."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from math import prod
from random import Random
from typing import Literal, get_args

import numpy as np

from tableside.core.deck import Deck
from tableside.core.errors import Malformed
from tableside.games.solver.referee.cautions import dead_end, simulate
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import WORK_CAP, Budget, Stop, TooComplex, never
from tableside.games.solver.referee.logic.features import Flags
from tableside.games.solver.referee.logic.judge import Judge
from tableside.games.solver.referee.logic.parsing import from_json
from tableside.games.solver.referee.logic.pool import SHARE, Form, Recipe, may_be_fair, pool_of
from tableside.games.solver.referee.reader.reading import MAX_LENGTH
from tableside.games.solver.referee.rule import Rule, rule_of

Difficulty = Literal["easy", "medium", "hard"]

_MOST_OF_A_RECIPE = 2_000
_MOST_MISSES = 30  # A recipe that gives this many unplayable rules in a row does not suit the deck.


def suggest(
    deck: Deck, difficulty: Difficulty, seed: int, count: int, stop: Stop = never, used: Iterable[object] = ()
) -> list[Rule]:
    """Rules that differ from each other and from the `used` formulas. The forms take turns.

    Once a difficulty has none left, the nearest one fills the list.
    """
    drawing = Drawing(deck, Random(f"{difficulty} {seed}"), stop)
    for formula in used:
        Budget(stop).spend(0)
        with suppress(Malformed):  # It was for another deck.
            drawing.leave_out(from_json(deck, formula)[0])
    wanted = get_args(Difficulty).index(difficulty)
    levels = sorted(enumerate(pool_of(deck).forms), key=lambda level: abs(level[0] - wanted))
    rules = (_taking_turns(map(drawing.of_form, forms), seed) for _, forms in levels)
    return list(islice(chain.from_iterable(rules), count))


def _taking_turns(sources: Iterable[Iterator[Rule]], first: int) -> Iterator[Rule]:
    queue = deque(sources)
    queue.rotate(-(first % len(queue)))
    while queue:
        if rule := next(source := queue.popleft(), None):
            yield rule
            queue.append(source)


class Drawing:
    """Draws no rule twice, in any wording."""

    def __init__(self, deck: Deck, random: Random, stop: Stop) -> None:
        self._deck, self._pool, self._random, self._stop = deck, pool_of(deck), random, stop
        self._drawn: set[bytes] = set()

    def leave_out(self, body: f.Formula) -> None:
        if (verdicts := self._pool.verdicts(body)) is not None:
            self._drawn.add(verdicts.tobytes())

    def of_form(self, form: Form) -> Iterator[Rule]:
        yield from _taking_turns(map(self._of_recipe, form), self._random.randrange(len(form)))

    def _of_recipe(self, recipe: Recipe) -> Iterator[Rule]:
        size, misses = prod(map(len, recipe.lists)), 0
        for number in self._random.sample(range(size), min(size, _MOST_OF_A_RECIPE)):
            Budget(self._stop).spend(0)
            tests = []
            for choices in recipe.lists:
                number, place = divmod(number, len(choices))
                tests.append(choices[place])
            body = recipe.join(*tests)
            verdicts = self._pool.verdicts(body)
            if verdicts is None or verdicts.tobytes() in self._drawn or not may_be_fair(verdicts):
                continue
            try:
                rule = self._playable(body, len(tests))
            except TooComplex:
                if self._stop():
                    raise
                return  # On a deck of so many values, the recipe's other rules are as hard to check.
            if rule:
                self._drawn.add(verdicts.tobytes())
                misses = 0
                yield rule
            elif (misses := misses + 1) == _MOST_MISSES:
                return

    def _playable(self, body: f.Formula, tests: int) -> Rule | None:
        judge, budget = Judge(len(self._deck.cards), body), Budget(self._stop, WORK_CAP // 10)
        share, length = simulate(judge, budget)
        fair = SHARE[0] <= share <= SHARE[1] and length >= min(10, judge.cards // 5)
        if not fair or _locks_out(judge) or dead_end(judge, budget) is not None:
            return None
        rule = rule_of(self._deck, body, None, self._stop)
        if len(rule.tests) < tests:  # One of them changes nothing, so this is an easier rule.
            return None
        # Clients send a suggestion's text back, so it has to be short enough to be read.
        return rule if len(rule.text) <= MAX_LENGTH else None


def _locks_out(judge: Judge) -> bool:
    """Whether play can reach a point after which a card that could be played never can again."""
    if not judge.depth:
        return False
    kinds = np.unique(np.stack(list(judge.labels.values())), axis=1, return_index=True)[1]
    # A track that repeats one card puts it in the place that the rule looks back at.
    tracks = np.repeat(kinds.astype(np.int16)[:, None], judge.depth + 6, axis=1)
    lengths = range(judge.depth, judge.depth + (6 if f.Position() in judge.views else 1))
    reach = np.any([judge.verdicts(tracks[:, :length], kinds) for length in lengths], axis=0)
    live: Flags = reach[judge.opening[kinds]].any(axis=0)
    for _ in range(len(kinds).bit_length()):
        reach |= reach.astype(np.float32) @ reach.astype(np.float32) > 0
    return not reach[np.ix_(live, live)].all()
