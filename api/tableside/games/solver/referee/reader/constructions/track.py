"""Patterns, positions, streaks and counts: rules about the whole main track."""

from functools import reduce
from itertools import pairwise
from operator import or_
from typing import Any

from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature
from tableside.games.solver.referee.reader.chart import Maybe
from tableside.games.solver.referee.reader.constructions.comparisons import Attributes, about
from tableside.games.solver.referee.reader.constructions.context import Context, subject

Steps = tuple[f.Formula, ...]
Streak = tuple[int, f.Formula | Attributes]


def steps_of(context: Context, number: int = 1, times: int = 0, **holes: Any) -> Steps | None:
    """Joins single steps and lists of them. `number` or `times` repeats the first."""
    number = times or number
    first, *rest = (one if isinstance(one, tuple) else (one,) for one in holes.values())
    if not 0 < number <= 6:
        return None
    steps: Steps = sum(rest, first * number)
    return steps if len(steps) <= f.HORIZON and all(context.reads(one) == {0} for one in steps) else None


def sequence(context: Context, **holes: Any) -> f.Formula | Maybe | None:
    """Steps that share no card are a cycle, which may start anywhere. Others repeat from position 1."""
    steps = steps_of(context, **holes) or ()
    periods = (size for size in range(1, len(steps) + 1) if steps[size:] == steps[:-size])
    once = steps[: next(periods, 0)]
    if len(once) < 2:
        return None
    picked = context.one_card(*once)
    alike = len({subject(step) for step in once}) == 1
    if picked is None or (sum(picked) == reduce(or_, picked) and alike):
        return f.Cycle(once)
    distinct = set(picked)
    if sum(distinct) != reduce(or_, distinct):
        return Maybe(f.Pattern(once), 6)
    # "Red, red, black, red" has begun again, but "red, black, black, red" may be all of the pattern.
    return f.Pattern(once) if len(steps) % len(once) == 0 and alike else Maybe(f.Pattern(once))


def alternating(context: Context, attributes: Attributes) -> f.Formula | Maybe:
    """Four suits could alternate in many ways."""
    test = f.all_of(f.different(f.Prop(one), f.Prop(one, 1)) for one in attributes[1])
    return (
        test if attributes[0] == "all" and all(len(one.labels) == 2 for one in attributes[1]) else Maybe(test)
    )


def on_and_off(context: Context, kind: f.Formula) -> f.Formula | None:
    return f.Cycle((kind, f.negated(kind))) if context.reads(kind) == {0} else None


def runs(context: Context, attribute: Feature, number: int = 2) -> f.Formula | None:
    return f.Runs(attribute, number) if 2 <= number <= f.HORIZON else None


def every(context: Context, number: int = 2, ordinal: int = 0) -> f.Formula | None:
    return f.beat(0, period) if 2 <= (period := ordinal or number) <= f.HORIZON else None


def at_position(context: Context, **holes: f.Formula) -> f.Formula | None:
    return about(context, f.Position(), **holes)


def numbered(context: Context, order: str, number: int = 0, ordinal: int = 0) -> f.Formula:
    place = number + ordinal + (order == ">")
    return f.Among(
        f.Position(), ({"<=": (-f.ENDLESS, place), "=": (place, place)}.get(order, (place, f.ENDLESS)),)
    )


def more_places(context: Context, places: f.Among, number: int = 0, ordinal: int = 0) -> f.Formula:
    return f.Among(places.term, f.merged([*places.spans, (number + ordinal, number + ordinal)]))


def going_on(context: Context, places: f.Among) -> f.Formula | list[Maybe]:
    """Positions such as 4, 8 and 12 usually go on for ever."""
    each = [low for low, high in places.spans if low == high]
    gaps = {later - earlier for earlier, later in pairwise(each)}
    if len(each) == len(places.spans) > 1 and len(gaps) == 1:
        return [Maybe(f.beat(each[0], gaps.pop()), 0), Maybe(places)]
    return places


def streak(context: Context, number: int = 2, times: int = 0, **holes: Any) -> Streak:
    return times or number, next(iter(holes.values()))


