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
from tableside.games.solver.referee.reader.constructions import numbers
from tableside.games.solver.referee.reader.constructions.cards import Result
from tableside.games.solver.referee.reader.constructions.context import SIMPLE, Context, related, shifted
from tableside.games.solver.referee.reader.constructions.numbers import Amount, Cards, Terms, is_number, just

Attributes = tuple[str, tuple[Feature, ...]]  # "all" or "any", and which.
_JOINS: dict[str, Callable[[Iterable[f.Formula]], f.Formula]] = {
    "all": f.all_of,
    "any": f.any_of,
    "two": lambda tests: f.any_of(map(f.all_of, combinations(tests, 2))),
}
_LAST = "all", (1,)
_MOST_COMBINATIONS = 10


def some(context: Context, join: str, *items: Any) -> Attributes | Cards | None:
    """Lists attributes, or cards. The last item may be such a list."""
    inner, rest = items[-1] if isinstance(items[-1], tuple) else (join, items[-1:])
    items = (*items[:-1], *rest)
    return (join, items) if len(set(items)) == len(items) and (len(rest) == 1 or inner == join) else None


def the_number(context: Context) -> Feature:
    return context.number


def cards_back(context: Context, number: int) -> int | None:
    return number if 1 <= number <= f.MAX_BACK else None


def last_cards(context: Context, join: str, number: int = 0) -> Cards | None:
    """With no number, all the cards on the track."""
    return (join, tuple(range(1, number + 1))) if number != 1 and number <= f.MAX_BACK else None


def window(context: Context, number: int) -> list[Cards]:
    """In "within three cards", the number may count the card being played, or not."""
    return [("any", tuple(range(1, end))) for end in (number, number + 1) if 2 <= end <= f.MAX_BACK + 1]


def cards_of(context: Context, join: str, terms: Terms = ()) -> Cards:
    return join, tuple(term.back for term in terms if isinstance(term, f.Prop)) or (0, 1)


def alike(context: Context, op: str, attributes: Attributes | None = None) -> f.Formula:
    join, features = attributes or ("all", (context.any_attribute,))
    return _JOINS[join](related(op, f.Prop(one), f.Prop(one, 1)) for one in features)


def named_alike(context: Context, op: str, *names: str) -> Result:
    """For a word that has an attribute in it, such as the German "Farbwechsel"."""
    return [alike(context, op, ("all", (one,))) for one in context.features if one.name in names]


def compared(context: Context, order: str, *, attribute: Feature | None = None) -> Result:
    feature = attribute or context.number
    return f.Compare(order, f.Prop(feature), f.Prop(feature, 1)) if feature.ordered else None


def or_equal(context: Context, order: str) -> str | None:
    return None if "=" in order else order + "="


def distance(context: Context, order: str, amount: Amount, origin: f.Node | None = None) -> Result:
    """The order ± is either way. "At most 3 higher" may or may not allow an equal card, or a lower one."""
    (low, high), *more = spans = just(context, amount).spans
    if "=" in order or high < 0 or -f.ENDLESS < low < 0:
        return None
    other: Any = f.Const(origin.spans[0][0]) if isinstance(origin, f.Among) else origin or context.last
    step = f.Step(context.it, other, {">": 1, "<": -1, "±": 0}[order], spans)
    if low >= 0:
        return step
    from_zero, from_one = (replace(step, spans=((least, high), *more)) for least in (0, min(1, high)))
    return [Maybe(from_one), Maybe(from_zero), Maybe(step, 3)] if step.way else from_zero


def by(context: Context, relation: f.Formula, amount: Amount) -> Result:
    """Gives "higher than the last card" or "different from it" a distance."""
    match context.filled(relation, context.number):
        case f.Compare("<" | ">" as order, context.it, other):
            return distance(context, order, amount, other)
        case f.Not(f.Compare("=", context.it, other)) | f.Compare("!=", context.it, other):
            return Maybe(distance(context, "±", amount, other), context.is_vague(relation))
    return None


