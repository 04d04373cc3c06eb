"""Truth tables over every combination of a formula's inputs, whether or not play can reach it."""

from collections.abc import Hashable, Sequence
from hashlib import sha256
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tableside.core.messages import say
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import Budget, TooComplex
from tableside.games.solver.referee.logic.features import MISSING, Flags, Numbers
from tableside.games.solver.referee.logic.scene import Input, classes, evaluate, views

MAX_CELLS = 300_000
_MAX_TOTALS = 400
_WORK_PER_NODE = 3_000


class Grid:
    """One axis for each input, and one cell on it for each class of values that the tests tell apart."""

    def __init__(self, tests: Sequence[f.Formula], cards: int, budget: Budget | None = None) -> None:
        self._budget = budget
        self._spend(tests, 4 * _WORK_PER_NODE)
        seen = views(tests)
        self.axes = sorted(seen, key=repr)
        self.labels: list[Numbers] = []
        self._scene: dict[Input, Numbers] = {}
        for place, axis in enumerate(self.axes):
            domain = _domain(axis, cards)
            labels, first = classes((evaluate(view, {axis: domain}) for view in seen[axis]), len(domain))
            self.labels.append(labels)
            self._scene[axis] = along(domain[first], place, len(self.axes))
        self.shape = tuple(values.size for values in self._scene.values())
        self.fits = prod(self.shape) <= MAX_CELLS

    def table(self, test: f.Formula) -> Flags:
        if not self.fits:
            raise TooComplex(say("One test in this rule combines too many values for the referee."))
        self._spend([test], _WORK_PER_NODE + prod(self.shape) // 2)
        return np.broadcast_to(evaluate(test, self._scene), self.shape)

    def _spend(self, tests: Sequence[f.Formula], each: int) -> None:
        if self._budget:
            self._budget.spend(each * sum(1 for test in tests for _ in f.nodes(test)))

    def fingerprint(self, table: Flags) -> Hashable:
        """Equal for tables, on any grids, that pick the same cards."""
        axes = []
        for place, axis in enumerate(self.axes):
            labels, first = alike_slices(table, place)
            table = table.take(first, axis=place)
            if len(first) > 1:
                axes.append((axis, labels[self.labels[place]].astype(np.int16).tobytes()))
        return tuple(axes), sha256(np.packbits(table).tobytes()).digest()


def along(values: NDArray[Any], axis: int, dimensions: int) -> NDArray[Any]:
    return values.reshape([-1 if place == axis else 1 for place in range(dimensions)])


def alike_slices(table: Flags, axis: int) -> tuple[Numbers, Numbers]:
    slices = np.moveaxis(table, axis, 0)
    return classes([np.array([row.tobytes() for row in slices], dtype=object)], len(slices))


def _domain(axis: Input, cards: int) -> Numbers:
    if isinstance(axis, int):
        return np.arange(cards)
    if isinstance(axis, f.Extreme):
        return np.unique(axis.feature.number_of_card)
    if isinstance(axis, f.Total):
        low, high = (f.HORIZON * pick(0, *axis.feature.placed) for pick in (min, max))
        return np.arange(low, high + 1, (high - low) // _MAX_TOTALS + 1)
    counts = np.arange(f.HORIZON + 1, dtype=np.int64) + isinstance(axis, f.Position)
    return np.append(counts, MISSING) if f.can_lack(axis) else counts


def possible(test: f.Formula, cards: int) -> bool:
    """False only if nothing passes the test. A test too large to tabulate counts as possible."""
    test = f.lowered(test)
    grid = Grid([test], cards)
    return not grid.fits or bool(grid.table(test).any())


def alike(one: f.Formula, other: f.Formula, cards: int) -> bool:
    return one == other or not possible(f.If(one, f.Not(other), other), cards)
