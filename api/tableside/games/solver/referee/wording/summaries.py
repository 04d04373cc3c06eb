"""Finds short ways to say a part of a rule."""

from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from tableside.core.deck import Deck
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.budget import WORK_CAP, Budget, TooComplex, never
from tableside.games.solver.referee.logic.connectives import simple_tests
from tableside.games.solver.referee.logic.features import MISSING, Flags, features_of
from tableside.games.solver.referee.logic.grid import Grid
from tableside.games.solver.referee.logic.scene import evaluate, inputs

_WORK = WORK_CAP // 12


def plainest(parts: list[f.Formula], body: f.Formula, deck: Deck) -> list[f.Formula]:
    """A part may be a long list of cases that was worked out from the rule's `body`."""
    cycles: list[f.Formula] = [node for node in f.nodes(body) if isinstance(node, f.Cycle)]
    budget, found = Budget(never, _WORK), list(parts)
    with suppress(TooComplex):
        for place, part in enumerate(parts):
            found[place] = _plainest(part, cycles, deck, budget)
    return found


def _plainest(test: f.Formula, cycles: list[f.Formula], deck: Deck, budget: Budget) -> f.Formula:
    if not isinstance(test, f.And | f.Or):
        return f.Not(_plainest(test.test, [], deck, budget)) if isinstance(test, f.Not) else test
    props = list(dict.fromkeys(node for node in f.nodes(test) if isinstance(node, f.Prop)))
    if len(props) == 1 and inputs(test) == {props[0].back}:
        mask = evaluate(test, {props[0].back: np.arange(len(deck.cards))})
        return values_test(props[0], mask) if mask.any() else test
    written = list(dict.fromkeys(simple_tests(test)))
    candidates = [*(_relations(props, deck) if len(props) == 2 else ()), *cycles, f.any_of(written)]
    for candidate in candidates:
        differs = f.lowered(f.If(candidate, f.Not(test), test))
        grid = Grid([differs], len(deck.cards), budget)
        if grid.fits and not grid.table(differs).any():
            return candidate
    return f.rebuild(test, lambda inner: _plainest(inner, [], deck, budget))


def _relations(props: list[f.Prop], deck: Deck) -> Iterator[f.Formula]:
    later, earlier = sorted(props, key=lambda prop: prop.back)
    for feature in reversed(features_of(deck)):
        if feature.source == later.feature.source:
            sides = f.Prop(feature, later.back), f.Prop(feature, earlier.back)
            tests = [f.Compare(op, *sides) for op in (("=", "<", ">") if feature.ordered else "=")]
            yield from dict.fromkeys([*tests, f.different(*sides), *map(f.Not, tests)])


def values_test(prop: f.Prop, mask: Flags) -> f.Formula:
    every = sorted(prop.feature.labels)
    values = sorted(set(prop.feature.of_card[mask].tolist()) & set(every))
    others = sorted(set(every) - set(values))
    takes_missing = MISSING in prop.feature.of_card[mask]
    if takes_missing or (len(others) == 1 and len(values) > 2 and not prop.feature.can_lack):
        return f.Not(f.Among(prop, f.spans_of(others))) if others else f.TRUE
    if prop.feature.ordered and len(values) > 2 and values[0] not in prop.feature.unplaced:
        same_parity = [value for value in prop.feature.placed if value % 2 == values[0] % 2]
        if prop.feature.numeric and values == same_parity:
            return f.odd(prop) if values[0] % 2 else f.even(prop)
        if not any(values[0] < other < values[-1] for other in others):
            return f.Among(prop, ((values[0], values[-1]),))
    return f.Among(prop, f.spans_of(values))
