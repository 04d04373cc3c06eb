"""The rules that the computer can think of for a deck: a few ways to join each of its simple tests."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import combinations, islice, permutations
from random import Random
from typing import Any

import numpy as np

from tableside.core.deck import Deck
from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature, Flags, attributes_of, features_of
from tableside.games.solver.referee.logic.scene import Input, Scene, evaluate, inputs, picks

SHARE = (0.2, 0.6)  # Of the deck, that a fair rule accepts.
_SITUATIONS = 768
_MAX_TESTS = 48
_MAX_LISTED = 32  # A longer list of names would not fit in a sentence that the reader takes.


class Recipe:
    """Makes a rule from one test of each list."""

    def __init__(self, join: Callable[..., f.Formula], *lists: Sequence[f.Formula]) -> None:
        self.join = join
        self.lists = lists


Form = list[Recipe]
"""The recipes whose rules a player would say have one form, such as "this and that"."""


@dataclass(frozen=True)
class Pool:
    tests: tuple[f.Formula, ...]
    forms: tuple[list[Form], ...]  # For easy, medium and hard rules.
    situations: Scene

    def verdicts(self, body: f.Formula) -> Flags | None:
        """In many fixed, random situations. Rules that agree in all of them count as one rule.

        None if the rule looks at more than any rule of the pool does.
        """
        if not inputs(body) <= self.situations.keys():
            return None
        return np.broadcast_to(evaluate(f.lowered(body), self.situations), _SITUATIONS)


def may_be_fair(verdicts: Flags) -> Any:
    """A quick first look at the share of cards that each rule accepts."""
    share = verdicts.sum(axis=-1) / _SITUATIONS
    return (share > SHARE[0] - 0.04) & (share < SHARE[1] + 0.04)


@lru_cache(maxsize=4)
def pool_of(deck: Deck) -> Pool:
    cards, features, attributes = len(deck.cards), features_of(deck), attributes_of(deck)

    def picking(least: float, most: float, tests: Iterable[f.Formula]) -> list[f.Formula]:
        return [test for test in tests if least * cards < picks(test, cards).sum() < most * cards]

    by_attribute = [picking(0.05, 0.95, card_tests(one)) for one in attributes]
    card = _in_turns(by_attribute)
    # Two tests of one attribute would often be a list of values in disguise.
    pairs = list(combinations(by_attribute, 2)) or [(card, card)]
    half, some = picking(0.35, 0.65, card)[:16], picking(0.2, 0.65, card)[:16]
    last = [f.moved(test, 1) for test in some]
    ranges = _in_turns(map(_ranges, attributes))
    compared = _in_turns(map(_comparisons, features))
    steps = _in_turns(map(_steps, attributes))
    two_back = _in_turns(_comparisons(one, 2) for one in features)
    sums = _in_turns(map(_sums, attributes))
    long_sums = _in_turns(map(_long_sums, attributes))
    cycles = _in_turns(patterns(one, cards) for one in features)
    cycles = [test for test in cycles if not isinstance(test, f.Pattern)]
    beats = _in_turns(_long_patterns(one, cards) for one in features)
    related, turn = compared + steps, [f.even(f.Position())]
    easy = [
        [Recipe(_alone, card), Recipe(_alone, ranges), Recipe(_alone, steps)],
        [Recipe(both, *pair) for pair in pairs],
        [Recipe(either, *pair) for pair in pairs],
        [Recipe(_alone, cycles), Recipe(_alternating, half)],
    ]
    medium = [
        [Recipe(both, related, card)],
        [Recipe(either, related, card)],
        [Recipe(_only_if, last, half), Recipe(f.If, turn, some, some)],
        [
            Recipe(_alone, two_back + sums),
            *(Recipe(partial(_repeating, beat), half) for beat in ("aab", "abb", "aaab")),
        ],
    ]
    hard = [
        [Recipe(_alone, long_sums)],
        [Recipe(both, two_back, card), Recipe(both, related, related), Recipe(both, sums, card)],
        [Recipe(either, two_back, card), Recipe(either, related, related), Recipe(either, sums, card)],
        [
            Recipe(f.If, last, some, some),
            Recipe(f.If, last, compared, compared),
            Recipe(f.If, last, related, some),
        ],
        [Recipe(_alone, beats)],
    ]
    tests = (*card, *last, *ranges, *related, *two_back, *sums, *long_sums, *cycles, *beats)
    random = Random(0)
    situations: dict[Input, Any] = {
        back: np.array(random.choices(range(cards), k=_SITUATIONS)) for back in range(3)
    }
    situations[f.Position()] = np.array(random.choices(range(1, f.HORIZON), k=_SITUATIONS))
    return Pool(tests, (easy, medium, hard), situations)


def _alone(test: f.Formula) -> f.Formula:
    return test


def both(*tests: f.Formula) -> f.Formula:
    return f.all_of(tests)


def either(*tests: f.Formula) -> f.Formula:
    return f.any_of(tests)


def _only_if(condition: f.Formula, test: f.Formula) -> f.Formula:
    return f.If(condition, test, _opposite(test))


def _alternating(test: f.Formula) -> f.Formula:
    return f.Cycle((test, _opposite(test)))


def _repeating(beat: str, test: f.Formula) -> f.Formula:
    return f.Pattern(tuple(test if step == "a" else _opposite(test) for step in beat))


def _opposite(test: f.Formula) -> f.Formula:
    """The other cards, without a "not" where the attribute's values can be named."""
    if isinstance(test, f.Among) and isinstance(test.term, f.Prop) and not test.term.feature.ordered:
        others = [value for value in test.term.feature.labels if not f.within(value, test.spans)]
        if 0 < len(others) <= _MAX_LISTED:
            return f.Among(test.term, f.spans_of(others))
    return f.negated(test)