def _each_test(test: f.Formula, change: Callable[[Any], Any]) -> f.Formula | None:
    """Changes each simple test. None if any of them cannot be changed."""
    if not isinstance(test, f.Not | f.And | f.Or | f.If):
        return change(test)  # type: ignore[no-any-return]
    changed: dict[Any, Any] = {child: _each_test(child, change) for child in f.children(test)}  # type: ignore[arg-type]
    return f.rebuild(test, changed.__getitem__) if all(changed.values()) else None


def wrapped(context: Context, rule: f.Formula) -> Result:
    def wrap(test: Any) -> Any:
        of_cards = isinstance(test, f.Step) and type(test.left) is type(test.right) is f.Prop
        return replace(test, lap=test.left.feature.lap) if of_cards else test

    return found if (found := _each_test(rule, wrap)) != rule else None


def than(context: Context, comparison: f.Formula, *, card: Cards) -> Result:
    join, backs = card
    if not backs:
        return _each_test(comparison, _than_all)
    if context.reads(comparison) != {0, 1}:
        return None
    test = _JOINS[join](shifted(comparison, {1: back}) for back in backs)
    # "Different from one of the last two" is often meant of both.
    return Maybe(test, join == "any" and isinstance(comparison, f.Not))


def _than_all(test: f.Formula) -> f.Formula | None:
    if not isinstance(test, f.Compare) or not isinstance(test.left, f.Prop):
        return None
    if test.op in ("=", "!="):
        return f.Among(f.Repeats(test.left.feature), ((1, f.ENDLESS) if test.op == "=" else (0, 0),))
    return replace(test, right=f.Extreme(test.left.feature, ">" in test.op))


def among_cards(context: Context, join: str, cards: Cards = ("any", ()), *, attributes: Attributes) -> Result:
    test = than(context, alike(context, "=", ("any", attributes[1])), card=(join, cards[1]))
    return Maybe(test, len(attributes[1]) > 1)  # "Rank and suit" may mean the two at once.


def than_term(context: Context, term: f.Term, comparison: f.Formula | None = None) -> Result:
    if isinstance(term, f.Prop) and not term.back:
        return None

    def change(test: Any) -> Any:
        test = context.filled(test, term.feature if isinstance(term, f.Prop | f.Extreme) else context.number)
        for side in ("right", "of", "term"):
            if isinstance(old := getattr(test, side, None), f.Prop) and old.back == 1:
                return replace(test, **{side: term}) if _same_sort(old, term) else None
        return None

    return Maybe(_each_test(comparison or alike(context, "="), change), isinstance(term, f.Arith))


def _same_sort(prop: f.Prop, term: f.Term) -> bool:
    same = isinstance(term, f.Prop | f.Extreme) and term.feature == prop.feature
    return same or (prop.feature.numeric and is_number(term))


def between_cards(context: Context, ends: str, terms: Terms) -> Result:
    up, down = (">", "<") if ends == "open" else (">=", "<=")
    if len(terms) != 2 or context.it in terms or not all(map(is_number, terms)):
        return None
    orders = (terms, terms[::-1])
    return f.any_of(f.And((f.Compare(up, context.it, a), f.Compare(down, context.it, b))) for a, b in orders)


def about(context: Context, term: f.Term, whole: f.Formula) -> Any:
    """Makes the term the subject of a test. In "the sum goes up", the other side may be the last sum."""
    feature = term.feature if isinstance(term, f.Prop) else context.number

    def change(test: Any) -> Any:
        if type(test) not in SIMPLE:
            return None
        side = "left" if isinstance(test, f.Compare | f.Step) else "term"
        side = "of" if isinstance(test, f.Multiple) and test.of == f.Prop(feature) else side
        old = getattr(test, side)
        if isinstance(old, f.Arith) and old.op == "mod" and old.left == f.Prop(feature):
            return replace(test, **{side: replace(old, left=term)})
        if not isinstance(old, f.Prop) or old.back or term == getattr(test, "right", None):
            return None
        if isinstance(term, f.Prop) and isinstance(test, f.Among):
            # Red is a value of the suit, and "the colour is red" is a way to say so.
            return f.moved(test, term.back) if old.feature.source == feature.source else None
        return replace(test, **{side: term}) if _same_sort(old, term) and (old.feature == feature) else None

    found = _each_test(context.filled(whole, feature), change)
    return found if isinstance(term, f.Prop) or context.reads(whole) == {0} else Maybe(found, 2)


