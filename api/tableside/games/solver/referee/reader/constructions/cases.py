"""Conditions, exceptions and the start clause. A case is a condition with what it asks for."""

from functools import reduce
from operator import or_
from typing import Any

from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.grid import possible
from tableside.games.solver.referee.reader.chart import Maybe
from tableside.games.solver.referee.reader.constructions.comparisons import Cards, about_cards
from tableside.games.solver.referee.reader.constructions.context import Context, subject

Case = tuple[f.Formula, f.Formula]
Reading = tuple[f.Formula, f.Formula | None]  # A rule, and its start clause if it has one.


def of_last_card(context: Context, **holes: f.Formula) -> f.Formula | None:
    (test,) = holes.values()
    return f.moved(test, 1) if context.reads(test) == {0} else None


def of_this_card(context: Context, claim: f.Formula) -> f.Formula | Maybe:
    """A claim about earlier cards alone is much more likely to be a condition than a rule."""
    read = context.reads(claim)
    return claim if 0 in read or not any(isinstance(one, int) for one in read) else Maybe(claim, 9)


def case(context: Context, **holes: f.Formula) -> tuple[Case] | Maybe | None:
    """The hole called `condition`, `after` or `slot` is the condition, or else the first."""
    name = next((name for name in ("condition", "after", "slot") if name in holes), next(iter(holes)))
    condition = holes.pop(name)
    (then,) = holes.values()
    if picked := context.one_card(condition, then):
        if picked[0] & picked[1] in (0, picked[0]):
            return None
    elif 0 in context.reads(condition) and context.reads(then) != {0} and subject(then) is None:
        return Maybe(((condition, then),))
    # Cases inside a case, and a rule about the whole track, are more likely to stand beside it.
    nested = isinstance(then, f.If | f.Cycle | f.Pattern | f.Runs)
    return Maybe(((condition, then),), 4) if nested else ((condition, then),)


def barred(context: Context, **holes: f.Formula) -> tuple[Case] | Maybe | None:
    """A case that forbids its test."""
    return case(
        context, **{name: f.negated(test) if name == "test" else test for name, test in holes.items()}
    )


def only_then(context: Context, **holes: f.Formula) -> f.Formula:
    """ "Red only if": nothing is asked in that case, and red is barred in the other."""
    condition = holes.pop(next(name for name in holes if name in ("condition", "after", "slot")))
    return f.If(condition, f.TRUE, f.negated(*holes.values()))


def exactly_then(context: Context, **holes: f.Formula) -> f.Formula:
    test = only_then(context, **holes)
    assert isinstance(test, f.If)
    return f.If(test.condition, f.negated(test.otherwise), test.otherwise)


def more_cases(context: Context, **holes: tuple[Case, ...]) -> tuple[Case, ...] | Maybe | None:
    """Cases belong together when their conditions are about the same thing."""
    one, other = holes.values()
    if any(one[0][0] == condition for condition, _ in other):
        return None
    return one + other if context.reads(one[0][0]) == context.reads(other[0][0]) else Maybe(one + other, 5)


def _shape(test: f.Formula) -> set[type]:
    """The kinds of calculation in a branch, which a shorter branch beside it may be meant to share."""
    found: set[type] = set()
    for node in f.nodes(test):
        ranged = isinstance(node, f.Among) and f.ENDLESS in (-node.spans[0][0], node.spans[-1][1])
        if (
            ranged
            or isinstance(node, f.Step | f.Arith | f.And)
            or (isinstance(node, f.Multiple) and node.of != f.Const(2))
        ):
            found.add(type(node))
    return found


def by_cases(context: Context, **holes: Any) -> f.Formula | Maybe | list[Maybe] | None:
    """The first case that applies decides. If two can apply at once, both may be meant."""
    otherwise = holes.pop("rule", None)
    cases: tuple[Case, ...] = next(iter(holes.values()))
    picked = context.one_card(*(condition for condition, _ in cases))
    whole = bool(picked) and reduce(or_, picked or ()) == context.everything
    apart = len(cases) == 1 or (picked is not None and sum(picked) == reduce(or_, picked))
    apart = apart or all(
        isinstance(one, f.Among | f.Not | f.Multiple) and subject(one) == f.Position() for one, _ in cases
    )
    branches = [then for _, then in cases] + ([otherwise] if otherwise else [])
    if len(set(branches)) == 1 < len(branches) and (whole or otherwise):
        return None
    chain, test = (cases[:-1], cases[-1][1]) if whole and apart else (cases, otherwise or f.TRUE)
    for condition, then in reversed(chain):
        test = f.If(condition, then, test)
    if not apart:
        each = f.all_of(f.If(condition, then, f.TRUE) for condition, then in cases)
        return [Maybe(test, 3), Maybe(None if otherwise else each, 3)]
    shapes = [_shape(branch) for branch in branches if branch != f.TRUE]
    denials = [isinstance(branch, f.Not) and isinstance(branch.test, f.Among) for branch in branches]
    shortened = any(shapes[0] - shape for shape in shapes) or (
        denials[0] and not all(denials) and len(shapes) > 1
    )
    # With two earlier cards in play, "the same suit" could be said of either.
    compares = any(1 in context.reads(branch) for branch in branches)
    earlier = {one for one in context.reads(test) if isinstance(one, int) and one and compares}
    return Maybe(test) if shortened or len(earlier) > 1 else test


def every_case(context: Context, **holes: tuple[Case, ...]) -> Any:
    """Cases in few words, as in "red after even, black after odd", are certain only if they leave no gap."""
    (cases,) = holes.values()
    test = by_cases(context, cases=cases)
    picked = context.one_card(*(condition for condition, _ in cases))
    whole = picked and reduce(or_, picked) == context.everything
    return test if whole or not isinstance(test, f.Formula) else Maybe(test)