def _in_turns(lists: Iterable[Iterable[f.Formula]]) -> list[f.Formula]:
    """Each attribute gets its turn before the list is cut."""
    ranked = [pair for tests in lists for pair in enumerate(islice(tests, _MAX_TESTS))]
    return list(dict.fromkeys(test for _, test in sorted(ranked, key=lambda pair: pair[0])))[:_MAX_TESTS]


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


def _comparisons(feature: Feature, back: int = 1) -> Iterator[f.Formula]:
    this, other = f.Prop(feature), f.Prop(feature, back)
    yield from (f.Compare("=", this, other), f.different(this, other))
    if feature.ordered:
        yield from (f.Compare(op, this, other) for op in (">", "<", ">=", "<="))


def _steps(feature: Feature, back: int = 1) -> Iterator[f.Formula]:
    this, other = f.Prop(feature), f.Prop(feature, back)
    for reach in sorted({max(feature.lap // part, 1) for part in (6, 4, 3, 2)}) if feature.ordered else ():
        yield f.Step(this, other, 0, ((0, reach),))
        yield f.Step(this, other, 0, ((reach + 1, f.ENDLESS),))
        yield from (f.Step(this, other, way, ((1, reach),), feature.lap) for way in (1, -1))


def _sums(feature: Feature, back: int = 1) -> Iterator[f.Formula]:
    if feature.numeric:
        sides, middle = (f.Prop(feature), f.Prop(feature, back)), feature.placed[0] + feature.placed[-1]
        total = f.Arith("+", *sides)
        yield from _remarkable(total)
        yield from (f.Among(total, ((middle, f.ENDLESS),)), f.Among(total, ((-f.ENDLESS, middle),)))
        yield f.Prime(f.Arith("gap", *sides))


def _long_sums(feature: Feature) -> Iterator[f.Formula]:
    """Calculations that reach past the last card."""
    if feature.numeric:
        this = f.Prop(feature)
        three = f.Arith("+", f.Arith("+", this, f.Prop(feature, 1)), f.Prop(feature, 2))
        for total in (three, f.Arith("+", this, f.Position())):
            yield from (f.even(total), f.odd(total), *_remarkable(total))
    yield from (*_sums(feature, 2), *_steps(feature, 2))


def _remarkable(total: f.Term) -> Iterator[f.Formula]:
    yield from (f.Multiple(total, f.Const(3)), f.Multiple(total, f.Const(4)), f.Prime(total))


def patterns(feature: Feature, cards: int) -> Iterator[f.Formula]:
    """Cycles and repeating patterns over a feature with few values."""
    steps = _value_tests(feature, cards)
    if len(steps) > 2:
        yield from (f.Cycle((steps[0], *rest)) for rest in islice(permutations(steps[1:]), 6))
    elif steps:
        yield from (f.Pattern((one, one, other)) for one, other in permutations(steps))
    yield from (f.Runs(feature, length) for length in (2, 3) if steps)


def _long_patterns(feature: Feature, cards: int) -> Iterator[f.Formula]:
    steps = _value_tests(feature, cards)
    for a, b, c in permutations(steps, 3):
        yield f.Pattern((a, b, a, c))
    for a, b in permutations(steps, 2):
        yield f.Pattern((a, a, b, a, b))


def _value_tests(feature: Feature, cards: int) -> list[f.Formula]:
    """A test for each value, if there are a few and each is on some card."""
    if not 2 <= len(feature.labels) <= 5 or feature.ordered:
        return []
    tests = [_value_test(feature, value) for value in feature.labels]
    return tests if all(picks(test, cards).any() for test in tests) else []


def _value_test(feature: Feature, value: int) -> f.Formula:
    """A family or a parity is tested through the attribute that it comes from."""
    source = feature.parent or feature
    if feature.kind == "parity":
        return f.odd(f.Prop(source)) if value else f.even(f.Prop(source))
    values = source.groups[feature.labels[value]] if feature.kind == "family" else [value]
    return f.Among(f.Prop(source), f.spans_of(values))
