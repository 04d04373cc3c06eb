"""Patterns, positions, streaks and counts: rules about the whole main track."""

from functools import reduce
from itertools import pairwise
from operator import or_
from typing import Any

from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature
from tableside.games.solver.referee.reader.chart import Maybe
from tableside.games.solver.referee.reader.constructions.cards import Result
from tableside.games.solver.referee.reader.constructions.comparisons import Attributes
from tableside.games.solver.referee.reader.constructions.context import Context, shifted, subject
from tableside.games.solver.referee.reader.constructions.numbers import bounded, in_order

Steps = tuple[f.Formula, ...]
Streak = tuple[int, tuple[f.Formula | Feature, ...]]  # So many in a row: of a kind, or alike in an attribute.


def steps_of(context: Context, *parts: f.Formula | Steps, number: int = 1, times: int = 1) -> Steps | None:
    """Joins single steps and lists of them. `number` or `times` repeats the first."""
    steps = in_order(context, *parts[:1] * number * times, *parts[1:]) if 0 < number * times <= 6 else ()
    return steps if 0 < len(steps) <= f.HORIZON and all(context.reads(one) == {0} for one in steps) else None


def sequence(context: Context, *parts: f.Formula | Steps) -> Result:
    """Steps that share no card are a cycle, which may start anywhere. Others repeat from position 1."""
    steps = steps_of(context, *parts) or ()
    periods = (size for size in range(1, len(steps) + 1) if steps[size:] == steps[:-size])
    once = steps[: next(periods, 0)]
    if len(once) < 2:
        return None
    picked = context.one_card(*once)
    alike = len({subject(step) for step in once}) == 1
    if picked is None or (sum(picked) == reduce(or_, picked) and alike):
        return f.Cycle(once)
    if sum(set(picked)) != reduce(or_, picked):
        return Maybe(f.Pattern(once), 6)
    # "Red, red, black, red" has begun again, but "red, black, black, red" may be all of the pattern.
    cut_short = len(steps) % len(once) > 0
    return [Maybe(f.Pattern(steps) if cut_short else None), Maybe(f.Pattern(once), cut_short or not alike)]


def alternating(context: Context, attributes: Attributes) -> Result:
    """Four suits could alternate in many ways."""
    test = f.all_of(f.different(f.Prop(one), f.Prop(one, 1)) for one in attributes[1])
    return Maybe(test, attributes[0] != "all" or any(len(one.labels) != 2 for one in attributes[1]))


def on_and_off(context: Context, kind: f.Formula) -> Result:
    return f.Cycle((kind, f.negated(kind))) if context.reads(kind) == {0} else None


def zigzag(context: Context, one: f.Formula, other: f.Formula) -> Result:
    """Two comparisons take turns: from the start, or by what the last card did."""
    if one == other or not context.reads(one) == context.reads(other) == {0, 1}:
        return None
    turns = f.even(f.Position()), shifted(other, {0: 1, 1: 2}), f.odd(f.Position())
    return [Maybe(f.If(turn, one, other), doubt) for doubt, turn in enumerate(turns)]


def runs(context: Context, attribute: Feature, *, number: int = 2) -> Result:
    return f.Runs(attribute, number) if 2 <= number <= f.HORIZON else None


def every(context: Context, place: int, period: int = 2) -> Result:
    return f.beat(place, period) if 2 <= period <= f.HORIZON else None


def numbered(context: Context, order: str, number: int, more: f.Among | None = None) -> f.Formula:
    spans = bounded(context, order, number).spans + (more.spans if more else ())
    return f.Among(f.Position(), f.merged(spans))


def going_on(context: Context, places: f.Among) -> Result:
    """Positions such as 4, 8 and 12 usually go on for ever."""
    each = [low for low, high in places.spans if low == high]
    gaps = {later - earlier for earlier, later in pairwise(each)}
    regular = len(each) == len(places.spans) > 1 and len(gaps) == 1
    return [f.beat(each[0], gaps.pop()), Maybe(places)] if regular else places


def streak(context: Context, *what: Any, number: int = 2, times: int = 0) -> Streak:
    return times or number, what[0][1] if isinstance(what[0], tuple) else what


def no_streak(context: Context, more: int, streak: Streak) -> Result:
    """Bars a card that would make the streak, or one that is so much longer."""
    backs, tests, doubt = range(1, streak[0] + more), [], False
    if not 1 <= len(backs[: f.HORIZON]) <= f.MAX_BACK:
        return None
    for what in streak[1]:
        if isinstance(what, Feature):
            last = f.Prop(what, 1)
            so_far = f.all_of(f.Compare("=", last, f.Prop(what, back)) for back in backs[1:])
            change = f.different(f.Prop(what), last)
        elif context.reads(what) == {0}:
            so_far, change = f.all_of(f.moved(what, back) for back in backs), f.negated(what)
            # "Two hearts or spades" may be two of the same suit, or one of each.
            doubt |= isinstance(what, f.Or) or (isinstance(what, f.Among) and not _has_name(what))
        else:
            return None
        tests.append(change if so_far == f.TRUE else f.If(so_far, change, f.TRUE))
    return Maybe(f.all_of(tests), doubt)


def _has_name(test: f.Among) -> bool:
    (low, high), *more = test.spans
    group = isinstance(test.term, f.Prop) and test.term.feature.group_of(test.spans)
    return (low == high and not more) or bool(group)


def at_most(context: Context, less: int, what: Any, *, number: int = 1, times: int = 0) -> Result:
    """So many cards on the whole track: of a kind, or of each value of some attributes."""
    if (most := (times or number) - less) < 1:
        return None
    room = ((-f.ENDLESS, most - 1),)
    if not isinstance(what, tuple):
        return f.If(what, f.Among(count, room), f.TRUE) if (count := count_of(context, what)) else None
    if most > 1:
        return f.all_of(f.Among(f.Repeats(one), room) for one in what[1])
    # With so few suits, "never repeat a suit" is more likely about the last card alone.
    test = f.all_of(f.Not(f.Among(f.Repeats(one), ((1, f.ENDLESS),))) for one in what[1])
    return Maybe(test, any(len(one.labels) < 8 for one in what[1]))


def count_of(context: Context, kind: f.Formula) -> f.Term | None:
    return f.Count(kind) if context.reads(kind) == {0} else None


def more_so_far(context: Context, kind: f.Formula, other: f.Formula | None = None) -> Result:
    """More cards of one kind than of another, or than none."""
    if other is None:
        return f.Among(count, ((1, f.ENDLESS),)) if (count := count_of(context, kind)) else None
    picked = context.one_card(kind, other)
    return f.Compare(">", f.Count(kind), f.Count(other)) if picked and not picked[0] & picked[1] else None


def never_more(context: Context, kind: f.Formula, other: f.Formula) -> Result:
    """A card of the first kind may be played only while the other kind is ahead."""
    ahead = more_so_far(context, other, kind)
    return f.If(kind, ahead, f.TRUE) if isinstance(ahead, f.Formula) else None
