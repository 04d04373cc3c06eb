"""Numbers, ranges and calculations. A test that names no subject is about the new card's number."""

from collections.abc import Callable
from functools import reduce
from math import isqrt
from typing import Any

from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature
from tableside.games.solver.referee.reader.chart import Maybe
from tableside.games.solver.referee.reader.constructions.context import Context

Terms = tuple[f.Term, ...]
_FAMILIES: dict[str, Callable[[int], bool]] = {
    "square": lambda number: isqrt(number) ** 2 == number,
    "triangular": lambda number: isqrt(8 * number + 1) ** 2 == 8 * number + 1,
    "fibonacci": lambda number: any(
        isqrt(near) ** 2 == near for near in (5 * number**2 + 4, 5 * number**2 - 4)
    ),
    "power": lambda number: number.bit_count() == 1,
    "composite": lambda number: any(number % factor == 0 for factor in range(2, isqrt(number) + 1)),
}


def below_zero(context: Context, number: int) -> f.Formula | None:
    return just(context, -number) if any(one.placed[0] < 0 for one in context.ordered) else None


def just(context: Context, number: int = 0, numeral: int = 0) -> f.Formula:
    return f.Among(context.it, f.spans_of([number + numeral]))


def on_a_card(context: Context, rank: f.Among) -> f.Formula | None:
    return None if context.picks(rank) == 0 else rank


def between(context: Context, ends: str, rank: f.Among, rank2: f.Among) -> f.Formula | None:
    inset = ends == "open"
    low, high = rank.spans[0][0] + inset, rank2.spans[0][0] - inset
    return (
        f.Among(rank.term, ((low, high),))
        if low <= high and rank.term == rank2.term and rank != rank2
        else None
    )


def bounded(context: Context, order: str = "", *, rank: f.Among, bound: str = "") -> f.Formula:
    order += bound
    value = rank.spans[0][0] + {">": 1, "<": -1}.get(order, 0)
    return f.Among(rank.term, ((value, f.ENDLESS) if ">" in order else (-f.ENDLESS, value),))


