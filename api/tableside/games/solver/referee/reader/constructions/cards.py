"""Kinds of card, and how tests are joined and denied."""

from typing import Any

from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.reader.chart import Maybe
from tableside.games.solver.referee.reader.constructions.context import SWEEPING, Context, subject

Result = f.Formula | Maybe | list[Any] | None


def given(context: Context, value: Any) -> Any:
    return value


def anything(context: Context) -> f.Formula:
    return f.TRUE


def both(context: Context, *tests: f.Formula) -> Result:
    """Nobody means a pair of tests that no card passes. If one is idle, it may only repeat the other."""
    picked = context.one_card(*tests)
    if picked and (shared := picked[0] & picked[1]) in (0, *_idle(picked, *tests)):
        return Maybe(tests[picked.index(shared)], 2) if shared else None
    return Maybe(f.all_of(tests), _mismatch(context, *tests))


def _idle(picked: list[int], *tests: f.Formula) -> list[int]:
    """The results that show one test to be idle. Between two attributes, that is an accident of the deck."""
    sources = {term.feature.source for test in tests if isinstance(term := subject(test), f.Prop)}
    return [] if len(sources) > 1 else picked


def _mismatch(context: Context, one: f.Formula, other: f.Formula) -> int:
    """How doubtful it is that two tests stand side by side as they are."""
    if context.is_vague(one) != context.is_vague(other):
        return 4
    return isinstance(one, SWEEPING) or isinstance(other, SWEEPING)


def described(context: Context, one: f.Formula, other: f.Formula) -> Result:
    """Words side by side, as in "red king". A number after another could be a distance or a list."""
    return Maybe(both(context, one, other), 3 * (subject(one) == subject(other)))


def either(context: Context, one: f.Formula, other: f.Formula) -> Result:
    picked = context.one_card(one, other)
    if picked and (picked[0] | picked[1]) in (context.everything, *_idle(picked, one, other)):
        return None
    if isinstance(one, f.Among) and isinstance(other, f.Among) and one.term == other.term:
        return f.Among(one.term, f.merged(one.spans + other.spans))
    steps = {getattr(its, "spans", None) for its in (one, other) if isinstance(its, f.Step | f.Compare)}
    uneven = len(steps) > 1 and subject(one) == subject(other)
    stray = _stray_number(context, one, other) or _stray_number(context, other, one)
    doubt = 5 if f.If in (type(one), type(other)) else _mismatch(context, one, other) or uneven or stray
    return Maybe(f.any_of((one, other)), doubt)


def _stray_number(context: Context, number: f.Formula, rest: f.Formula) -> int:
    """In "a multiple of 3 or 7" and "a king or one higher", the number could belong to the other test."""
    if subject(number) != context.it or context.reads(number) != {0}:
        return 0
    calculates = any(isinstance(node, f.Step | f.Arith) for node in f.nodes(rest))
    orders = (is_multiple(node) or getattr(node, "op", "=")[0] in "<>" for node in f.nodes(rest))
    return 2 - is_open(number) if isinstance(number, f.Among) and (calculates or any(orders)) else calculates


def is_multiple(node: f.Node) -> bool:
    return isinstance(node, f.Multiple) and node.of != f.Const(2)


def is_open(node: f.Node) -> bool:
    return isinstance(node, f.Among) and f.ENDLESS in (-node.spans[0][0], node.spans[-1][1])


def listed(context: Context, one: f.Formula, other: f.Formula) -> Result:
    """Kinds that share no card can only be choices, however they are joined: "twos and queens"."""
    picked, akin = context.one_card(one, other), subject(one) and subject(one) == subject(other)
    apart = not picked[0] & picked[1] if picked else akin and type(one) is type(other) is f.Among
    return Maybe(either(context, one, other), 0 if akin else 2) if apart else None


def just_one(context: Context, *tests: f.Formula) -> Result:
    if len(tests) == 1:
        tests = tests[0].tests if isinstance(tests[0], f.And | f.Or) else ()
    return f.If(tests[0], f.negated(tests[1]), tests[1]) if len(tests) == 2 else None


def denied(context: Context, test: f.Formula) -> Result:
    """ "Not the same suit and rank" may deny each, or only the two at once."""
    if isinstance(test, f.And | f.Or) and context.reads(test) != {0}:
        each = f.all_of(map(f.negated, test.tests))
        if isinstance(test, f.And):
            return [Maybe(f.Not(test)), Maybe(each)]
    else:
        each = f.negated(test)
    doubled = any(isinstance(node, f.Not) and isinstance(node.test, f.Among | f.Or) for node in f.nodes(test))
    return Maybe(each, 3 * doubled)


def without(context: Context, test: f.Formula, barred: f.Formula) -> Result:
    """An exception takes cards away. After a denial or a comparison, it may instead let them in."""
    plain = context.reads(test) == context.reads(barred) == {0} and not isinstance(test, f.Not)
    a_number = isinstance(barred, f.Among) and barred.term == context.it
    plain &= not (a_number and any(isinstance(node, f.Multiple) for node in f.nodes(test)))
    return Maybe(both(context, test, f.negated(barred)), not plain)


def grouped(context: Context, join: str, *tests: f.Formula) -> f.Formula:
    if join in ("and", "or"):
        return f.all_of(tests) if join == "and" else f.any_of(tests)
    return f.negated(*tests) if join == "not" else f.If(*tests)


def outside_group(context: Context, name: str) -> Result:
    """Such as "number cards", which are all but the face cards."""
    owners = (one for one in context.features if name in one.groups)
    return [f.Not(f.Among(f.Prop(one), f.spans_of(one.groups[name]))) for one in owners]
