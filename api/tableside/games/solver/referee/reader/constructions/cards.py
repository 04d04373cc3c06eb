"""Kinds of card, and how tests are joined and denied."""

from typing import Any

from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.reader.chart import Maybe
from tableside.games.solver.referee.reader.constructions.context import Context, subject


def given(context: Context, value: Any) -> Any:
    return value


def pair(context: Context, **holes: Any) -> tuple[Any, ...]:
    return tuple(holes[name] for name in sorted(holes))


def anything(context: Context) -> f.Formula:
    return f.TRUE


def both(context: Context, **holes: f.Formula) -> f.Formula | Maybe | None:
    """Nobody means a pair of tests that no card passes, or of which one is idle."""
    one, other = holes.values()
    picked = context.one_card(one, other)
    if picked and (picked[0] & picked[1]) in (0, *_idle(picked, one, other)):
        return None
    test = f.all_of((one, other))
    if context.is_vague(one) != context.is_vague(other):
        return Maybe(test, 4)
    return Maybe(test) if _reaches_far(one) or _reaches_far(other) else test


def _idle(picked: list[int], *tests: f.Formula) -> list[int]:
    """The results that show one test to be idle. Between two attributes, that is an accident of the deck."""
    sources = {term.feature.source for test in tests if isinstance(term := subject(test), f.Prop)}
    return [] if len(sources) > 1 else picked


def _reaches_far(test: f.Formula) -> bool:
    """What stands beside a case or a pattern may be meant as a part of it."""
    return isinstance(test, f.If | f.Cycle | f.Pattern | f.Runs)


def described(context: Context, **holes: f.Formula) -> f.Formula | Maybe | None:
    """Words side by side, as in "red king". A number after another could be a distance or a list."""
    one, other = holes.values()
    test = both(context, **holes)
    return Maybe(test, 3) if subject(one) == subject(other) and not isinstance(test, Maybe) else test


def either(context: Context, **holes: f.Formula) -> f.Formula | Maybe | None:
    one, other = holes.values()
    picked = context.one_card(one, other)
    if picked and (picked[0] | picked[1]) in (context.everything, *_idle(picked, one, other)):
        return None
    if isinstance(one, f.Among) and isinstance(other, f.Among) and one.term == other.term:
        return f.Among(one.term, f.merged(one.spans + other.spans))
    test = f.any_of((one, other))
    if context.is_vague(one) != context.is_vague(other):
        return Maybe(test, 4)
    steps = {getattr(its, "spans", None) for its in (one, other) if isinstance(its, f.Step | f.Compare)}
    if isinstance(one, f.If) or isinstance(other, f.If):
        return Maybe(test, 5)
    if _reaches_far(one) or _reaches_far(other) or (len(steps) > 1 and subject(one) == subject(other)):
        return Maybe(test)
    # In "a multiple of 3 or 7" and "a king or one higher", the number could belong to the other test.
    for number, rest in ((one, other), (other, one)):
        if _is_number(context, number) and any(_takes_numbers(node) for node in f.nodes(rest)):
            return Maybe(test, 1 if f.ENDLESS in map(abs, sum(getattr(number, "spans", ()), ())) else 2)
        if subject(number) == context.it and any(
            isinstance(node, f.Step | f.Arith) for node in f.nodes(rest)
        ):
            return Maybe(test) if context.reads(number) == {0} else test
    return test


def _is_number(context: Context, test: f.Formula) -> bool:
    return isinstance(test, f.Among) and test.term == context.it


def _takes_numbers(node: f.Node) -> bool:
    if isinstance(node, f.Multiple):
        return node.of != f.Const(2)
    return isinstance(node, f.Step | f.Arith) or (
        isinstance(node, f.Compare) and node.op in ("<", ">", "<=", ">=")
    )


def listed(context: Context, **holes: f.Formula) -> f.Formula | Maybe | None:
    """Values of one attribute, which no card has at once: "twos and queens" is either."""
    one, other = holes.values()
    picked = context.one_card(one, other)
    if subject(one) is None or subject(one) != subject(other) or (picked and picked[0] & picked[1]):
        return None
    return either(context, **holes) if picked or type(one) is type(other) is f.Among else None


def together(context: Context, **holes: f.Formula) -> f.Formula | Maybe | None:
    """Two statements, of which one may only repeat the other."""
    tests = list(holes.values())
    picked = context.one_card(*tests)
    if picked and (shared := picked[0] & picked[1]) in picked:
        return tests[picked.index(shared)]
    return both(context, **holes)


def just_one(context: Context, **holes: f.Formula) -> f.Formula | None:
    tests = tuple(holes.values())
    if len(tests) == 1:
        tests = tests[0].tests if isinstance(tests[0], f.And | f.Or) else ()
    return f.If(tests[0], f.negated(tests[1]), tests[1]) if len(tests) == 2 else None


def denied(context: Context, **holes: f.Formula) -> f.Formula | list[Maybe] | Maybe:
    """ "Not the same suit and rank" may deny each, or only the two at once."""
    (test,) = holes.values()
    if isinstance(test, f.And) and context.reads(test) != {0}:
        return [Maybe(f.Not(test), 1), Maybe(f.all_of(map(f.negated, test.tests)), 1)]
    doubled = any(isinstance(node, f.Not) and isinstance(node.test, f.Among | f.Or) for node in f.nodes(test))
    return Maybe(f.negated(test), 3) if doubled else f.negated(test)


def neither(context: Context, **holes: f.Formula) -> f.Formula | None:
    test = either(context, **holes)
    return (found := test.meaning if isinstance(test, Maybe) else test) and f.negated(found)


def without(context: Context, **holes: f.Formula) -> f.Formula | Maybe | None:
    """An exception takes cards away. After a denial or a comparison, it may instead let them in."""
    test, test2 = holes.values()
    fewer = both(context, one=test, other=f.negated(test2))
    plain = context.reads(test) == context.reads(test2) == {0} and not isinstance(test, f.Not)
    plain &= not (_is_number(context, test2) and any(isinstance(node, f.Multiple) for node in f.nodes(test)))
    return fewer if plain or isinstance(fewer, Maybe) else Maybe(fewer)


def glossed(context: Context, **holes: f.Formula) -> f.Formula | None:
    """A remark that says the same again, as in "even cards (2, 4, 6, 8, 10, Q)"."""
    one, other = holes.values()
    picked = context.one_card(one, other)
    return one if picked and picked[0] == picked[1] else None


def latter(context: Context, **holes: f.Formula) -> f.Formula:
    return list(holes.values())[-1]


def apart(context: Context, **holes: f.Formula) -> f.Formula | Maybe | None:
    """Kinds that share no card can only be choices, however they are joined."""
    picked = context.one_card(*holes.values())
    return either(context, **holes) if picked and not picked[0] & picked[1] else None


def grouped(context: Context, join: str, **holes: f.Formula) -> f.Formula:
    tests = list(holes.values())
    if join in ("and", "or"):
        return f.all_of(tests) if join == "and" else f.any_of(tests)
    return f.negated(*tests) if join == "not" else f.If(*tests)


def outside_group(context: Context, name: str) -> list[f.Formula]:
    """Such as "number cards", which are all but the face cards."""
    owners = (one for one in context.features if name in one.groups)
    return [f.Not(f.Among(f.Prop(one), f.spans_of(one.groups[name]))) for one in owners]
