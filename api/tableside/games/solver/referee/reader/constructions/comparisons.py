"""Comparisons between cards, and giving a test its subject.

A comparison starts out between the new card and the last. `than` and `about` then replace its two sides.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import combinations
from typing import Any

from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature
from tableside.games.solver.referee.reader.chart import Maybe
from tableside.games.solver.referee.reader.constructions.cards import denied
from tableside.games.solver.referee.reader.constructions.context import SIMPLE, Context, related
from tableside.games.solver.referee.reader.constructions.numbers import Terms, calculated, is_number

Attributes = tuple[str, tuple[Feature, ...]]  # "all" or "any", and which.
Cards = tuple[str, tuple[int, ...]]  # Likewise, by how far back they lie. None stands for the whole track.
_JOINS: dict[str, Callable[[Iterable[f.Formula]], f.Formula]] = {
    "all": f.all_of,
    "any": f.any_of,
    "two": lambda tests: f.any_of(map(f.all_of, combinations(tests, 2))),
}
_MOST_COMBINATIONS = 10


def one_attribute(context: Context, attribute: Feature) -> Attributes:
    return "all", (attribute,)


def attribute_list(
    context: Context, join: str, attribute: Feature, attributes: Attributes
) -> Attributes | None:
    fits = attribute not in attributes[1] and (len(attributes[1]) == 1 or attributes[0] == join)
    return (join, (attribute, *attributes[1])) if fits else None


def the_number(context: Context) -> Feature:
    return context.number


def cards_back(context: Context, number: int = 1, ordinal: int = 0) -> int | None:
    return back if 1 <= (back := ordinal or number) <= f.MAX_BACK else None


def one_card(context: Context, place: int) -> Cards:
    return "all", (place,)


def last_cards(context: Context, join: str, number: int = 0) -> Cards | None:
    """With no number, all the cards on the track."""
    return (join, tuple(range(1, number + 1))) if number != 1 and 0 <= number <= f.MAX_BACK else None


def alike(context: Context, op: str, attributes: Attributes | None = None) -> f.Formula:
    join, features = attributes or ("all", (context.any_attribute,))
    return _JOINS[join](related(op, f.Prop(one), f.Prop(one, 1)) for one in features)


def compared(
    context: Context, order: str = "", bound: str = "", attribute: Feature | None = None
) -> f.Formula | None:
    order += bound
    feature = attribute or context.number
    return f.Compare(order, f.Prop(feature), f.Prop(feature, 1)) if feature.ordered else None


def or_equal(context: Context, order: str) -> str | None:
    return None if "=" in order else order + "="


def distance(
    context: Context, range: f.Among, order: str = "", bound: str = ""
) -> f.Formula | list[Maybe] | None:
    """With no order, either way. "At most 3 higher" may or may not allow an equal card, or a lower one."""
    (low, high), *more = range.spans
    order += bound
    if "=" in order or high < 0:
        return None
    way = {">": 1, "<": -1, "": 0}[order]
    step = f.Step(context.it, context.last, way, range.spans)
    if low != -f.ENDLESS:
        return step if low >= 0 else None
    from_zero, from_one = (replace(step, spans=((least, high), *more)) for least in (0, min(1, high)))
    return [Maybe(from_one), Maybe(from_zero), Maybe(step, 3)] if way else from_zero


def step(
    context: Context, order: str, number: int, place: int = 1, earlier: f.Prop | None = None
) -> f.Formula | None:
    other = earlier or f.Prop(context.number, place)
    way = 1 if order == ">" else -1
    return f.Step(f.Prop(other.feature), other, way, ((number, number),)) if other.feature.ordered else None


def within(context: Context, number: int) -> f.Formula:
    return f.Step(context.it, context.last, 0, ((0, number),))


def by(context: Context, relation: f.Formula, range: f.Among) -> Any:
    """Gives "higher than the last card" a distance."""
    comparison = relation
    if (
        not isinstance(comparison, f.Compare)
        or comparison.op not in ("<", ">")
        or comparison.left != context.it
    ):
        return None
    found = distance(context, range, comparison.op)
    return replace(found, right=comparison.right) if isinstance(found, f.Step) else found


def wrapped(context: Context, **holes: f.Formula) -> f.Formula | None:
    (rule,) = holes.values()

    def wrap(test: Any) -> f.Formula | None:
        if isinstance(test, f.Step) and isinstance(test.left, f.Prop) and isinstance(test.right, f.Prop):
            return replace(test, lap=test.left.feature.lap)
        return test  # type: ignore[no-any-return]

    return found if (found := _each_test(rule, wrap)) != rule else None


def _each_test(test: f.Formula, change: Callable[[Any], f.Formula | None]) -> f.Formula | None:
    """Changes each simple test. None if any of them cannot be changed."""
    if not isinstance(test, f.Not | f.And | f.Or | f.If):
        return change(test)
    changed = [_each_test(child, change) for child in f.children(test)]  # type: ignore[arg-type]
    if None in changed:
        return None
    each = iter(changed)
    return f.rebuild(test, lambda _: next(each))  # type: ignore[arg-type,return-value]


def _is_last(term: object) -> bool:
    return isinstance(term, f.Prop) and term.back == 1


def than(context: Context, card: Cards, **holes: f.Formula) -> f.Formula | Maybe | None:
    (comparison,) = holes.values()
    join, backs = card
    if not backs:
        return _than_all(comparison)

    def moved(node: Any, back: int) -> Any:
        return (
            replace(node, back=back) if _is_last(node) else f.rebuild(node, lambda child: moved(child, back))
        )

    if context.reads(comparison) != {0, 1}:
        return None
    test = _JOINS[join](moved(comparison, back) for back in backs)
    # "Different from one of the last two" is often meant of both.
    return Maybe(test) if join == "any" and isinstance(comparison, f.Not) else test


def _than_all(comparison: f.Formula) -> f.Formula | None:
    def change(test: Any) -> f.Formula | None:
        if not isinstance(test, f.Compare) or not isinstance(test.left, f.Prop):
            return None
        if test.op in ("=", "!="):
            return f.Among(f.Repeats(test.left.feature), ((1, f.ENDLESS) if test.op == "=" else (0, 0),))
        return replace(test, right=f.Extreme(test.left.feature, ">" in test.op))

    return _each_test(comparison, change)


def than_term(context: Context, term: f.Term, **holes: f.Formula) -> f.Formula | Maybe | None:
    (comparison,) = holes.values()
    if isinstance(term, f.Prop) and not term.back:
        return None

    def change(test: Any) -> f.Formula | None:
        if isinstance(term, f.Prop | f.Extreme):
            test = context.filled(test, term.feature)
        elif context.is_vague(test):
            test = context.filled(test, context.number)
        side = next((name for name in ("right", "of", "term") if _is_last(getattr(test, name, None))), None)
        if side is None or not _same_sort(getattr(test, side), term):
            return None
        return replace(test, **{side: term})  # type: ignore[no-any-return]

    found = _each_test(comparison, change)
    return Maybe(found) if isinstance(term, f.Arith) else found


def _same_sort(prop: f.Prop, term: f.Term) -> bool:
    if isinstance(term, f.Prop | f.Extreme) and term.feature == prop.feature:
        return True
    return prop.feature.numeric and is_number(term)


def between_cards(context: Context, ends: str, terms: Terms) -> f.Formula | None:
    up, down = (">", "<") if ends == "open" else (">=", "<=")
    if len(terms) != 2 or context.it in terms or not all(map(is_number, terms)):
        return None
    orders = (terms, terms[::-1])
    return f.Or(
        tuple(f.And((f.Compare(up, context.it, a), f.Compare(down, context.it, b))) for a, b in orders)
    )


def about(context: Context, term: f.Term | None = None, **holes: Any) -> f.Formula | None:
    """Makes the term the subject of a test."""
    term = term or holes.pop("earlier")
    (whole,) = holes.values()
    feature = term.feature if isinstance(term, f.Prop) else context.number

    def change(test: Any) -> f.Formula | None:
        if not isinstance(test, SIMPLE):
            return None
        test = context.filled(test, feature)
        side = "left" if isinstance(test, f.Compare | f.Step) else "term"
        side = "of" if isinstance(test, f.Multiple) and test.of == f.Prop(feature) else side
        old = getattr(test, side)
        if isinstance(old, f.Arith) and old.op == "mod" and old.left == f.Prop(feature):
            return replace(test, **{side: replace(old, left=term)})  # type: ignore[no-any-return]
        if not isinstance(old, f.Prop) or old.back or term == getattr(test, "right", None):
            return None
        if isinstance(term, f.Prop) and isinstance(test, f.Among):
            # Red is a value of the suit, and "the colour is red" is a way to say so.
            return f.moved(test, term.back) if old.feature.source == feature.source else None
        return replace(test, **{side: term}) if _same_sort(old, term) and (old.feature == feature) else None

    return _each_test(whole, change)


def about_each(context: Context, attributes: Attributes, **holes: f.Formula) -> f.Formula | Maybe | None:
    """Attributes that share values are more likely compared with each other than with the last card."""
    tests = [about(context, f.Prop(one), **holes) for one in attributes[1]]
    named = None not in tests and not any(one.ordered for one in attributes[1])
    if named and about_pair(context, tuple(map(f.Prop, attributes[1])), *holes.values()):
        return Maybe(_JOINS[attributes[0]](filter(None, tests)), 2)
    return None if None in tests else _JOINS[attributes[0]](filter(None, tests))


def about_cards(context: Context, card: Cards, **holes: f.Formula) -> f.Formula | None:
    (test,) = holes.values()
    if not card[1] or context.reads(test) != {0}:
        return None
    return _JOINS[card[0]](f.moved(test, back) for back in card[1])


def about_pair(context: Context, terms: Terms, comparison: f.Formula) -> f.Formula | None:
    """Two things compared with each other. Attributes that share values are compared by their names."""
    if (
        len(terms) != 2
        or not isinstance(one := terms[0], f.Prop)
        or not isinstance(other := terms[1], f.Prop)
    ):
        return None
    if one.feature == other.feature:
        if {one.back, other.back} != {0, 1}:
            return None
        return (
            comparison
            if one.feature == context.number and not context.is_vague(comparison)
            else about(context, f.Prop(one.feature), test=comparison)
        )
    if one.feature.numeric and other.feature.numeric and isinstance(comparison, f.Compare):
        return f.Compare(comparison.op, one, other)
    if comparison not in (same := alike(context, "="), f.negated(same)) or one.feature.ordered:
        return None
    shared = [name for name in one.feature.names.values() if name in other.feature.names.values()]
    sides = [
        [f.Among(side, f.spans_of(side.feature.named[name])) for side in (one, other)] for name in shared
    ]
    test = f.any_of(map(f.all_of, sides))
    return None if not shared else test if comparison == same else f.Not(test)


def in_common(
    context: Context, op: str, range: f.Among | None = None, attributes: Attributes | None = None
) -> Any:
    """How many attributes match, or differ. With no range, all do. It is unclear whether colour counts."""
    features = attributes[1] if attributes else [one for one in context.features if one.kind == "attribute"]
    tests = {one: alike(context, op, ("all", (one,))) for one in features}
    counts = [size for size, _ in enumerate([0, *features]) if range and f.within(size, range.spans)]
    counts = counts if range else [len(features)]
    at_least = bool(counts) and counts[-1] - counts[0] == len(counts) - 1 and counts[-1] == len(features)
    chosen = [some for size in (counts[:1] if at_least else counts) for some in combinations(features, size)]
    if not 0 < len(chosen) <= _MOST_COMBINATIONS or len(features) < 2:
        return None
    test = f.any_of(
        f.all_of(
            tests[one] if one in some else f.negated(tests[one]) for one in (some if at_least else features)
        )
        for some in chosen
    )
    return Maybe(test) if not attributes and any(one.kind == "family" for one in context.features) else test


def about_not(context: Context, **holes: Any) -> Any:
    return (test := about(context, **holes)) and denied(context, test=test)


def about_each_not(context: Context, **holes: Any) -> Any:
    return denied(context, test=test) if isinstance(test := about_each(context, **holes), f.Formula) else None


def about_cards_not(context: Context, **holes: Any) -> Any:
    return (test := about_cards(context, **holes)) and f.negated(test)


def about_pair_not(context: Context, **holes: Any) -> Any:
    return (test := about_pair(context, **holes)) and denied(context, test=test)


def equals(context: Context, term: f.Term, term2: f.Term) -> f.Formula | Maybe | None:
    """A calculation that gives the next number may be meant to wrap around."""
    if term == term2 or not (_same_sort(term, term2) if isinstance(term, f.Prop) else is_number(term2)):
        return None
    return Maybe(f.Compare("=", term, term2), 2 * isinstance(term2, f.Arith))


def summing(context: Context, quality: f.Formula, terms: Terms = ()) -> f.Formula | None:
    return about(context, term, quality=quality) if (term := calculated(context, "+", terms=terms)) else None


def summing_not(context: Context, **holes: Any) -> Any:
    return (test := summing(context, **holes)) and f.negated(test)


def by_difference(context: Context, operand: f.Term, range: f.Among, attribute: Feature | None = None) -> Any:
    found = distance(context, range)
    return than_term(context, operand, test=found) if isinstance(found, f.Step) else None


def neither_alike(context: Context, attribute: Feature, attribute2: Feature) -> f.Formula:
    return alike(context, "!=", ("all", (attribute, attribute2)))


def neither_of(context: Context, relation: f.Formula, attribute: Feature, attribute2: Feature) -> Any:
    return about_each_not(context, attributes=("any", (attribute, attribute2)), test=relation)


def either_of_two(context: Context, terms: Terms, kind: f.Formula) -> f.Formula | None:
    backs = tuple(term.back for term in terms if isinstance(term, f.Prop))
    return about_cards(context, ("any", backs), test=kind)


def not_again(context: Context, attributes: Attributes) -> f.Formula:
    return alike(context, "!=", ("all", attributes[1]))


def not_among(context: Context, attributes: Attributes, card: Cards) -> Any:
    return than(context, ("all", card[1]), test=not_again(context, attributes))


def not_within(context: Context, attributes: Attributes, number: int) -> list[Any]:
    """The number may count the card being played, or not."""
    reaches = (reach for reach in (number - 1, number) if 1 <= reach <= f.MAX_BACK)
    return [not_among(context, attributes, ("all", tuple(range(1, reach + 1)))) for reach in reaches]


def in_minority(context: Context, attributes: Attributes, card: Cards) -> Any:
    return than(context, ("two", card[1]), test=not_again(context, attributes)) if len(card[1]) == 3 else None


def than_extreme(context: Context, end: str, card: Cards, **holes: f.Formula) -> Any:
    """To be above the highest of some cards is to be above all, and above the lowest, above any."""
    (test,) = holes.values()
    if not isinstance(test, f.Compare) or test.op[0] not in "<>" or len(card[1]) < 2:
        return None
    return than(context, ("all" if test.op[0] == end else "any", card[1]), test=test)


def named_alike(context: Context, op: str, *names: str) -> list[f.Formula]:
    """For a word that has an attribute in it, such as the German "Farbwechsel"."""
    return [alike(context, op, ("all", (one,))) for one in context.features if one.name in names]


def same_as(context: Context, earlier: f.Prop) -> f.Formula:
    return f.Compare("=", f.Prop(earlier.feature), earlier)


def remainders(context: Context, op: str, number: int) -> f.Formula:
    return related(op, *(f.Arith("mod", side, f.Const(number)) for side in (context.it, context.last)))


def around(context: Context, comparison: f.Formula, rank: f.Among) -> f.Formula | None:
    """A distance from a number, and not from a card."""
    return replace(comparison, right=f.Const(rank.spans[0][0])) if isinstance(comparison, f.Step) else None


def one_divides(context: Context) -> f.Formula:
    return f.Or((f.Multiple(context.it, context.last), f.Multiple(context.last, context.it)))


def like_position(context: Context, comparison: f.Formula) -> f.Formula | None:
    """The number is odd at odd positions and even at even ones, or the other way round."""
    for parity in (one for one in context.features if one.kind == "parity"):
        for op, kind in (("=", f.even), ("!=", f.odd)):
            if comparison in (alike(context, op, ("all", (parity,))), alike(context, op)):
                return kind(f.Arith("+", f.Prop(parity.parent or parity), f.Position()))
    return None


def one_earlier(context: Context, card: Cards, comparison: f.Formula) -> f.Formula | None:
    """A comparison between the last card and the one before it."""

    def shifted(node: Any) -> Any:
        return replace(node, back=node.back + 1) if isinstance(node, f.Prop) else f.rebuild(node, shifted)

    return shifted(comparison) if card[1] in ((1,), (1, 2)) and context.reads(comparison) == {0, 1} else None


def of_both(context: Context, **holes: f.Formula) -> f.Formula | None:
    pairs = [about_cards(context, ("all", (0, 1)), test=kind) for kind in holes.values()]
    return None if None in pairs else f.any_of(filter(None, pairs))


def gap_is(context: Context, **holes: f.Formula) -> f.Formula | None:
    return about(context, f.Arith("gap", context.it, context.last), **holes)


def two_cards(context: Context, join: str, place: int, place2: int) -> Cards | None:
    return (join, (place, place2)) if place != place2 else None


def no_further(context: Context, relation: f.Formula, number: int) -> Any:
    return by(context, relation, f.Among(context.it, ((1, number),))) if number else None


def among_cards(context: Context, attributes: Attributes, card: Cards) -> Any:
    return than(context, ("any", card[1]), test=alike(context, "=", attributes))


def further(context: Context, number: int, order: str = "") -> Any:
    return distance(context, f.Among(context.it, ((number, f.ENDLESS),)), order)


def next_to(context: Context) -> f.Formula:
    return f.Step(context.it, context.last, 0, ((1, 1),))


def double_or_half(context: Context) -> f.Formula:
    sides = (context.it, context.last), (context.last, context.it)
    return f.Or(tuple(f.Compare("=", one, f.Arith("*", other, f.Const(2))) for one, other in sides))


def attributes_compared(
    context: Context, attribute: Feature, comparison: f.Formula, attribute2: Feature
) -> Any:
    return about_pair(context, (f.Prop(attribute), f.Prop(attribute2)), comparison)
