"""Evaluates a formula on many situations at once, by broadcasting."""

import operator
from collections.abc import Callable, Iterable, Mapping
from functools import cache, reduce
from math import isqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import LOWEST, MISSING, Flags, Numbers

# What a formula reads: a card, by how far back it lies; the position; or a tally.
Input = int | f.Position | f.Tally
Scene = Mapping[Input, Any]

LARGEST_PRIME_TEST = 1_000_000


def _mod(left: Any, right: Any) -> Any:
    return np.where(right == 0, left, left % np.where(right == 0, 1, right))


_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "mod": _mod,
    "gap": lambda left, right: abs(left - right),
    "gcd": np.gcd,
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}


def evaluate(node: f.Node, scene: Scene) -> Any:
    match node:
        case f.Prop(feature, back):
            return feature.of_card[scene[back]]
        case f.Among(term, spans):
            return _among(evaluate(term, scene), spans)  # MISSING lies below every span.
        case f.Compare(op, left, right) | f.Arith(op, left, right):
            return _applied(_OPERATORS[op], node, scene, left, right)
        case f.Not() | f.And() | f.Or() | f.If() | f.Truth():
            return truth(node, lambda test: evaluate(test, scene))
        case f.Const(value):
            return np.int64(value)
        case f.Multiple(term, of):
            return _applied(lambda one, other: _mod(one, other) == 0, node, scene, term, of)
        case f.Odd(term):
            return _applied(lambda values: values % 2 == 1, node, scene, term)
        case f.Prime(term):
            return _sieve(f.magnitude(term).bit_length())[np.maximum(evaluate(term, scene), 0)]
        case f.Step(left, right, way, spans, lap):
            return _applied(
                lambda one, other: _among(_distance(one - other, way, lap), spans), node, scene, left, right
            )
        case f.Position() | f.Tally():
            return np.asarray(scene[node], dtype=np.int64)
    raise TypeError(f"{node} must be lowered first")


def truth(test: f.Formula, simple: Callable[[f.Formula], Any]) -> Any:
    """Works out and, or, not and if. `simple` gives the truth of each test that they join."""
    match test:
        case f.Not(inner):
            return ~truth(inner, simple)
        case f.And(tests) | f.Or(tests):
            join = operator.and_ if isinstance(test, f.And) else operator.or_
            return reduce(join, (truth(inner, simple) for inner in tests))
        case f.If(condition, then, otherwise):
            holds = truth(condition, simple)
            return holds & truth(then, simple) | ~holds & truth(otherwise, simple)
        case f.Truth(value):
            return np.bool_(value)
    return simple(test)


def outcomes(test: f.Formula, scene: Scene) -> tuple[Any, Any]:
    """Where the test surely holds, and where it may. A test of what the scene lacks may go either way."""
    match test:
        case f.Not(inner):
            surely, maybe = outcomes(inner, scene)
            return ~maybe, ~surely
        case f.And(tests) | f.Or(tests):
            join = operator.and_ if isinstance(test, f.And) else operator.or_
            each = (outcomes(inner, scene) for inner in tests)
            return reduce(lambda one, other: (join(one[0], other[0]), join(one[1], other[1])), each)
        case f.If(condition, then, otherwise):
            (surely, maybe), yes, no = (outcomes(inner, scene) for inner in (condition, then, otherwise))
            return (~maybe | yes[0]) & (surely | no[0]), maybe & yes[1] | ~surely & no[1]
    if not inputs(test) <= scene.keys():
        return np.False_, np.True_
    holds = evaluate(test, scene)
    return holds, holds


def _applied(operation: Callable[..., Any], node: f.Node, scene: Scene, *terms: f.Term) -> Any:
    """A calculation with a missing value is missing too, and a test of one is false.

    A value with no place in its order counts as missing, except that it can be the same or different.
    """
    values = [evaluate(term, scene) for term in terms]
    if not any(map(f.can_lack, terms)):
        return operation(*values)
    floor = MISSING if operation in (operator.eq, operator.ne) else LOWEST
    result = operation(*(np.where(value > floor, value, 0) for value in values))
    present = reduce(operator.and_, (value > floor for value in values))
    return np.where(present, result, MISSING) if isinstance(node, f.Term) else result & present


def _among(values: Any, spans: f.Spans) -> Any:
    if len(spans) > 4:
        edges = np.array([edge for low, high in spans for edge in (low, high + 1)], dtype=np.int64)
        return np.searchsorted(edges, values, side="right") % 2 == 1
    result = np.zeros(np.shape(values), dtype=bool)
    for low, high in spans:
        result |= values == low if low == high else (values >= low) & (values <= high)
    return result


def _distance(difference: Any, way: int, lap: int) -> Any:
    if way:
        return way * difference % lap if lap else way * difference
    return np.minimum(difference % lap, -difference % lap) if lap else abs(difference)


@cache
def _sieve(bits: int) -> Flags:
    prime = np.ones(max(1 << bits, 2), dtype=bool)
    prime[:2] = False
    for factor in range(2, isqrt(len(prime)) + 1):
        if prime[factor]:
            prime[factor * factor :: factor] = False
    return prime


def inputs(node: f.Node) -> set[Input]:
    found: set[Input] = set()
    for part in f.nodes(node):
        if isinstance(part, f.Prop):
            found.add(part.back)
        elif isinstance(part, (f.Position, f.Tally)):
            found.add(part)
        elif isinstance(part, (f.Cycle, f.Pattern, f.Runs)):
            found |= inputs(f.lowered(part))
    return found


def attributes_read(test: f.Formula) -> set[str]:
    found = set()
    for node in f.nodes(test):
        if isinstance(node, f.Count):
            found |= attributes_read(node.test)
        elif isinstance(node, f.Prop | f.Repeats | f.Total | f.Extreme | f.Runs):
            found.add(node.feature.source)
    return found


def views(formulas: Iterable[f.Node]) -> dict[Input, list[f.Node]]:
    """For each input, the largest pieces that read nothing else. Values they agree on are alike."""
    found: dict[Input, list[f.Node]] = {}
    pending = list(formulas)
    while pending:
        node = pending.pop()
        read = inputs(node)
        if len(read) == 1:
            found.setdefault(read.pop(), []).append(node)
        elif read:
            pending.extend(f.children(node))
    return found


def classes(rows: Iterable[NDArray[Any]], size: int) -> tuple[Numbers, Numbers]:
    """Numbers the places at which all rows agree, in order of appearance. Also gives one place for each."""
    number: dict[Any, int] = {}
    first = []
    labels = []
    for place, key in enumerate(zip([0] * size, *(row.tolist() for row in rows), strict=True)):
        if key not in number:
            number[key] = len(number)
            first.append(place)
        labels.append(number[key])
    return np.array(labels, dtype=np.intp), np.array(first, dtype=np.intp)


def picks(test: f.Formula, cards: int) -> Flags:
    """The cards that pass a test which reads only the card being played."""
    return np.broadcast_to(evaluate(test, {0: np.arange(cards)}), cards)