def resulting(context: Context, op: str, quality: Any, *, terms: Terms = ()) -> Result:
    term = numbers.calculated(context, op, terms)
    return about(context, term, just(context, quality)) if term else None


def about_each(context: Context, test: f.Formula, *, attributes: Attributes) -> Result:
    """Attributes that share values are more likely compared with each other than with the last card."""
    join, features = attributes
    tests = [found for one in features if (found := about(context, f.Prop(one), test))]
    if len(tests) < len(features):
        return None
    mutual = not any(one.ordered for one in features) and about_pair(context, test, *features)
    return Maybe(_JOINS[join](tests), 2 * bool(mutual))


def about_cards(context: Context, test: f.Formula, cards: Cards = _LAST, *, number: int = 0) -> Result:
    """Says of other cards what the test says of this one. A number stands for so many last cards."""
    join, backs = (last_cards(context, "all", number) or ("all", ())) if number > 1 else cards
    fits = backs and context.reads(test) == {0}
    return _JOINS[join](f.moved(test, back) for back in backs) if fits else None


def about_pair(context: Context, comparison: f.Formula, *attributes: Feature, terms: Terms = ()) -> Result:
    """Two things compared with each other. Attributes that share values are compared by their names."""
    sides = [side for side in terms or map(f.Prop, attributes) if isinstance(side, f.Prop)]
    if len(sides) != 2 or len(terms) > 2:
        return None
    one, other = sides
    if one.feature == other.feature:
        plain = one.feature == context.number and not context.is_vague(comparison)
        test = comparison if plain else about(context, f.Prop(one.feature), comparison)
        return test if {one.back, other.back} == {0, 1} else None
    if one.feature.numeric and other.feature.numeric and isinstance(comparison, f.Compare):
        return f.Compare(comparison.op, one, other)
    if comparison not in (same := alike(context, "="), f.negated(same)) or one.feature.ordered:
        return None
    shared = [name for name in one.feature.names.values() if name in other.feature.names.values()]
    each = ([f.Among(side, f.spans_of(side.feature.named[name])) for side in sides] for name in shared)
    test = f.any_of(map(f.all_of, each))
    return None if not shared else test if comparison == same else f.Not(test)


def one_earlier(context: Context, cards: Cards, comparison: f.Formula) -> Result:
    """A comparison between the last card and the one before it."""
    fits = cards[1] in ((1,), (1, 2)) and context.reads(comparison) == {0, 1}
    return shifted(comparison, {0: 1, 1: 2}) if fits else None


def either_way_round(context: Context, test: f.Formula) -> Result:
    """As in "one card divides the other"."""
    return f.any_of((test, shifted(test, {0: 1, 1: 0}))) if context.reads(test) == {0, 1} else None


def in_common(context: Context, op: str, amount: Amount = 0, of: Attributes | None = None) -> Result:
    """How many attributes match, or differ. With no amount, all do. It is unclear whether colour counts."""
    features = of[1] if of else [one for one in context.features if not one.parent]
    tests, most = [alike(context, op, ("all", (one,))) for one in features], len(features)
    counts = [size for size in range(most + 1) if f.within(size, just(context, amount or most).spans)]
    at_least = bool(counts) and counts == list(range(counts[0], most + 1))
    chosen = [some for size in (counts[:1] if at_least else counts) for some in combinations(tests, size)]
    if not 0 < len(chosen) <= _MOST_COMBINATIONS or most < 2:
        return None
    exact = ([one if one in some else f.negated(one) for one in tests] for some in chosen)
    unclear = not of and any(one.kind == "family" for one in context.features)
    return Maybe(f.any_of(map(f.all_of, chosen if at_least else exact)), unclear)


def remainders(context: Context, op: str, number: int, term: f.Term | None = None) -> f.Formula:
    return related(op, *(f.Arith("mod", one, f.Const(number)) for one in (context.it, term or context.last)))
