"""A formula seen only as and, or, not and if over its simple tests."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.grid import along

_MAX_TESTS = 14


def simple_tests(test: f.Node) -> Iterator[f.Formula]:
    if isinstance(test, f.Not | f.And | f.Or | f.If):
        for child in f.children(test):
            yield from simple_tests(child)
    elif isinstance(test, f.Formula) and not isinstance(test, f.Truth):
        yield test


def truth(test: f.Formula, truths: dict[f.Formula, Any]) -> Any:
    match test:
        case f.Not(inner):
            return ~truth(inner, truths)
        case f.And(tests) | f.Or(tests):
            result = np.bool_(isinstance(test, f.And))
            for inner in tests:
                value = truth(inner, truths)
                result = result & value if isinstance(test, f.And) else result | value
            return result
        case f.If(condition, then, otherwise):
            return np.where(truth(condition, truths), truth(then, truths), truth(otherwise, truths))
        case f.Truth():
            return np.bool_(test.value)
    return truths[test]


def rearranged(one: f.Formula, other: f.Formula) -> bool:
    """Whether they join the same tests to the same effect. That settles a rule too large to search."""
    tests = set(simple_tests(one))
    if tests != set(simple_tests(other)) or len(tests) > _MAX_TESTS:
        return one == other
    truths = {test: along(np.array([False, True]), place, len(tests)) for place, test in enumerate(tests)}
    return bool(np.all(truth(one, truths) == truth(other, truths)))