def and_back(context: Context, **holes: tuple[Case, ...]) -> list[f.Formula | Maybe]:
    """ "And vice versa" may cover the other case, or swap the two cards."""
    ((condition, then), *_) = next(iter(holes.values()))
    found: list[f.Formula | Maybe] = [f.If(condition, then, f.negated(then))]
    if context.reads(condition) == {1} and context.reads(then) == {0} and isinstance(then, f.Not):
        swapped = f.If(f.moved(then.test, 1), f.negated(_of_new_card(condition)), f.TRUE)
        found.insert(0, f.And((f.If(condition, then, f.TRUE), swapped)))
    return found


def _of_new_card(node: Any) -> Any:
    return f.Prop(node.feature) if isinstance(node, f.Prop) else f.rebuild(node, _of_new_card)


def unless(context: Context, rule: f.Formula, **holes: f.Formula) -> f.Formula | None:
    (condition,) = holes.values()
    if context.one_card(rule, condition) or 0 in context.reads(condition):
        return f.any_of((rule, condition))
    return f.If(condition, f.TRUE, rule)


def overruled(context: Context, rule: f.Formula, cases: tuple[Case, ...]) -> Any:
    """A case after a rule is an exception to it. If a card could meet both, both may be meant."""
    (condition, then), *more = cases
    if more or isinstance(rule, f.If):
        return None
    exception = f.If(condition, then, rule)
    if context.stand_ins(exception) or isinstance(rule, f.And) or then == f.TRUE:
        return Maybe(exception, 2)
    return Maybe(exception, 3) if possible(f.And((condition, then, rule)), context.cards) else exception


def wild(context: Context, rule: f.Formula, kind: f.Formula) -> f.Formula | Maybe:
    test = f.any_of((kind, rule))
    return test if 1 in context.reads(rule) and not isinstance(rule, f.And | f.If) else Maybe(test)


def opening(context: Context, **holes: f.Formula) -> f.Formula | None:
    test = next(iter(holes.values()), f.TRUE)
    return test if context.reads(test) <= {0} else None


def whole_rule(context: Context, rule: f.Formula, start: f.Formula | None = None) -> Reading | Maybe:
    """Unless a rule looks back, a start clause may be meant as well as the rule, or in its place."""
    doubtful = (
        start not in (None, f.TRUE)
        and context.reads(rule) <= {0, f.Position()}
        and not isinstance(rule, f.Pattern)
    )
    return Maybe((rule, start)) if doubtful else (rule, start)


def after_free_cards(context: Context, number: int, rule: f.Formula) -> Reading:
    return f.Or((f.Among(f.Position(), ((-f.ENDLESS, number),)), rule)), f.TRUE


def followed(context: Context, kind: f.Formula, test: f.Formula) -> Any:
    return (after := of_last_card(context, test=kind)) and case(context, after=after, test=test)


def not_followed(context: Context, kind: f.Formula, test: f.Formula) -> Any:
    return followed(context, kind, f.negated(test))


def precedes(context: Context, adjective: f.Formula, adjective2: f.Formula) -> Any:
    return followed(context, adjective2, adjective)


def two_cases(context: Context, **holes: f.Formula) -> tuple[Case, ...] | None:
    one, asks, other, also_asks = holes.values()
    related = subject(one) == subject(other) != subject(asks) and one != other
    return ((one, asks), (other, also_asks)) if related else None


def in_turn(context: Context, noun: f.Formula, noun2: f.Formula) -> f.Formula:
    return f.all_of((f.moved(noun, 2), f.moved(noun2, 1)))


def no_case(context: Context, cases: tuple[Case, ...]) -> f.Formula:
    """ "Never red on red, or black on black"."""
    return f.all_of(f.If(condition, f.negated(then), f.TRUE) for condition, then in cases)


def instead(context: Context, rule: f.Formula, condition: f.Formula, rule2: f.Formula) -> f.Formula:
    return f.If(condition, rule2, rule)


def preceded(context: Context, kind: f.Formula, kind2: f.Formula) -> tuple[Case]:
    return ((kind, f.moved(kind2, 1)),)


def last_few(context: Context, number: int, kind: f.Formula) -> f.Formula | None:
    return (
        about_cards(context, ("all", tuple(range(1, number + 1))), test=kind)
        if number <= f.MAX_BACK
        else None
    )


def none_of(context: Context, card: Cards, test: f.Formula) -> f.Formula | None:
    return about_cards(context, ("all", card[1]), test=f.negated(test))


def only_those(context: Context, kind: f.Formula, test: f.Formula) -> Any:
    """ "Only red cards can be even"."""
    return case(context, condition=test, test=kind)


def neither_case(context: Context, kind: f.Formula, cases: tuple[Case, ...]) -> f.Formula:
    """ "No kings, or aces after twos"."""
    return f.all_of((f.negated(kind), no_case(context, cases)))


def about_that(context: Context, term: f.Term, rule: f.Formula) -> f.Formula | None:
    """A calculation comes first, and the conditions after it call its result "it" or "the total"."""
    if not isinstance(term, f.Arith) or not isinstance(rule, f.If):
        return None

    def meant(node: Any) -> Any:
        vague = node in (context.last, f.Arith(term.op, context.it, context.last))
        return term if vague else f.rebuild(node, meant)

    rest = about_that(context, term, rule.otherwise) or rule.otherwise
    return (
        f.If(condition, rule.then, rest) if (condition := meant(rule.condition)) != rule.condition else None
    )
