"""Par for a dealt round: how many cards a simple, careful program needs with the same pile."""

from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import Budget, Stop, never
from tableside.games.solver.referee.logic.features import Flags
from tableside.games.solver.referee.logic.judge import one_track
from tableside.games.solver.referee.logic.pool import Recipe, both, either, may_be_fair, pool_of
from tableside.games.solver.referee.logic.scene import Input, outcomes
from tableside.games.solver.referee.rule import Meaning, places

_WORTH_A_GUESS = 3  # Candidates left.


def par(rule: Meaning, pile: Sequence[str], hand_size: int, most: int, stop: Stop = never) -> int | None:
    """`pile` holds the hand, then the opening card, then the cards to draw. The opening card counts.

    The program's candidates are the computer's rules, up to the difficulty of this one. Each turn it plays
    the card that splits them most evenly. Then it draws, or guesses the first if only a few are left.
    None if the rule is not one of the computer's, or if the program needs more than `most` cards.
    """
    budget = Budget(stop)
    candidates = _Candidates(rule, budget)
    if candidates.secret is None:
        return None
    cards = places(rule.deck, pile)
    hand, draws = cards[:hand_size], cards[hand_size + 1 :]
    alive = np.arange(len(candidates.rules))
    track: list[int] = []
    for played in range(1, most + 1):
        budget.spend(0)
        choices = hand if played > 1 else [cards[hand_size]]
        if not choices:
            break
        verdicts = candidates.verdicts(alive, track, choices)
        best = int(abs(2 * verdicts.sum(axis=0) - len(alive)).argmin())
        card = choices.pop(best)
        accepted = rule.judge.verdicts(one_track(track), np.array([card]))[0, 0]
        # The secret's own wording may treat the first cards otherwise than its twin among the candidates.
        alive = alive[(verdicts[:, best] == accepted) | (alive == candidates.secret)]
        track += [card] * bool(accepted)
        if played == 1:
            continue
        if len(alive) > _WORTH_A_GUESS:
            hand += draws[:1]
            del draws[:1]
        elif alive[0] == candidates.secret:
            return played
        else:
            alive = alive[1:]
    return None


class _Candidates:
    """A row of `rules` is "if A then B, otherwise C" as three places in `_tests`. Easy ones come first."""

    def __init__(self, rule: Meaning, budget: Budget) -> None:
        pool = pool_of(rule.deck)
        self._tests: dict[f.Formula, int] = {}
        self.secret: int | None = None
        wanted = pool.verdicts(rule.body)
        by_meaning: dict[bytes, NDArray[Any]] = {}
        for forms in pool.forms if wanted is not None else ():
            for recipe in (recipe for form in forms for recipe in form if all(recipe.lists)):
                budget.spend(0)
                lists = _as_cases(recipe)
                a, b, c = (np.array([pool.verdicts(test) for test in tests]) for tests in lists)
                table = np.where(a[:, None, None], b[:, None], c).reshape(-1, a.shape[1])
                rows = np.array(list(product(*map(self._places, lists))))
                fair = may_be_fair(table)
                for key, row in zip(np.packbits(table[fair], axis=1), rows[fair], strict=True):
                    by_meaning.setdefault(key.tobytes(), row)
            if wanted is not None and (found := np.packbits(wanted).tobytes()) in by_meaning:
                self.secret = list(by_meaning).index(found)
                break
        self.rules = np.array(list(by_meaning.values()))

    def _places(self, tests: Sequence[f.Formula]) -> list[int]:
        return [self._tests.setdefault(test, len(self._tests)) for test in tests]

    def verdicts(self, alive: NDArray[Any], track: list[int], cards: list[int]) -> Flags:
        """A row for each rule that is `alive`, and a column for each card."""
        scene: dict[Input, Any] = {0: np.array(cards), f.Position(): len(track) + 1}
        scene |= {back: track[-back] for back in (1, 2) if back <= len(track)}
        tests, rules = list(self._tests), self.rules[alive]
        surely, maybe = np.zeros((2, len(tests), len(cards)), dtype=bool)
        for place in np.unique(rules):
            surely[place], maybe[place] = outcomes(f.lowered(tests[place]), scene)
        condition, then, otherwise = rules.T
        return np.asarray(maybe[condition] & maybe[then] | ~surely[condition] & maybe[otherwise])


def _as_cases(recipe: Recipe) -> Sequence[Sequence[f.Formula]]:
    """The choices for A, B and C."""
    if recipe.join is f.If:
        return recipe.lists
    if recipe.join is both:
        return *recipe.lists, [f.FALSE]
    if recipe.join is either:
        return recipe.lists[0], [f.TRUE], recipe.lists[1]
    return [recipe.join(*tests) for tests in product(*recipe.lists)], [f.TRUE], [f.FALSE]
