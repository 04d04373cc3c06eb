"""A large pool of playable-looking rules for a deck, held as bits so that all can be tried at once.

Every rule is "if A then B, otherwise C" over a short list of simple tests, which include true and false.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, islice, permutations, product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tableside.core.deck import Deck
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature, attributes_of, features_of
from tableside.games.solver.referee.logic.scene import Scene, evaluate, picks

SHARE = (0.2, 0.6)
_SAMPLES = 768
_MAX_TESTS = 48
_MAX_LISTED = 32  # A longer list of names would not fit in a sentence that the reader takes.
_MAX_PER_SHAPE = 12_000
_TRUE, _FALSE = 0, 1


@dataclass(frozen=True)
class Pool:
    """`rules` has a row of three places in `tests` for each rule, simplest first."""

    cards: int
    tests: tuple[f.Formula, ...]
    rules: NDArray[np.int16]
    shapes: NDArray[np.int8]  # Which way of building a rule each came from.
    sizes: NDArray[np.int8]  # How much there is to find out.

    def formula(self, rule: int) -> f.Formula:
        condition, then, otherwise = (self.tests[place] for place in self.rules[rule])
        if otherwise == f.FALSE:
            return f.all_of([condition, then])
        return f.any_of([condition, otherwise]) if then == f.TRUE else f.If(condition, then, otherwise)

    def bits(self, scene: Scene, size: int, rules: Any = slice(None)) -> NDArray[np.uint8]:
        """For each rule, its verdicts in `size` situations, eight to a byte."""
        return _combined(_test_bits(self.tests, scene, size), self.rules[rules])


def _test_bits(tests: Sequence[f.Formula], scene: Scene, size: int) -> NDArray[np.uint8]:
    table = np.empty((len(tests), size), dtype=bool)
    for place, test in enumerate(tests):
        table[place] = evaluate(
            f.lowered(test) if isinstance(test, f.Cycle | f.Pattern | f.Runs) else test, scene
        )
    return np.packbits(table, axis=1)


def _combined(bits: NDArray[np.uint8], rules: NDArray[np.int16]) -> NDArray[np.uint8]:
    condition = bits[rules[:, 0]]
    return condition & bits[rules[:, 1]] | ~condition & bits[rules[:, 2]]


def card_tests(feature: Feature) -> Iterator[f.Formula]:
    """Simple tests on one attribute of the card being played, the most natural first."""
    prop, values = f.Prop(feature), feature.placed
    yield from (f.Among(prop, f.spans_of(members)) for members in feature.groups.values())
    if not feature.ordered:
        yield from (f.Among(prop, f.spans_of([value])) for value in values[:8])
        for size in (2, len(values) // 3, len(values) // 2):
            yield from (
                f.Among(prop, f.spans_of(chosen))
                for chosen in islice(combinations(values, min(max(size, 1), _MAX_LISTED)), 6)
            )
        return
    if feature.numeric:
        yield from (f.even(prop), f.odd(prop))
    for share in (0.5, 0.35, 0.65, 0.25, 0.75):
        cut = values[int(share * len(values))]
        yield from (f.Among(prop, ((cut, f.ENDLESS),)), f.Among(prop, ((-f.ENDLESS, cut - 1),)))
    if feature.numeric:
        yield from (f.Prime(prop), f.Multiple(prop, f.Const(3)))
    yield f.Among(prop, ((values[len(values) // 3], values[2 * len(values) // 3]),))


def _ranges(feature: Feature) -> list[f.Formula]:
    values = feature.placed if feature.ordered else []
    ends = values[:: len(values) // 14 + 1]
    return [f.Among(f.Prop(feature), (span,)) for span in combinations(ends, 2) if span[1] - span[0] > 1]


def relations(feature: Feature, back: int = 1) -> Iterator[f.Formula]:
    this, other = f.Prop(feature), f.Prop(feature, back)
    yield from (f.Compare("=", this, other), f.different(this, other))
    if feature.ordered:
        yield from (f.Compare(op, this, other) for op in (">", "<", ">=", "<="))
        for reach in sorted({max(feature.lap // part, 1) for part in (6, 4, 3)}):
            yield f.Step(this, other, 0, ((0, reach),))
            yield f.Step(this, other, 0, ((reach + 1, f.ENDLESS),))
            yield from (f.Step(this, other, way, ((1, reach),), feature.lap) for way in (1, -1))
    if feature.numeric:
        yield from (f.Multiple(f.Arith("+", this, other), f.Const(divisor)) for divisor in (3, 4))


def patterns(feature: Feature, cards: int) -> Iterator[f.Formula]:
    """Cycles and repeating patterns over a feature with few values."""
    if not 2 <= len(feature.labels) <= 5 or feature.ordered:
        return
    steps = [_value_test(feature, value) for value in feature.labels]
    if not all(picks(step, cards).any() for step in steps):
        return
    if len(steps) > 2:
        yield from (f.Cycle((steps[0], *rest)) for rest in islice(permutations(steps[1:]), 6))
    else:
        yield from (f.Pattern((one, one, other)) for one, other in permutations(steps))
    yield from (f.Runs(feature, length) for length in (2, 3))


def _value_test(feature: Feature, value: int) -> f.Formula:
    """A family or a parity is tested through the attribute that it comes from."""
    source = feature.parent or feature
    if feature.kind == "parity":
        return f.odd(f.Prop(source)) if value else f.even(f.Prop(source))
    values = source.groups[feature.labels[value]] if feature.kind == "family" else [value]
    return f.Among(f.Prop(source), f.spans_of(values))


def _fair_share(lists: list[list[f.Formula]]) -> list[f.Formula]:
    """Each attribute gets its turn before the list is cut."""
    ranked = sorted((rank, place) for place, tests in enumerate(lists) for rank in range(len(tests)))
    return list(dict.fromkeys(lists[place][rank] for rank, place in ranked))[:_MAX_TESTS]


@lru_cache(maxsize=4)
def pool_of(deck: Deck) -> Pool:
    cards, features = len(deck.cards), features_of(deck)
    tests: list[f.Formula] = [f.TRUE, f.FALSE]

    def added(new: list[f.Formula]) -> range:
        tests.extend(new)
        return range(len(tests) - len(new), len(tests))

    useful = [
        [one for one in card_tests(feature) if 0.05 < picks(one, cards).mean() < 0.95]
        for feature in attributes_of(deck)
    ]
    single = added(_fair_share(useful))
    halves = [place for place in single if 0.2 < picks(tests[place], cards).mean() < 0.65][:16]
    last = added([f.moved(tests[place], 1) for place in halves])
    related = added(_fair_share([list(relations(feature)) for feature in features]))
    further = added(_fair_share([list(islice(relations(feature, 2), 4)) for feature in features]))
    repeating = added(_fair_share([list(patterns(feature, cards)) for feature in features]))
    ranges = added(_fair_share([_ranges(feature) for feature in features]))
    turn = added([f.even(f.Position())])
    yes, no, near = [_TRUE], [_FALSE], related[:16]
    shapes: list[tuple[int, Sequence[int], Sequence[int], Sequence[int]]] = [
        (1, single, yes, no),
        (1, related, yes, no),
        (1, ranges, yes, no),
        (2, repeating, yes, no),
        (2, single, single, no),
        (2, single, yes, single),
        (2, related, single, no),
        (2, related, yes, single),
        (2, related, related, no),
        (2, related, yes, related),
        (2, further, yes, no),
        (3, further, single, no),
        (3, repeating, halves, no),
        (3, last, halves, halves),
        (3, halves, halves, halves),
        (3, turn, halves, halves),
        (3, last, near, near),
        (3, last, near, halves),
    ]
    return _distinct(cards, tuple(tests), shapes)


def _distinct(
    cards: int,
    tests: tuple[f.Formula, ...],
    shapes: list[tuple[int, Sequence[int], Sequence[int], Sequence[int]]],
) -> Pool:
    """Keeps rules that accept a fair share in seeded situations, and differ there from all simpler ones."""
    random = np.random.default_rng(0)
    scene: dict[Any, Any] = {back: random.integers(cards, size=_SAMPLES) for back in range(3)}
    scene[f.Position()] = random.integers(1, f.HORIZON, size=_SAMPLES)
    bits = _test_bits(tests, scene, _SAMPLES)
    seen: set[bytes] = set()
    kept = []
    for shape, (size, *choices) in enumerate(shapes):
        rules = np.array(list(islice(product(*choices), _MAX_PER_SHAPE)), dtype=np.int16).reshape(-1, 3)
        verdicts = _combined(bits, rules)
        shares = np.bitwise_count(verdicts).sum(axis=1) / _SAMPLES
        for place in np.flatnonzero((shares > SHARE[0] - 0.03) & (shares < SHARE[1] + 0.03)):
            if (key := verdicts[place].tobytes()) not in seen:
                seen.add(key)
                kept.append((*rules[place].tolist(), shape, size))
    table = np.array(kept, dtype=np.int16).reshape(-1, 5)
    return Pool(cards, tests, table[:, :3].copy(), table[:, 3].astype(np.int8), table[:, 4].astype(np.int8))
