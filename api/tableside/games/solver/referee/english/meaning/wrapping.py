"""Applies "wrapping around" to the distances in a rule."""

from dataclasses import replace

from tableside.core.messages import say
from tableside.games.solver.referee.english.refusals import NotUnderstood
from tableside.games.solver.referee.logic import formula as f


def wrapped(test: f.Formula, start: int) -> f.Formula:
    """Without a distance, "higher" would take in every card, so the words cannot mean that."""
    result = _wrapped(test)
    unbounded = any(isinstance(node, f.Compare) and node.op not in ("=", "!=") for node in f.nodes(result))
    if unbounded or not any(isinstance(node, f.Step) and node.lap for node in f.nodes(result)):
        raise NotUnderstood(
            say("Wrapping around needs a distance, as in “1 or 2 higher than the last card”."), start
        )
    return result


def _wrapped(test: f.Formula) -> f.Formula:
    match test:
        case f.Step(f.Prop(feature), f.Prop()):
            return replace(test, lap=feature.lap)
        case f.Among(f.Arith("gap", f.Prop() as left, f.Prop() as right), spans):
            return f.Step(left, right, 0, spans, left.feature.lap)
        case f.Compare(
            "=", f.Prop() as left, f.Arith("+" | "-" as op, f.Prop() as right, f.Const(amount))
        ) if left != right:
            lap = left.feature.lap
            return f.Step(left, right, 1 if op == "+" else -1, f.spans_of([amount % lap]), lap)
        case f.Not() | f.And() | f.Or() | f.If():
            return f.rebuild(test, _wrapped)
    return test