def half(context: Context, side: str) -> list[Maybe]:
    """ "High" and "low" cards. The middle value may count as either."""
    values = context.number.placed
    cuts = dict.fromkeys((values[(len(values) + 1) // 2], values[len(values) // 2]))
    spans = [(cut, f.ENDLESS) if side == "high" else (-f.ENDLESS, cut - 1) for cut in cuts]
    return [Maybe(f.Among(context.it, (span,)), 3) for span in spans]


def number_kind(context: Context, kind: str) -> f.Formula | None:
    if kind in _FAMILIES:
        values = [value for value in context.number.placed if value > 0 and _FAMILIES[kind](value)]
        return f.Among(context.it, f.spans_of(values)) if values and context.number.source else None
    return {"even": f.even, "odd": f.odd, "prime": f.Prime}[kind](context.it)


def multiple(context: Context, range: f.Among | None = None, number: int = 0) -> f.Formula | None:
    """With a `number`, that much more than a multiple. With no `range`, a multiple of the last card."""
    if range is None:
        return f.Multiple(context.it, context.last)
    if range.spans[0][0] < 2 or sum(high - low + 1 for low, high in range.spans) > (1 if number else 4):
        return None
    if number:
        return remainder(
            context, range.spans[0][0], f.Among(context.it, f.spans_of([number % range.spans[0][0]]))
        )
    values = (low + step for low, high in range.spans for step in (0, 1, 2, 3)[: high - low + 1])
    return f.any_of(f.Multiple(context.it, f.Const(value)) for value in values)


def remainder(context: Context, number: int, range: f.Among) -> f.Formula | None:
    return f.Among(f.Arith("mod", context.it, f.Const(number)), range.spans) if number > 1 else None


def divisor(context: Context, number: int | None = None) -> f.Formula:
    return f.Multiple(context.last if number is None else f.Const(number), context.it)


def constant(context: Context, number: int) -> f.Term:
    return f.Const(number)


def position(context: Context) -> f.Term:
    return f.Position()


def value_of(context: Context, place: int = 0, attribute: Feature | None = None) -> f.Term:
    return f.Prop(attribute or context.number, place)


def is_number(term: f.Term) -> bool:
    return not isinstance(term, f.Prop) or term.feature.numeric


def calculated(context: Context, op: str, **holes: Any) -> f.Term | None:
    """With one term, the other is this card. With none, they are this card and the last."""
    parts = (holes[name] if name != "number" else f.Const(holes[name]) for name in holes)
    terms: list[f.Term] = [term for part in parts for term in (part if isinstance(part, tuple) else (part,))]
    terms = [context.it, *(terms or [context.last])] if len(terms) < 2 else terms
    if not all(map(is_number, terms)) or len(set(terms)) < len(terms) or (op == "gap" and len(terms) > 2):
        return None
    return reduce(lambda left, right: f.Arith(op, left, right), terms)


def doubled(context: Context, operand: f.Term) -> f.Term | None:
    return calculated(context, "*", operand=operand, number=2)


def terms_of(
    context: Context, card: tuple[str, tuple[int, ...]], attribute: Feature | None = None
) -> Terms | None:
    return tuple(value_of(context, back, attribute) for back in card[1]) if len(card[1]) > 1 else None


def with_this(context: Context, terms: Terms) -> Terms | None:
    return None if context.it in terms else (context.it, *terms)


def neighbours(context: Context, number: int = 2, attribute: Feature | None = None) -> Terms | None:
    backs = range(number) if 2 <= number <= f.MAX_BACK + 1 else ()
    return tuple(value_of(context, back, attribute) for back in backs) or None


def coprime(context: Context, terms: Terms = ()) -> f.Formula | None:
    term = calculated(context, "gcd", terms=terms)
    return f.Among(term, ((1, 1),)) if term else None


def so_far(context: Context, kind: str, attribute: Feature | None = None) -> f.Term | None:
    """A running total has the card being played, and the total so far leaves it out."""
    feature = attribute or context.number
    if not feature.ordered:
        return None
    if kind in ("highest", "lowest"):
        return f.Extreme(feature, kind == "highest")
    return f.Arith("+", f.Total(feature), f.Prop(feature)) if kind == "running" else f.Total(feature)


def cards_so_far(context: Context) -> f.Term:
    return f.Arith("-", f.Position(), f.Const(1))


def against_average(context: Context, order: str = "", bound: str = "") -> f.Formula:
    test = f.Compare(order or bound, f.Arith("*", context.it, cards_so_far(context)), f.Total(context.number))
    return f.Or((f.Among(f.Position(), ((1, 1),)), test))


def not_prime(context: Context) -> f.Formula:
    return f.Not(f.Prime(context.it))


def more_numbers(context: Context, range: f.Among, range2: f.Among) -> f.Formula | None:
    return f.Among(range.term, f.merged(range.spans + range2.spans)) if range.term == range2.term else None


def neither_multiple(context: Context, **holes: int) -> f.Formula:
    return f.Not(f.any_of(f.Multiple(context.it, f.Const(number)) for number in holes.values()))


def from_to(context: Context, number: int, number2: int) -> f.Formula | None:
    return f.Among(context.it, ((number, number2),)) if number < number2 else None


def overlap(context: Context, span: f.Among, span2: f.Among) -> f.Formula | None:
    (low, high), (low2, high2) = span.spans[0], span2.spans[0]
    shared = max(low, low2), min(high, high2)
    fits = shared[0] < shared[1] and f.ENDLESS not in map(abs, shared) and span.term == span2.term
    return f.Among(span.term, (shared,)) if fits and shared not in (*span.spans, *span2.spans) else None


def one_multiple(context: Context, number: int, number2: int) -> f.Formula:
    return f.And((f.Multiple(context.it, f.Const(number)), neither_multiple(context, number=number2)))


def beyond(context: Context, span: f.Among) -> f.Formula | None:
    """ "Not more than 2" as an amount."""
    low, high = span.spans[0]
    others = [(-f.ENDLESS, low - 1)] * (low != -f.ENDLESS) + [(high + 1, f.ENDLESS)] * (high != f.ENDLESS)
    return f.Among(span.term, tuple(others))


def amount(context: Context, bound: str, number: int) -> f.Formula:
    return bounded(context, bound, rank=f.Among(context.it, ((number, number),)))


def so_many(context: Context, bound: str, number: int, attribute: Feature) -> f.Formula | None:
    """ "At least one crown". A number of ranks would be a distance."""
    if not attribute.numeric or attribute.name in ("rank", "number", "value"):
        return None
    return bounded(context, bound, rank=f.Among(f.Prop(attribute), ((number, number),)))
