"""Lists the simple tests that a formula joins, and spots two formulas that only arrange them otherwise."""

from collections.abc import Iterator

import numpy as np

from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.grid import along
from tableside.games.solver.referee.logic.scene import truth

_MAX_TESTS = 14


def simple_tests(test: f.Node) -> Iterator[f.Formula]:
    if isinstance(test, f.Not | f.And | f.Or | f.If):
        for child in f.children(test):
            yield from simple_tests(child)
    elif isinstance(test, f.Formula) and not isinstance(test, f.Truth):
        yield test


def rearranged(one: f.Formula, other: f.Formula) -> bool:
    """Whether they join the same tests to the same effect. That settles a rule too large to search."""
    tests = set(simple_tests(one))
    if tests != set(simple_tests(other)) or len(tests) > _MAX_TESTS:
        return one == other
    truths = {test: along(np.array([False, True]), place, len(tests)) for place, test in enumerate(tests)}
    return bool(np.all(truth(one, truths.__getitem__) == truth(other, truths.__getitem__)))
