"""Conditions, exceptions and the start clause. A case is a condition with what it asks for."""

from functools import reduce
from operator import or_
from typing import Any

from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.reader.chart import Maybe
from tableside.games.solver.referee.reader.constructions.cards import Result, is_multiple, is_open
from tableside.games.solver.referee.reader.constructions.context import SWEEPING, Context, shifted, subject

Cases = tuple[tuple[f.Formula, f.Formula], ...]


def of_this_card(context: Context, claim: f.Formula) -> Result:
    """A claim about earlier cards alone is much more likely to be a condition than a rule."""
    read = context.reads(claim)
    return Maybe(claim, 9 * (0 not in read and any(isinstance(one, int) for one in read)))


def case(context: Context, condition: f.Formula, then: f.Formula) -> Maybe | None:
    if picked := context.one_card(condition, then):
        if picked[0] & picked[1] in (0, picked[0]):
            return None
    elif 0 in context.reads(condition) and context.reads(then) != {0} and subject(then) is None:
        return Maybe(((condition, then),))
    # Cases inside a case, and a rule about the whole track, are more likely to stand beside it.
    return Maybe(((condition, then),), 4 * isinstance(then, SWEEPING))


def barred(context: Context, condition: f.Formula, test: f.Formula) -> Maybe | None:
    return case(context, condition, f.negated(test))


def only_then(context: Context, how: str, test: f.Formula, condition: f.Formula) -> Result:
    """ "Red only if" bars red in the other case. "Exactly if" also asks for it in this one."""
    then = test if how == "exactly" else f.TRUE
    return Maybe(f.If(condition, then, f.negated(test)), isinstance(test, SWEEPING))


def more_cases(context: Context, first: Cases, rest: Cases) -> Result:
    """Cases belong together when their conditions are about the same thing."""
    if any(first[0][0] == condition for condition, _ in rest):
        return None
    if context.reads(first[0][0]) == context.reads(rest[0][0]):
        return [first + rest]
    meant = about_that(context, subject(first[0][0]), rest)
    return [Maybe(meant and first + meant), Maybe(first + rest, 5)]


def two_cases(context: Context, *tests: f.Formula) -> Cases | None:
    one, asks, other, also_asks = tests
    related = subject(one) == subject(other) != subject(asks) and one != other
    return ((one, asks), (other, also_asks)) if related else None


def about_that(context: Context, term: f.Term | None, cases: Cases) -> Cases | None:
    """A calculation comes first, and the conditions after it call its result "it" or "the total"."""
    if not isinstance(term, f.Arith | f.Tally):
        return None
    vague = term, context.last, f.Arith(getattr(term, "op", "+"), context.it, context.last)

    def meant(node: Any) -> Any:
        return term if node in vague else f.rebuild(node, meant)

    found = tuple((meant(condition), then) for condition, then in cases)
    return found if all(subject(condition) == term for condition, _ in found) else None


def _shape(test: f.Formula) -> set[type]:
    """The kinds of calculation in a branch, which a shorter branch beside it may be meant to share."""
    shaped = (f.Step, f.Arith, f.And)
    return {type(one) for one in f.nodes(test) if isinstance(one, shaped) or is_open(one) or is_multiple(one)}


def _cover(context: Context, cases: Cases) -> tuple[bool, bool]:
    """Whether some case always applies, and whether no two apply at once."""
    conditions = [condition for condition, _ in cases]
    if picked := context.one_card(*conditions):
        return reduce(or_, picked) == context.everything, sum(picked) == reduce(or_, picked)
    about, *others = set(map(subject, conditions))
    return False, len(cases) == 1 or (not others and not isinstance(about, f.Prop | None))


def by_cases(context: Context, cases: Cases, otherwise: f.Formula | None = None) -> Result:
    """The first case that applies decides. If two can apply at once, both may be meant."""
    whole, apart = _cover(context, cases)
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
    shortened = any(shapes[0] - shape for shape in shapes) or (denials[0] and not all(denials) and shapes[1:])
    # With two earlier cards in play, "the same suit" could be said of either.
    compares = any(1 in context.reads(branch) for branch in branches)
    earlier = {one for one in context.reads(test) if isinstance(one, int) and one and compares}
    calculated = len(cases) > 1 and isinstance(subject(cases[0][0]), f.Arith | f.Tally)
    return Maybe(test, bool(shortened) or len(earlier) > 1 or calculated)


def every_case(context: Context, cases: Cases) -> Result:
    """Cases in few words, as in "red after even, black after odd", are certain only if they leave no gap."""
    whole, apart = _cover(context, cases)
    return Maybe(by_cases(context, cases), apart and not whole)


def no_case(context: Context, cases: Cases, kind: f.Formula = f.FALSE) -> f.Formula:
    """ "Never red on red, or black on black", and "no kings, or aces after twos"."""
    return f.all_of((f.negated(kind), *(f.If(when, f.negated(then), f.TRUE) for when, then in cases)))


def and_back(context: Context, cases: Cases) -> Result:
    """ "And vice versa" may cover the other case, or swap the two cards."""
    condition, then = cases[0]
    swaps = context.reads(condition) == {1} and context.reads(then) == {0} and isinstance(then, f.Not)
    swapped = f.If(f.moved(f.negated(then), 1), f.negated(shifted(condition, {1: 0})), f.TRUE)
    both_ways = f.And((f.If(condition, then, f.TRUE), swapped)) if swaps else None
    return [both_ways, only_then(context, "exactly", then, condition)]


def unless(context: Context, rule: f.Formula, condition: f.Formula) -> f.Formula:
    if context.one_card(rule, condition) or 0 in context.reads(condition):
        return f.any_of((rule, condition))
    return f.If(condition, f.TRUE, rule)


def overruled(context: Context, rule: f.Formula, cases: Cases) -> Result:
    """A case after a rule is an exception to it. If a card could meet both, both may be meant."""
    (condition, then), *more = cases
    if more or isinstance(rule, f.If):
        return None
    exception = f.If(condition, then, rule)
    if context.stand_ins(exception) or isinstance(rule, f.And) or then == f.TRUE:
        return Maybe(exception, 2)
    return Maybe(exception, 0 if context.is_idle(f.And((condition, then, rule))) else 3)


def wild(context: Context, rule: f.Formula, kind: f.Formula) -> Result:
    return Maybe(f.any_of((kind, rule)), 1 not in context.reads(rule) or isinstance(rule, f.And | f.If))


def in_turn(context: Context, first: f.Formula, second: f.Formula) -> f.Formula:
    return f.all_of((f.moved(first, 2), f.moved(second, 1)))


def opening(context: Context, test: f.Formula = f.TRUE) -> Result:
    return test if context.reads(test) <= {0} else None


def with_start(context: Context, rule: f.Formula, *, start: f.Formula) -> Maybe:
    """Unless a rule looks back, a start clause may be meant as well as the rule, or in its place."""
    looks_back = not context.reads(rule) <= {0, f.Position()} or isinstance(rule, f.Pattern)
    return Maybe((rule, start), start != f.TRUE and not looks_back)


def after_free_cards(context: Context, number: int, rule: f.Formula) -> tuple[f.Formula, f.Formula]:
    return f.Or((f.Among(f.Position(), ((-f.ENDLESS, number),)), rule)), f.TRUE
