"""Splits a rule into the parts that feedback counts, whichever way its simple tests were joined.

Tests of one thing, such as "above 4" and "below 10", share an axis of a truth table. Cells that the rule
treats alike are merged and axes that change nothing are dropped. The parts are read off what is left.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product
from math import prod

import numpy as np

from tableside.core.messages import say
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import Budget, Stop, TooComplex, never
from tableside.games.solver.referee.logic.connectives import simple_tests
from tableside.games.solver.referee.logic.features import Flags, Numbers
from tableside.games.solver.referee.logic.grid import Grid, alike_slices, along, possible
from tableside.games.solver.referee.logic.scene import evaluate, inputs, truth

MAX_PARTS = 16
_MAX_TABLE = 1 << 16
_WORK_PER_CELL = 8_000


@dataclass(frozen=True)
class Part:
    """`picks` is equal for parts that pick the same cards, and `opposite` is the `picks` of its denial.

    A part counts `either_way` if its denial says as much about the rule, as a condition's does.
    """

    test: f.Formula
    picks: Hashable
    opposite: Hashable
    either_way: bool
    written: tuple[f.Formula, ...]  # The simple tests that it was made from.


@dataclass(frozen=True)
class _Axis:
    """`cells` has a formula for each cell, and exactly one of them holds at a time."""

    cells: tuple[f.Formula, ...]
    tests: tuple[f.Formula, ...]
    truths: Flags  # For each test and cell, before any merging.


def parts_of(body: f.Formula, cards: int, stop: Stop = never) -> tuple[Part, ...]:
    """`body` is lowered."""
    budget = Budget(stop, excuse=say("This rule is too large for the referee to take apart."))
    axes = _axes(body, cards, budget)
    shape = [len(axis.cells) for axis in axes]
    if prod(shape) > _MAX_TABLE or len(axes) > MAX_PARTS:
        raise _too_many()
    truths = {
        test: along(row, place, len(axes))
        for place, axis in enumerate(axes)
        for test, row in zip(axis.tests, axis.truths, strict=True)
    }
    table = np.broadcast_to(truth(body, truths.__getitem__), shape)
    table = _without_idle_axes(table, axes, cards, budget)
    cells = []
    for place, axis in enumerate(axes):
        labels, first = alike_slices(table, place) if table.shape[place] > 1 else (np.zeros(1), [0])
        table = table.take(first, axis=place)
        cells.append([_union(axis, np.flatnonzero(labels == label)) for label in range(len(first))])
    parts = []
    fused: set[int] = set()
    for one, other in combinations(range(len(axes)), 2):
        if not fused & {one, other} and (relation := _relation(table, cells, one, other, cards, budget)):
            fused |= {one, other}
            parts.append(relation)
    for place in range(len(axes)):
        if place not in fused and len(cells[place]) > 1:
            parts += _axis_parts(cells[place], np.moveaxis(table, place, 0), axes[place].tests, cards, budget)
    if len(parts) > MAX_PARTS:
        raise _too_many()
    return tuple(parts)


def _too_many() -> TooComplex:
    return TooComplex(say("This rule has too many parts. The referee takes up to {most}.", most=MAX_PARTS))


def _measure(test: f.Formula) -> Hashable | None:
    """What a bound or a list of values is about. Tests about the same thing fuse."""
    match test:
        case f.Among(f.Arith("-" | "gap", left, right)) | f.Compare(_, left, right) | f.Step(left, right):
            plain = all(not isinstance(side, f.Prop) or side.feature.ordered for side in (left, right))
            return frozenset((left, right)) if plain else None
        case f.Among(term):
            return term
    return None


def _axes(body: f.Formula, cards: int, budget: Budget) -> list[_Axis]:
    groups: dict[Hashable, list[f.Formula]] = {}
    for test in dict.fromkeys(simple_tests(body)):
        key = _measure(test)
        if key is None:
            part = _part(test, cards, budget)
            key = frozenset((part.picks, part.opposite))
        groups.setdefault(key, []).append(test)
    axes = []
    for tests in groups.values():
        grid = Grid(tests, cards, budget)
        rows = np.array([grid.table(test).ravel() for test in tests])
        truths = rows[:, _distinct_columns(rows)]
        budget.spend(truths.size * _WORK_PER_CELL)
        cells = tuple(
            f.all_of(test if holds else f.Not(test) for test, holds in zip(tests, column, strict=True))
            for column in truths.T
        )
        axes.append(_Axis(cells, tuple(tests), truths))
    return axes


def _distinct_columns(rows: Flags) -> Numbers:
    """The first of each kind. np.packbits and np.unique would stop every other thread while they work."""
    packed = np.zeros((len(rows) // 8 + 1, rows.shape[1]), dtype=np.uint8)
    for place, row in enumerate(rows):
        packed[place // 8] |= row.view(np.uint8) << place % 8
    order = np.lexsort(packed)
    differs = np.diff(packed[:, order]).any(axis=0)
    return np.sort(order[np.append(True, differs)])


def _without_idle_axes(table: Flags, axes: list[_Axis], cards: int, budget: Budget) -> Flags:
    """Drops an axis that can be held at one cell with no change on any real cards: even, beside 4 or 6."""
    grid = Grid([test for axis in axes for test in axis.tests], cards, budget)
    if len(axes) < 2 or not grid.fits:
        return table
    places = []
    for axis in axes:
        place = np.zeros(grid.shape, dtype=np.int32)
        for index, test in enumerate(axis.cells[1:], start=1):
            place[grid.table(test)] = index
        places.append(place.ravel())
    real: Flags = np.zeros(table.shape, dtype=bool)
    real[tuple(places)] = True
    if real.all():
        return table
    # The order must not depend on the wording, for either of two axes may make the other idle.
    for index in sorted(range(len(axes)), key=lambda index: _rank(axes[index])):
        for cell in range(table.shape[index]):
            held = table.take([cell], axis=index)
            if not ((held != table) & real).any():
                table, real = held, np.asarray(real.any(axis=index, keepdims=True))
                break
    return table


def _rank(axis: _Axis) -> tuple[bool, list[str]]:
    own = _measure(axis.tests[0]) is None
    leaves = (node for node in f.nodes(axis.tests[0]) if isinstance(node, f.Prop | f.Const))
    return not own, sorted(repr(leaf) for leaf in leaves)


def _union(axis: _Axis, cells: Numbers) -> f.Formula:
    return f.any_of(axis.cells[cell] for cell in cells)


def _relation(
    table: Flags, cells: list[list[f.Formula]], one: int, other: int, cards: int, budget: Budget
) -> Part | None:
    """Tests on two cards that together only relate them, such as red after black and black after red."""
    size = len(cells[one])
    if size < 2 or size != len(cells[other]):
        return None
    slots = [inputs(f.Or(tuple(cells[place]))) for place in (one, other)]
    if slots[0] == slots[1] or any(len(read) != 1 or not isinstance(min(read), int) for read in slots):  # type: ignore[type-var]
        return None
    splits = [
        {evaluate(cell, dict.fromkeys(read, np.arange(cards))).tobytes() for cell in cells[place]}
        for place, read in zip((one, other), slots, strict=True)
    ]
    rows = np.moveaxis(table, (one, other), (0, 1)).reshape(size * size, -1)
    labels, first = alike_slices(rows, 0)
    if splits[0] != splits[1] or len(first) != 2 or (size == 2 and labels.sum() != 2):
        return None
    pairs = [f.And(pair) for pair in product(cells[one], cells[other])]
    sides = [f.any_of(pairs[pair] for pair in np.flatnonzero(labels == label)) for label in (0, 1)]
    return _axis_parts(sides, rows[first], (), cards, budget)[0]


def _axis_parts(
    cells: list[f.Formula], slices: Flags, tests: Sequence[f.Formula], cards: int, budget: Budget
) -> list[Part]:
    """One part for each cell, but for the cell that only says "none of the others"."""
    rows = slices.reshape(len(cells), -1)
    if 2 < len(cells) <= MAX_PARTS and (overlapping := _overlapping(cells, rows, tests, cards, budget)):
        return overlapping
    rest = np.flatnonzero((rows == rows.all(axis=0)).all(axis=1))
    both_ways = not len(rest)
    if both_ways:
        rest = np.flatnonzero((rows == rows.any(axis=0)).all(axis=1))
        if len(cells) == 2:  # Either will do, so keep the one that was written.
            rest = np.array([int(not tests or possible(f.And((cells[0], tests[0])), cards))])
    kept = [cell for place, cell in enumerate(cells) if place not in rest]
    if len(kept) > MAX_PARTS:
        raise _too_many()
    parts = [_part(cell, cards, budget, tests) for cell in kept]
    return [replace(part, either_way=part.either_way or (both_ways and len(cells) == 2)) for part in parts]


def _overlapping(
    cells: list[f.Formula], rows: Flags, tests: Sequence[f.Formula], cards: int, budget: Budget
) -> list[Part]:
    """Keeps tests whole that share cards, as "a different number" in one case and "1 higher" in another do.

    Each is a cell together with the cells that the rule allows at least as often.
    """
    unions = {frozenset(np.flatnonzero((rows >= row).all(axis=1)).tolist()) for row in rows}
    everything, parts = frozenset(range(len(cells))), []
    for union in sorted(unions, key=sorted):
        if union != everything.intersection(*(other for other in unions if other > union)):
            part = _part(f.any_of(cells[cell] for cell in sorted(union)), cards, budget, tests)
            denied = f.negated(part.test)
            if part.test not in tests and (denied not in tests or isinstance(denied, f.Among)):
                return []
            parts.append(part)
    return parts


def _part(test: f.Formula, cards: int, budget: Budget, written: Sequence[f.Formula] = ()) -> Part:
    grid = Grid([test, *written], cards, budget)
    table = grid.table(test)
    shorter = (form for simple in written for form in (simple, f.Not(simple)))
    shown = next((form for form in shorter if np.array_equal(grid.table(form), table)), test)
    on_this_card = any(read == 0 or isinstance(read, f.Repeats) for read in inputs(test))
    return Part(shown, grid.fingerprint(table), grid.fingerprint(~table), not on_this_card, tuple(written))
