"""Writes a formula as JSON. docs/formulas.md describes the format, and `parsing` reads it."""

from typing import Any

from tableside.games.solver.referee.logic import formula as f
from tableside.games.solver.referee.logic.features import Feature

COMPARISONS = {
    "same_as": "=",
    "different_from": "!=",
    "higher_than": ">",
    "lower_than": "<",
    "at_least": ">=",
    "at_most": "<=",
}
STEPS = {"higher_than": 1, "lower_than": -1, "away_from": 0}
CALCULATIONS = {"plus": "+", "minus": "-", "times": "*", "mod": "mod", "gcd": "gcd", "difference": "gap"}

_KEYS = {meaning: key for keys in (COMPARISONS, STEPS, CALCULATIONS) for key, meaning in keys.items()}
# A node takes up to two levels of JSON, and a request or an export nests at most 32 deep.
_INLINE_DEPTH = 9


def to_json(body: f.Formula, start: f.Formula | None = None) -> dict[str, Any]:
    writer = _Writer()
    whole = {"rule": writer.node(body, 0)}
    if start is not None:
        whole["start"] = writer.node(start, 0)
    return whole | writer.set_aside


def fragment(node: f.Node) -> Any:
    """A shallow test or term by itself."""
    return _Writer().node(node, 0)


def feature_json(feature: Feature) -> dict[str, Any]:
    return {"parity_of": feature.source} if feature.kind == "parity" else {"attribute": feature.name}


class _Writer:
    def __init__(self) -> None:
        self.set_aside: dict[str, list[Any]] = {}

    def node(self, node: f.Node, depth: int) -> Any:
        if depth < _INLINE_DEPTH or isinstance(node, f.Const | f.Prop):
            return self._test(node, depth + 1) if isinstance(node, f.Formula) else self._term(node, depth + 1)
        kind, written = "test" if isinstance(node, f.Formula) else "term", self.node(node, 0)
        self.set_aside.setdefault(kind + "s", []).append(written)
        return {kind: len(self.set_aside[kind + "s"]) - 1}

    def _test(self, test: f.Formula, depth: int) -> Any:
        def inner(node: f.Node) -> Any:
            return self.node(node, depth)

        match test:
            case f.Truth(value):
                return {"always": value}
            case f.Not(f.Multiple(term, f.Const(2))) | f.Odd(term) if test == f.odd(term):
                return {"value": inner(term), "is": "odd"}
            case f.Not(f.Compare("=", left, right)) if test == f.different(left, right):
                return {"value": inner(left), "different_from": inner(right)}
            case f.Not(denied):
                return {"not": inner(denied)}
            case f.And(tests) | f.Or(tests):
                return {"all" if isinstance(test, f.And) else "any": list(map(inner, tests))}
            case f.If(condition, then, otherwise):
                rest = {} if otherwise == f.TRUE else {"else": inner(otherwise)}
                return {"if": inner(condition), "then": inner(then), **rest}
            case f.Cycle(steps) | f.Pattern(steps):
                return {"cycle" if isinstance(test, f.Cycle) else "pattern": list(map(inner, steps))}
            case f.Runs(feature, length):
                return {"runs": feature_json(feature), "length": length}
            case f.Among(term, spans):
                items = _items(spans, term.feature if isinstance(term, f.Prop) else None)
                return {"value": inner(term), "in": items} if items else {"always": False}
            case f.Multiple(term, f.Const(2)) | f.Prime(term):
                return {"value": inner(term), "is": "prime" if isinstance(test, f.Prime) else "even"}
            case f.Multiple(term, of):
                return {"value": inner(term), "multiple_of": inner(of)}
            case f.Compare(op, left, right):
                return {"value": inner(left), _KEYS[op]: inner(right)}
            case f.Step(left, right, way, spans, lap):
                wrap = {"wrap": True} if lap else {}
                return {"value": inner(left), _KEYS[way]: inner(right), "by": _items(spans, None), **wrap}
        raise TypeError(test)

    def _term(self, term: f.Node, depth: int) -> Any:
        match term:
            case f.Const(value):
                return value
            case f.Prop(feature, f.FIRST):
                return {**feature_json(feature), "first": True}
            case f.Prop(feature, back):
                return feature_json(feature) | ({"back": back} if back else {})
            case f.Position():
                return {"position": True}
            case f.Count(test):
                return {"count": self.node(test, depth)}
            case f.Repeats(feature) | f.Total(feature):
                return {"repeats" if isinstance(term, f.Repeats) else "total": feature_json(feature)}
            case f.Extreme(feature, highest):
                return {"highest" if highest else "lowest": feature_json(feature)}
            case f.Arith(op, left, right):
                operands = [right]
                while isinstance(left, f.Arith) and left.op == op != "gap":
                    operands.append(left.right)
                    left = left.left
                return {_KEYS[op]: [self.node(operand, depth) for operand in reversed([*operands, left])]}
        raise TypeError(term)


def _items(spans: f.Spans, feature: Feature | None) -> list[Any]:
    if feature and (group := feature.group_of(spans)):
        return [group]
    if feature and not feature.ordered:
        return [name for value, name in feature.names.items() if f.within(value, spans)]
    items: list[Any] = []
    for low, high in spans:
        if (low, high) == (-f.ENDLESS, f.ENDLESS):
            items += [{"to": 0}, {"from": 1}]
        elif feature and low in feature.unplaced:
            items.append(feature.unplaced[low])
        elif high - low < 2 and (not feature or {low, high} <= feature.labels.keys()):
            items += range(low, high + 1)
        else:
            items.append({key: end for key, end in (("from", low), ("to", high)) if abs(end) != f.ENDLESS})
    return items
