"""Numbers, ranges and calculations. A test that names no subject is about the new card's number."""

from collections.abc import Callable
from functools import reduce
from math import isqrt
from typing import Any

from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature
from tableside.games.solver.referee.logic.parsing import MAX_DEPTH
from tableside.games.solver.referee.reader.chart import Maybe
from tableside.games.solver.referee.reader.constructions.cards import Result
from tableside.games.solver.referee.reader.constructions.context import Context

Cards = tuple[str, tuple[int, ...]]  # "all", "any" or "two" of the cards so far back, or of the whole track.
Terms = tuple[f.Term, ...]
Amount = f.Among | int  # Some values of an attribute, or a bare number.
KINDS: dict[str, Callable[[f.Term], f.Formula]] = {"even": f.even, "odd": f.odd, "prime": f.Prime}
_FAMILIES: dict[str, Callable[[int], bool]] = {
    "square": lambda number: isqrt(number) ** 2 == number,
    "triangular": lambda number: _FAMILIES["square"](8 * number + 1),
    "fibonacci": lambda number: any(_FAMILIES["square"](5 * number**2 + near) for near in (4, -4)),
    "power": lambda number: number.bit_count() == 1,
    "composite": lambda number: any(number % factor == 0 for factor in range(2, isqrt(number) + 1)),
}


def just(context: Context, amount: Amount) -> f.Among:
    return f.Among(context.it, ((amount, amount),)) if isinstance(amount, int) else amount


def below_zero(context: Context, number: int) -> Result:
    return just(context, -number) if any(one.placed[0] < 0 for one in context.ordered) else None


def on_a_card(context: Context, rank: f.Among) -> Result:
    return None if context.picks(rank) == 0 else rank


def union(context: Context, *amounts: Amount) -> f.Among | None:
    """A bare number takes the attribute of a name beside it."""
    one, other = sorted((just(context, amount) for amount in amounts), key=lambda one: one.term == context.it)
    ordered = isinstance(one.term, f.Prop) and one.term.feature.ordered
    fits = one.term == other.term or (other.term == context.it and ordered)
    return f.Among(one.term, f.merged(one.spans + other.spans)) if fits else None


def between(context: Context, ends: str, *amounts: Amount) -> Result:
    low, high = (just(context, amount).spans[0][0] for amount in amounts)
    inset, whole = ends == "open", union(context, *amounts)
    return f.Among(whole.term, ((low + inset, high - inset),)) if whole and low + inset < high else None


def bounded(context: Context, order: str, amount: Amount) -> f.Among:
    rank = just(context, amount)
    value = rank.spans[0][0] + {">": 1, "<": -1}.get(order, 0)
    span = (-f.ENDLESS if "<" in order else value, f.ENDLESS if ">" in order else value)
    return f.Among(rank.term, (span,))


def overlap(context: Context, floor: f.Among, ceiling: f.Among) -> Result:
    (low, top), (bottom, high) = floor.spans[0], ceiling.spans[0]
    fits = floor.term == ceiling.term and bottom < low < high < top
    return f.Among(floor.term, ((low, high),)) if fits else None


def so_many(context: Context, order: str, number: int, attribute: Feature) -> Result:
    """ "At least one crown". A number of ranks would be a distance."""
    counts = attribute.numeric and attribute.name not in ("rank", "number", "value")
    return f.Among(f.Prop(attribute), bounded(context, order, number).spans) if counts else None


def half(context: Context, order: str) -> Result:
    """ "High" and "low" cards. The middle value may count as either."""
    values = context.number.placed
    return [Maybe(bounded(context, order, values[(len(values) + more) // 2]), 3) for more in (1, 0)]


def number_kind(context: Context, kind: str) -> Result:
    if kind in KINDS:
        return KINDS[kind](context.it)
    values = [value for value in context.number.placed if value > 0 and _FAMILIES[kind](value)]
    return f.Among(context.it, f.spans_of(values)) if values and context.number.source else None


def multiple(context: Context, amount: Amount | None = None) -> Result:
    """With no number, a multiple of the last card."""
    if amount is None:
        return f.Multiple(context.it, context.last)
    spans = just(context, amount).spans
    if spans[0][0] < 2 or sum(high - low + 1 for low, high in spans) > 4:
        return None
    numbers = (one for low, high in spans for one in range(low, high + 1))
    return f.any_of(f.Multiple(context.it, f.Const(number)) for number in numbers)


def remainder(context: Context, left_over: Amount, number: int) -> Result:
    term = f.Arith("mod", context.it, f.Const(number))
    return f.Among(term, just(context, left_over).spans) if number > 1 else None


def divisor(context: Context, number: int | None = None) -> f.Formula:
    return f.Multiple(context.last if number is None else f.Const(number), context.it)


def value_of(context: Context, back: int = 0, *, attribute: Feature | None = None) -> f.Term:
    return f.Prop(attribute or context.number, back)


def is_number(term: f.Term) -> bool:
    return not isinstance(term, f.Prop) or term.feature.numeric


def in_order(context: Context, *parts: Any) -> tuple[Any, ...]:
    """Joins single things and tuples of them."""
    return tuple(one for part in parts for one in (part if isinstance(part, tuple) else (part,)))


def calculated(context: Context, op: str, *operands: f.Term | Terms | int) -> f.Term | None:
    """With one term, the other is this card. With none, they are this card and the last."""
    terms = [f.Const(one) if isinstance(one, int) else one for one in in_order(context, *operands)]
    terms = [context.it, *(terms or [context.last])] if len(terms) < 2 else terms
    nodes = f.nodes(term := reduce(lambda left, right: f.Arith(op, left, right), terms))
    cards = [node for node in nodes if isinstance(node, f.Prop)]
    fits = all(map(is_number, terms)) and len(set(cards)) == len(cards) and (op != "gap" or len(terms) == 2)
    return term if fits and len(nodes) <= 2 * MAX_DEPTH else None


def terms_of(context: Context, cards: Cards | int = 2, *, attribute: Feature | None = None) -> Terms | None:
    """A number stands for so many neighbours, of which this card is one."""
    backs = range(cards)[: f.MAX_BACK + 2] if isinstance(cards, int) else cards[1]
    fits = len(backs) > 1 and max(backs) <= f.MAX_BACK
    return tuple(value_of(context, back, attribute=attribute) for back in backs) if fits else None


def position(context: Context, less: int = 0) -> f.Term:
    return f.Arith("-", f.Position(), f.Const(less)) if less else f.Position()


def so_far(context: Context, kind: str, attribute: Feature | None = None) -> f.Term | None:
    """A running total has the card being played, and the total so far leaves it out."""
    if not (feature := attribute or context.number).ordered:
        return None
    if kind in ("highest", "lowest"):
        return f.Extreme(feature, kind == "highest")
    return f.Arith("+", f.Total(feature), f.Prop(feature)) if kind == "running" else f.Total(feature)


def against_average(context: Context, order: str) -> f.Formula:
    test = f.Compare(order, f.Arith("*", context.it, position(context, 1)), f.Total(context.number))
    return f.Or((f.Among(f.Position(), ((1, 1),)), test))