def no_streak(context: Context, streak: Streak) -> f.Formula | Maybe | None:
    """Bars a card that would make so many in a row: of a kind, or alike in an attribute."""
    length, what = streak
    if not 2 <= length <= f.MAX_BACK + 1:
        return None
    if isinstance(what, tuple):
        return f.all_of(_no_run(one, length) for one in what[1])
    if context.reads(what) != {0}:
        return None
    test = f.If(f.all_of(f.moved(what, back) for back in range(1, length)), f.negated(what), f.TRUE)
    # "Two hearts or spades" may be two of the same suit, or one of each.
    return (
        Maybe(test) if isinstance(what, f.Or) or (isinstance(what, f.Among) and not _has_name(what)) else test
    )


def _no_run(feature: Feature, length: int) -> f.Formula:
    last = f.Prop(feature, 1)
    so_far = f.all_of(f.Compare("=", last, f.Prop(feature, back)) for back in range(2, length))
    change = f.different(f.Prop(feature), last)
    return change if so_far == f.TRUE else f.If(so_far, change, f.TRUE)


def longest_streak(context: Context, streak: Streak) -> f.Formula | Maybe | None:
    return no_streak(context, (streak[0] + 1, streak[1]))


def split_streak(context: Context, more: int = 0, **holes: Any) -> f.Formula | Maybe | None:
    length, what = streak(context, **holes)
    return no_streak(context, (length + more, what))


def _has_name(test: f.Among) -> bool:
    (low, high), *more = test.spans
    return (low == high and not more) or (
        isinstance(test.term, f.Prop) and bool(test.term.feature.group_of(test.spans))
    )


def at_most_each(
    context: Context, attributes: Attributes, number: int = 1, times: int = 0
) -> f.Formula | Maybe | None:
    """With so few suits, "never repeat a suit" is more likely about the last card alone."""
    number = times or number
    if number < 1:
        return None
    test = f.all_of(f.Among(f.Repeats(one), ((-f.ENDLESS, number - 1),)) for one in attributes[1])
    if number > 1:
        return test
    test = f.all_of(never_seen(context, one) for one in attributes[1])
    return Maybe(test) if any(len(one.labels) < 8 for one in attributes[1]) else test


def never_seen(context: Context, attribute: Feature) -> f.Formula:
    return f.Not(f.Among(f.Repeats(attribute), ((1, f.ENDLESS),)))


def at_most(context: Context, kind: f.Formula, number: int = 1, times: int = 0) -> f.Formula | None:
    number = times or number
    if number < 1 or context.reads(kind) != {0}:
        return None
    return f.If(kind, f.Among(f.Count(kind), ((-f.ENDLESS, number - 1),)), f.TRUE)


def fewer_each(context: Context, attributes: Attributes, number: int) -> list[f.Formula | Maybe | None]:
    """The number may count the card being played, or not."""
    return [at_most_each(context, attributes, most) for most in (number, number - 1)]


def one_too_many(context: Context, ordinal: int, **holes: Any) -> f.Formula | Maybe | None:
    limit = at_most if "kind" in holes else at_most_each
    return limit(context, number=ordinal - 1, **holes)


def count_of(context: Context, kind: f.Formula) -> f.Term | None:
    return f.Count(kind) if context.reads(kind) == {0} else None


def seen_before(context: Context, kind: f.Formula) -> f.Formula | None:
    return f.Among(count, ((1, f.ENDLESS),)) if (count := count_of(context, kind)) else None


def more_so_far(context: Context, kind: f.Formula, kind2: f.Formula) -> f.Formula | None:
    picked = context.one_card(kind, kind2)
    return f.Compare(">", f.Count(kind), f.Count(kind2)) if picked and not picked[0] & picked[1] else None


def never_more(context: Context, kind: f.Formula, kind2: f.Formula) -> f.Formula | None:
    """A card of the first kind may be played only while the other kind is ahead."""
    return (ahead := more_so_far(context, kind2, kind)) and f.If(kind, ahead, f.TRUE)


def two_streaks(context: Context, more: int = 0, *, number: int, **holes: f.Formula) -> f.Formula | None:
    tests = [no_streak(context, (number + more, kind)) for kind in holes.values()]
    return f.all_of(tests) if all(isinstance(test, f.Formula) for test in tests) else None  # type: ignore[arg-type]


def in_each_pair(context: Context, comparison: f.Formula) -> f.Formula:
    return f.If(f.even(f.Position()), comparison, f.TRUE)


def odd_places(context: Context) -> f.Formula:
    return f.odd(f.Position())
